package io.paybridge.core.payment;

import io.paybridge.contracts.error.ApiException;
import io.paybridge.contracts.error.ErrorCode;
import io.paybridge.contracts.id.TradeNo;
import io.paybridge.contracts.merchant.Caller;
import io.paybridge.contracts.payment.NewOrder;
import io.paybridge.contracts.payment.PayMethod;
import io.paybridge.contracts.payment.PaymentApi;
import io.paybridge.contracts.payment.PaymentStatus;
import io.paybridge.contracts.payment.PaymentView;
import io.paybridge.contracts.route.RouteApi;
import io.paybridge.core.CoreSettings;
import io.paybridge.core.card.Wallet;
import io.paybridge.core.number.Numbers;
import io.paybridge.core.risk.Admission;
import io.paybridge.core.terms.Charges;
import io.paybridge.core.terms.Terms;
import io.paybridge.platform.Background;
import io.paybridge.platform.Trace;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;

/** Takes a unified order: idempotency, risk, route, record, call, record. */
@Component
class PaymentIntake {
    /** The longest that any channel keeps an order payable. */
    private static final Duration LONGEST_LIFE = Duration.ofDays(15);

    private static final Duration POLL = Duration.ofMillis(40);

    private final PaymentReader reader;
    private final PaymentDoor door;
    private final Failover failover;
    private final Turnstile turnstile;
    private final CashierOffers offers;
    private final CashierLinks links;
    private final Admission admission;
    private final Terms terms;
    private final Wallet wallet;
    private final Numbers numbers;
    private final Background background;
    private final CoreSettings settings;
    private final Clock clock;

    PaymentIntake(
            PaymentReader reader,
            PaymentDoor door,
            Failover failover,
            Turnstile turnstile,
            CashierOffers offers,
            CashierLinks links,
            Admission admission,
            Terms terms,
            Wallet wallet,
            Numbers numbers,
            Background background,
            CoreSettings settings,
            Clock clock) {
        this.reader = reader;
        this.door = door;
        this.failover = failover;
        this.turnstile = turnstile;
        this.offers = offers;
        this.links = links;
        this.admission = admission;
        this.terms = terms;
        this.wallet = wallet;
        this.numbers = numbers;
        this.background = background;
        this.settings = settings;
        this.clock = clock;
    }

    PaymentApi.Created create(Caller caller, NewOrder order) {
        return turnstile.pass(() -> take(caller, order)).get();
    }

    /** Stores the order, and gives the rest of the work, which may wait for a channel and so holds no place. */
    private Supplier<PaymentApi.Created> take(Caller caller, NewOrder order) {
        Optional<PaymentCase> earlier = reader.find(caller, order.merchantOrderNo());
        if (earlier.isPresent()) {
            return () -> repeat(earlier.get(), caller, order);
        }
        NewOrder whole = order.withExtra(wallet.complete(caller, order.extra()));
        try {
            if (order.payMethod() == PayMethod.CASHIER) {
                PaymentCase recorded = recordForCashier(caller, order);
                return () -> new PaymentApi.Created(recorded.view(), false);
            }
            PayerChoice choice = choiceOf(caller, whole);
            PaymentCase recorded = record(caller, whole, choice);
            boolean signedAhead = recorded.payment().status == PaymentStatus.PAYING;
            return () -> new PaymentApi.Created(signedAhead ? recorded.view() : failover.send(recorded, choice), false);
        } catch (DuplicateKeyException | ApiException e) {
            // An equal request may have won the race, and even have used up the limit that refused this one.
            PaymentCase winner = reader.find(caller, order.merchantOrderNo()).orElseThrow(() -> e);
            return () -> repeat(winner, caller, order);
        }
    }

    /** Nothing is routed or sent until the payer chooses. */
    private PaymentCase recordForCashier(Caller caller, NewOrder order) {
        Supplier<Payment> payment = admit(caller, order);
        offers.requireAny(payment.get());
        return door.create(payment, change -> {
            change.payment().cashierUrl = links.newLink(change.payment().tradeNo);
            change.awaitPayer();
        });
    }

    /** Gives a new row each time, since the door may have to start again. */
    private Supplier<Payment> admit(Caller caller, NewOrder order) {
        check(order);
        admission.admitPayment(caller, order);
        TradeNo tradeNo = numbers.tradeNo(caller.slot());
        Instant now = clock.instant();
        return () -> Payment.of(tradeNo, caller, order, now, settings.expiryOf(order.payMethod()), Trace.id());
    }

