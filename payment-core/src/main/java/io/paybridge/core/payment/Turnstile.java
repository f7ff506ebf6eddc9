package io.paybridge.core.payment;

import io.paybridge.contracts.error.ApiException;
import io.paybridge.contracts.error.ErrorCode;
import io.paybridge.core.CoreSettings;
import java.time.Clock;
import java.time.Instant;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/**
 * Lets only so many new orders be worked on at once, so that an overload is refused at the door and the payments
 * already taken still finish. A burst queues; a queue that does not drain is cut short.
 */
@Component
final class Turnstile {
    /** Each waiting request holds its buffers, so a queue bounded by time alone can fill the heap. */
    private static final int LONGEST_QUEUE = 256;

    private static final class Places extends Semaphore {
        private static final long serialVersionUID = 1;

        Places(int count) {
            super(count, true);
        }

        void takeEvenIfFull() {
            reducePermits(1);
        }
    }

    private final Places places;
    private final CoreSettings.Intake limits;
    private final Clock clock;
    private volatile Instant lastWithoutQueue;

    @Autowired
    Turnstile(CoreSettings settings, Clock clock) {
        this(settings.intake(), clock);
    }

    Turnstile(CoreSettings.Intake limits, Clock clock) {
        this.places = new Places(limits.atOnce());
        this.limits = limits;
        this.clock = clock;
        this.lastWithoutQueue = clock.instant();
    }

    /** @throws ApiException if no place came free in time; the work has then not begun */
    <T> T pass(Supplier<T> work) {
        if (!enter()) {
            throw ApiException.of(
                    ErrorCode.RATE_LIMITED, "The gateway is overloaded; send the order again", "网关繁忙，请重新提交订单");
        }
        try {
            return work.get();
        } finally {
            places.release();
        }
    }

    /** For finishing a payment, which never waits, and keeps a new order out for as long as it takes. */
    <T> T passFirst(Supplier<T> work) {
        places.takeEvenIfFull();
        try {
            return work.get();
        } finally {
            places.release();
        }
    }

    private boolean enter() {
        Instant now = clock.instant();
        if (!places.hasQueuedThreads() && places.availablePermits() > 0) {
            lastWithoutQueue = now;
        }
        if (places.getQueueLength() >= LONGEST_QUEUE) {
            return false;
        }
        boolean standing = now.isAfter(lastWithoutQueue.plus(limits.burst()));
        try {
            return places.tryAcquire(
                    (standing ? limits.overloadWait() : limits.burst()).toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
