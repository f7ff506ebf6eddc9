package io.paybridge.command;

import io.paybridge.command.jvm.Checkout;
import io.paybridge.command.jvm.JavaProgram;
import io.paybridge.command.machine.CommandFailure;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "bench",
        description =
                "Measures throughput, cost and latency, on ports and data of its own. Exits 0 only when nothing was lost.")
final class BenchCommand implements Callable<Integer> {
    private static final int LONGEST_WARM_UP = 600;

    enum Case {
        DOMINANT_MERCHANT,
        OVERLOAD,
        SLOW_CHANNEL,
        SOAK,
        STORED
    }

    @Option(names = "--json", description = "Prints one JSON object on standard output.")
    boolean json;

    @Option(names = "--split", description = "Runs each service in its own process.")
    boolean split;

    @Option(names = "--warm-up", paramLabel = "SECONDS", description = "Default: ${DEFAULT-VALUE}.")
    int warmUp = 240;

    @Option(
            names = "--case",
            split = ",",
            paramLabel = "NAME",
            description = "After the main case: ${COMPLETION-CANDIDATES}.")
    List<Case> cases = List.of();

    @Override
    public Integer call() {
        if (warmUp < 0 || warmUp > LONGEST_WARM_UP) {
            throw new CommandFailure("--warm-up must be from 0 to " + LONGEST_WARM_UP + ".");
        }
        Stream<String> options =
                Stream.of(json ? "json" : "text", split ? "split" : "standalone", Integer.toString(warmUp));
        return Checkout.current()
                .run(
                        "testing/system-tests",
                        List.of(
                                JavaProgram.QUICK_START,
                                "-XX:+UseSerialGC",
                                "--enable-native-access=ALL-UNNAMED",
                                "-Dslf4j.internal.verbosity=ERROR",
                                "-Dsun.net.httpserver.nodelay=true"),
                        "io.paybridge.system.bench.Bench",
                        Stream.concat(options, cases.stream().distinct().map(Case::name))
                                .toList());
    }
}