    private PaymentCase record(Caller caller, NewOrder order, PayerChoice choice) {
        Supplier<Payment> payment = admit(caller, order);
        TradeNo tradeNo = payment.get().tradeNo;
        RouteApi.Routed route = failover.route(payment.get(), tradeNo.attempt(1), choice, Set.of());
        Optional<Failover.Signed> signed = failover.signAhead(payment.get(), choice, route);
        try {
            return door.create(payment, change -> {
                change.beginCreating();
                change.addAttempt(choice, route, signed.map(Failover.Signed::at).orElse(change.now()));
                signed.ifPresent(ahead -> change.rulesFor(tradeNo.attempt(1)).createEnded(ahead.reply()));
            });
        } catch (DuplicateKeyException | ApiException e) {
            if (route.hasDailyLimit()) {
                background.run("Giving back a route", () -> failover.abandon(tradeNo.attempt(1)));
            }
            throw e;
        }
    }

    private void check(NewOrder order) {
        Instant now = clock.instant();
        Instant expiry = order.expireTime();
        if (expiry != null && (!expiry.isAfter(now) || expiry.isAfter(now.plus(LONGEST_LIFE)))) {
            throw ApiException.invalid("expire_time", "must be in the future, and within 15 days", "须晚于当前时间，且在 15 天以内");
        }
    }

    private PaymentApi.Created repeat(PaymentCase earlier, Caller caller, NewOrder order) {
        earlier.payment().differenceFrom(order).ifPresent(field -> {
            throw Refusals.numberReused("merchant_order_no", field).about(earlier.payment().tradeNo);
        });
        PaymentCase payment = awaitCreate(earlier);
        if (payment.payment().status == PaymentStatus.CREATE_FAILED && payment.acceptsAttempts()) {
            NewOrder whole = order.withExtra(wallet.complete(caller, order.extra()));
            return new PaymentApi.Created(createAgain(payment, caller, whole), true);
        }
        return new PaymentApi.Created(payment.view(), true);
    }

    private PaymentView createAgain(PaymentCase failed, Caller caller, NewOrder order) {
        TradeNo tradeNo = failed.payment().tradeNo;
        RouteApi.Routed route;
        PayerChoice choice;
        try {
            choice = choiceOf(caller, order);
            admission.admitAttempt(caller, failed.view(), order.extra(), order.clientIp());
            route = failover.route(failed.payment(), failed.nextAttemptNo(), choice, Set.of());
        } catch (ApiException e) {
            throw e.about(tradeNo);
        }
        PaymentDoor.Decided<Boolean> begun = door.decide(tradeNo, change -> {
            boolean ours = change.payment().status == PaymentStatus.CREATE_FAILED && change.acceptsAttempts();
            if (ours) {
                change.beginCreating();
                change.addAttempt(choice, route);
            }
            return ours;
        });
        if (begun.decision()) {
            return failover.send(begun.after(), choice);
        }
        PaymentCase other = awaitCreate(begun.after());
        if (other.payment().status == PaymentStatus.CREATE_FAILED) {
            throw new ApiException(ErrorCode.CHANNEL_TIMEOUT).about(tradeNo);
        }
        return other.view();
    }

    /** A repeat that overtakes the first request waits for it, so that both get the credential. */
    private PaymentCase awaitCreate(PaymentCase start) {
        PaymentCase payment = start;
        Instant until = start.now().plus(settings.createBudget());
        Duration pause = POLL;
        while (payment.payment().status == PaymentStatus.CREATING
                && payment.now().isBefore(until)
                && background.pause(pause)) {
            payment = payment.timeHasRunOut()
                    ? door.change(payment.payment().tradeNo, PaymentCase::passTime)
                    : reader.get(payment.payment().tradeNo);
            pause = pause.plus(POLL);
        }
        return payment;
    }

    private PayerChoice choiceOf(Caller caller, NewOrder order) {
        Charges charges =
                Charges.of(terms.of(caller.appId()), order.payMethod(), order.amount(), order.profitSharingAmount());
        return new PayerChoice(order.payMethod(), order.extra(), order.clientIp(), charges);
    }
}
