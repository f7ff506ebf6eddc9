package io.paybridge.core.payment;

import io.paybridge.contracts.channel.CallbackReading;
import io.paybridge.contracts.channel.Charge;
import io.paybridge.contracts.channel.PaymentResult;
import io.paybridge.contracts.id.ChannelCode;
import java.util.Objects;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Applies a channel's callback about a payment, once it is seen to be about our account, order and amount. */
@Component
public class PaymentNotices {
    private enum Verdict {
        APPLIED,
        NOT_THIS_ACCOUNT,
        OTHER_AMOUNT
    }

    private final PaymentDoor door;
    private final Turnstile turnstile;
    private final Chaser chaser;

    PaymentNotices(PaymentDoor door, Turnstile turnstile, Chaser chaser) {
        this.turnstile = turnstile;
        this.door = door;
        this.chaser = chaser;
    }

    /** Returns whether the callback may be acknowledged. */
    public boolean apply(ChannelCode account, CallbackReading.PaymentNotice notice) {
        Verdict verdict = turnstile
                .passFirst(() -> door.decide(notice.attemptNo().tradeNo(), change -> judge(change, account, notice)))
                .decision();
        return switch (verdict) {
            case APPLIED -> true;
            case NOT_THIS_ACCOUNT -> false;
            // Another amount is booked only when a query confirms it.
            case OTHER_AMOUNT -> chargeIn(chaser.query(notice.attemptNo())).isPresent();
        };
    }

    private static Verdict judge(PaymentCase change, ChannelCode account, CallbackReading.PaymentNotice notice) {
        Attempt attempt = change.attempt(notice.attemptNo());
        AttemptRules rules = change.rulesFor(notice.attemptNo());
        if (attempt.isTransfer()
                || !attempt.channelCode.equals(account)
                || (notice.namesSeller() && !Objects.equals(attempt.subMerchant, notice.subMerchant()))) {
            return Verdict.NOT_THIS_ACCOUNT;
        }
        if (chargeIn(notice.result()).filter(charge -> !rules.matches(charge)).isPresent()) {
            return Verdict.OTHER_AMOUNT;
        }
        if (!attempt.status.tookMoney()) {
            attempt.calledBackAt = change.now();
        }
        rules.observe(Source.NOTICE, notice.result(), change.now());
        return Verdict.APPLIED;
    }

    private static Optional<Charge> chargeIn(PaymentResult result) {
        return switch (result) {
            case PaymentResult.Succeeded paid -> Optional.of(paid.charge());
            case PaymentResult.Reversed reversed -> Optional.of(reversed.charge());
            default -> Optional.empty();
        };
    }
}
