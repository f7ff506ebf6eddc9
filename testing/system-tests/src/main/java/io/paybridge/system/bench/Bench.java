package io.paybridge.system.bench;

import io.paybridge.command.demo.DemoSetUp;
import io.paybridge.command.instance.Layout;
import io.paybridge.command.instance.Options;
import io.paybridge.command.jvm.Checkout;
import io.paybridge.system.harness.PayBridge;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;

/** {@code ./paybridge bench}. Its arguments are the format, the shape, the seconds of warm-up, and further cases. */
public final class Bench {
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
                .withSettings(noScheduledAudit())
                .withSettings(Map.of("paybridge.reconcile.audit.grace", Audits.GRACE.toString()))
                .atFullSpeed();
        boolean sound;
        try (Rig rig = new Rig(PayBridge.start(home, layout, options))) {
            Audits audits = new Audits(rig.paybridge);
            measure(rig, figures, audits, warmUp, cases);
            sound = check(rig, figures, audits);
        }
        if (json) {
            System.out.println(figures.asJson());
        }
        System.exit(sound ? 0 : 1);
    }

    /** It would fall into one round and not into the next. */
    private static Map<String, String> noScheduledAudit() {
        LocalTime farOff =
                LocalTime.now(ZoneId.of("Asia/Shanghai")).plusHours(12).truncatedTo(ChronoUnit.HOURS);
        return Map.of(
                "paybridge.reconcile.audit.interval",
                "2h",
                "paybridge.reconcile.audit.window",
                "3h",
                "paybridge.reconcile.audit.daily-at",
                farOff.toString());
    }

    private static void measure(Rig rig, Figures figures, Audits audits, Duration warmUp, List<String> more) {
        System.err.println("Warming up for " + warmUp.toSeconds() + " s");
        rig.saturate(rig.market.alipayApp(), Rig.PAYERS, warmUp);
        Cases cases = new Cases(rig, figures);
        double capacity = cases.main();
        cases.latency(capacity);
        for (String name : more) {
            rig.awaitBooked();
            audits.run();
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

    private static boolean check(Rig rig, Figures figures, Audits audits) {
        long lost = rig.lost();
        long failed = rig.tally.failed().sum();
        audits.run();
        figures.add("completed", rig.tally.heard().sum());
        figures.add("refused", rig.tally.refused().sum());
        figures.add("callbacks_refused", rig.tally.callbacksRefused().sum());
        figures.add("failed", failed);
        figures.add("lost", lost);
        figures.add("audit_violations", audits.violations());
        return lost == 0 && failed == 0 && audits.violations() == 0;
    }
}
