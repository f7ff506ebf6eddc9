package io.paybridge.system.bench;

import io.paybridge.command.machine.Wait;
import io.paybridge.system.harness.PayBridge;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** An instance with its merchants and its meter, ready to be driven. */
final class Rig implements AutoCloseable {
    /** Enough to keep every stage busy. */
    static final int PAYERS = 64;
    /** Longer than a payment's first timer, so that the measured time bears their cost. */
    private static final Duration RAMP = Duration.ofSeconds(6);

    final PayBridge paybridge;
    final NativeRsa rsa;
    final Market market;
    final Meter meter;
    final Traffic.Tally tally = new Traffic.Tally();
    private final Arrivals arrivals = new Arrivals();

    Rig(PayBridge paybridge) {
        this.paybridge = paybridge;
        rsa = NativeRsa.ofAlipay(paybridge.sandbox());
        market = new Market(paybridge, rsa, arrivals.url());
        meter = new Meter(paybridge, tally);
    }

    Traffic traffic(Purchases purchases) {
        return new Traffic(purchases, arrivals, tally);
    }

    /** Drives as fast as it goes, and gives that many spans, one after another. */
    List<Span> saturate(Purchases purchases, int payers, int count, Duration each) {
        try (Traffic ignored = traffic(purchases).asFastAsPossible(payers)) {
            return spans(count, each);
        }
    }

    Span saturate(Purchases purchases, int payers, Duration duration) {
        return saturate(purchases, payers, 1, duration).getFirst();
    }

    /** Measures the traffic that is running. */
    List<Span> spans(int count, Duration each) {
        pass(RAMP);
        List<Span> spans = new ArrayList<>();
        Meter.Reading from = meter.read();
        while (spans.size() < count) {
            pass(each);
            spans.add(new Span(from, meter.read()));
            from = spans.getLast().to();
        }
        return spans;
    }

    void awaitBooked() {
        Wait.until(Duration.ofMinutes(1), () -> meter.booked() >= tally.paid().sum());
    }

    /** Paid and, after a minute's grace, still not booked or not heard of. */
    long lost() {
        awaitBooked();
        return Math.max(
                0, tally.paid().sum() - Math.min(meter.booked(), tally.heard().sum()));
    }

    private static void pass(Duration duration) {
        try {
            Thread.sleep(duration);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        arrivals.close();
        paybridge.instance().stop();
    }
}
