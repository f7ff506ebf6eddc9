package io.paybridge.core.payment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.paybridge.contracts.error.ApiException;
import io.paybridge.contracts.error.ErrorCode;
import io.paybridge.core.CoreSettings;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class TurnstileTest {
    private final AtomicReference<Instant> now = new AtomicReference<>(Instant.EPOCH);
    private final InstantSource source = now::get;
    private final Turnstile turnstile = new Turnstile(
            new CoreSettings.Intake(1, Duration.ofHours(1), Duration.ZERO), source.withZone(ZoneOffset.UTC));

    @Test
    void aBurstWaitsItsTurn() throws InterruptedException {
        CompletableFuture<String> second = new CompletableFuture<>();
        Thread waiter = new Thread(() -> second.complete(turnstile.pass(() -> "second")));

        turnstile.pass(() -> {
            waiter.start();
            while (waiter.getState() != Thread.State.TIMED_WAITING && waiter.isAlive()) {
                Thread.onSpinWait();
            }
            assertThat(second).isNotDone();
            return "first";
        });

        waiter.join();
        assertThat(second).isCompletedWithValue("second");
    }

    @Test
    void aCallbackNeverWaitsAndKeepsNewOrdersOut() {
        assertThat(turnstile.pass(() -> turnstile.passFirst(() -> "callback"))).isEqualTo("callback");

        turnstile.passFirst(() -> {
            now.set(Instant.EPOCH.plus(Duration.ofHours(2)));
            return assertThatThrownBy(() -> turnstile.pass(() -> "order")).isInstanceOf(ApiException.class);
        });

        assertThat(turnstile.pass(() -> "order")).isEqualTo("order");
    }

    @Test
    void aLastingOverloadIsRefusedUntilAPlaceIsFree() {
        turnstile.pass(() -> {
            now.set(Instant.EPOCH.plus(Duration.ofHours(2)));
            return assertThatThrownBy(() -> turnstile.pass(() -> "second"))
                    .isInstanceOfSatisfying(
                            ApiException.class,
                            refusal -> assertThat(refusal.code()).isEqualTo(ErrorCode.RATE_LIMITED));
        });

        assertThat(turnstile.pass(() -> "third")).isEqualTo("third");
    }
}
