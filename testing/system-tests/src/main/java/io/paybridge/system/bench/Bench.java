package io.paybridge.system.bench;

import com.fasterxml.jackson.databind.JsonNode;
import io.paybridge.command.demo.DemoSetUp;
import io.paybridge.command.instance.Layout;
import io.paybridge.command.instance.Options;
import io.paybridge.command.jvm.Checkout;
import io.paybridge.system.harness.PayBridge;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** {@code ./paybridge bench}. Its arguments are the format, the shape, the seconds of warm-up, and further cases. */
public final class Bench {
    /** It would fall into one round and not into the next. */
    private static final Map<String, String> NO_SCHEDULED_AUDIT =
            Map.of("paybridge.reconcile.audit.interval", "2h", "paybridge.reconcile.audit.window", "3h");

    private Bench() {}

    public static void main(String[] args) {
        boolean json = args[0].equals("json");
        Layout layout = args[1].equals("split") ? Layout.split() : Layout.standalone();
        Duration warmUp = Duration.ofSeconds(Long.parseLong(args[2]));
        List<String> cases = List.of(args).subList(3, args.length);

        Figures figures = new Figures(json ? System.err : System.out);
        Path home = Checkout.current().root().resolve("testing/system-tests/target/bench");
        Options options = Options.disposable(System.err::println)
                .withSettings(DemoSetUp.SETTINGS)
                .withSettings(NO_SCHEDULED_AUDIT)
                .atFullSpeed();
        Instant start = Clock.systemUTC().instant();
        boolean sound;
        try (Rig rig = new Rig(PayBridge.start(home, layout, options))) {
            measure(rig, figures, warmUp, cases);
            sound = check(rig, figures, start);
        }
        if (json) {
            System.out.println(figures.asJson());
        }
        System.exit(sound ? 0 : 1);
    }

    private static void measure(Rig rig, Figures figures, Duration warmUp, List<String> more) {
        System.err.println("Warming up for " + warmUp.toSeconds() + " s");
        rig.saturate(rig.market.alipayApp(), Rig.PAYERS, warmUp);
        Cases cases = new Cases(rig, figures);
        double capacity = cases.main();
        cases.latency(capacity);
        double floor = new Floor(rig.paybridge.instance().database(), rig.rsa).perSecond();
        figures.add("floor_per_second", floor);
        figures.add("share_of_floor", capacity / floor);
        for (String name : more) {
            switch (name) {
                case "DOMINANT_MERCHANT" -> cases.dominantMerchant();
                case "OVERLOAD" -> cases.overload(capacity);
                case "SLOW_CHANNEL" -> cases.slowChannel();
                case "SOAK" -> cases.soak(capacity);
                case "STORED" -> cases.stored();
                default -> throw new IllegalArgumentException("No such case: " + name);
            }
        }
    }

    private static boolean check(Rig rig, Figures figures, Instant start) {
        long lost = rig.lost();
        long failed = rig.tally.failed().sum();
        System.err.println("Auditing");
        JsonNode violations = rig.paybridge
                .admin()
                .get("/audit?changed_since=" + start)
                .data()
                .required("violations");
        violations.valueStream().limit(10).forEach(System.err::println);
        figures.add("completed", rig.tally.heard().sum());
        figures.add("refused", rig.tally.refused().sum());
        figures.add("failed", failed);
        figures.add("lost", lost);
        figures.add("audit_violations", violations.size());
        return lost == 0 && failed == 0 && violations.isEmpty();
    }
}
