package io.paybridge.command.jvm;

import io.paybridge.command.machine.Disk;
import io.paybridge.command.machine.Machine;
import io.paybridge.command.process.Launch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** A main class with its JVM options. */
public record JavaProgram(ClassPath classPath, List<String> options, String mainClass, List<String> arguments) {
    /** Only the quick compiler: far less CPU at the start, for less speed at the peak. */
    public static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    /** The process's folder for temporary files, emptied before each start. */
    public static Path scratch(Path home, String name) {
        return home.resolve("tmp").resolve(name);
    }

    /** For every JVM, whatever its size. */
    public static List<String> usualOptions() {
        List<String> options = new ArrayList<>(List.of(
                "-XX:+ExitOnOutOfMemoryError",
                // A request's path is long and has no hot loop. Inlining less lets the compiler finish it sooner.
                "-XX:MaxInlineLevel=6",
                "-XX:FreqInlineSize=100",
                "-XX:InlineSmallCode=1000",
                "--enable-native-access=ALL-UNNAMED",
                "-Dstdout.encoding=UTF-8",
                "-Dstderr.encoding=UTF-8"));
        if (Runtime.version().feature() >= 23) {
            // Netty uses it, and the JVM would warn at each start.
            options.add("--sun-misc-unsafe-memory-access=allow");
        }
        return options;
    }

    public Launch launch(String name, Path home, Map<Path, String> files, BooleanSupplier ready) {
        Path scratch = Disk.folder(scratch(home, name));
        List<String> command = new ArrayList<>(List.of(
                Machine.java(),
                "-XX:+UseSerialGC",
                // Else the classes loaded at the start bring on several full collections.
                "-XX:MetaspaceSize=192m",
                // RocketMQ and Tomcat leave files in these two.
                "-Duser.home=" + scratch,
                "-Djava.io.tmpdir=" + scratch));
        command.addAll(usualOptions());
        command.addAll(options);
        command.add(mainClass);
        command.addAll(arguments);
        // By default glibc keeps eight arenas a core, which adds tens of megabytes to a JVM.
        Map<String, String> environment = Map.of("CLASSPATH", classPath.toString(), "MALLOC_ARENA_MAX", "2");
        return new Launch(name, command, environment, files, ready, () -> {
            Disk.list(scratch).forEach(Disk::delete);
            return new ClassArchive(classPath.shared()).hints(scratch.resolve("classes.list"));
        });
    }
}
