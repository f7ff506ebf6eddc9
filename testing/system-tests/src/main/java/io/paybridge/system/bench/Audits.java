package io.paybridge.system.bench;

import com.fasterxml.jackson.databind.JsonNode;
import io.paybridge.system.harness.PayBridge;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;

/** Audits a run stretch by stretch, since the whole of a long one would outlast a request. */
final class Audits {
    /** For the instance. The usual grace would excuse most of what was measured, and traffic stops for an audit. */
    static final Duration GRACE = Duration.ofSeconds(2);

    private final PayBridge paybridge;
    private Instant last = Clock.systemUTC().instant();
    private long violations;

    Audits(PayBridge paybridge) {
        this.paybridge = paybridge;
    }

    void run() {
        System.err.println("Auditing");
        Instant since = last.minus(GRACE);
        last = Clock.systemUTC().instant();
        JsonNode found =
                paybridge.admin().get("/audit?changed_since=" + since).data().required("violations");
        found.valueStream().limit(10).forEach(System.err::println);
        violations += found.size();
    }

    long violations() {
        return violations;
    }
}
