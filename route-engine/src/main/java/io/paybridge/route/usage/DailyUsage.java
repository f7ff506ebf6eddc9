package io.paybridge.route.usage;

import io.paybridge.contracts.event.PaymentFact;
import io.paybridge.contracts.id.AttemptNo;
import io.paybridge.contracts.id.ChannelCode;
import io.paybridge.contracts.money.Money;
import io.paybridge.contracts.time.BusinessTime;
import io.paybridge.platform.db.Batches;
import io.paybridge.route.RouteSettings;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import org.springframework.stereotype.Component;

/**
 * What counts against each account's daily limit: what was paid today, every attempt that could still be paid today,
 * and this replica's choices that no event has confirmed yet.
 */
@Component
public class DailyUsage {
    /** Longer than any payment stays payable. */
    private static final int KEPT_DAYS = 16;

    private static final int PRUNE_BATCH = 2_000;

    private final Map<ChannelCode, Tally> tallies = new ConcurrentHashMap<>();
    /** Keeps an older reading from replacing a newer one. */
    private final ReentrantLock reading = new ReentrantLock();

    private final UsageMapper mapper;
    private final Batches batches;
    private final RouteSettings settings;
    private final Clock clock;

    DailyUsage(UsageMapper mapper, Batches batches, RouteSettings settings, Clock clock) {
        this.batches = batches;
        this.mapper = mapper;
        this.settings = settings;
        this.clock = clock;
    }

    /** From memory, except for the first time that an account is asked about. */
    public Money used(ChannelCode account) {
        return tally(account).used();
    }

    public boolean reserve(ChannelCode account, AttemptNo attempt, Money amount, Money limit) {
        return tally(account).reserve(attempt, amount, limit, clock.instant().plus(settings.reservationTtl()));
    }

    public void cancel(AttemptNo attempt) {
        tallies.values().forEach(tally -> tally.cancel(attempt));
    }

    /** From the database, and for any account. */
    public Money usedNow(ChannelCode account) {
        return read(account, tallies.getOrDefault(account, new Tally())).used();
    }

    void record(List<PaymentFact> facts) {
        batches.insert(
                UsageMapper.class,
                facts.stream().flatMap(fact -> Usage.of(fact).stream()).toList(),
                UsageMapper::advance);
    }

    /** Picks up what any replica has consumed. */
    void refresh(Predicate<ChannelCode> isLimited) {
        tallies.keySet().removeIf(isLimited.negate());
        tallies.forEach(this::read);
    }

    void prune(ChannelCode account) {
        int deleted;
        do {
            deleted = mapper.prune(account, today().minusDays(KEPT_DAYS), PRUNE_BATCH);
        } while (deleted == PRUNE_BATCH);
    }

    private Tally tally(ChannelCode account) {
        Tally known = tallies.get(account);
        if (known != null) {
            return known;
        }
        Tally loaded = read(account, new Tally());
        return tallies.computeIfAbsent(account, key -> loaded);
    }

    private Tally read(ChannelCode account, Tally tally) {
        reading.lock();
        try {
            Money total = Money.ZERO;
            List<AttemptNo> confirmed = new ArrayList<>();
            LocalDate today = today();
            for (UsageMapper.Line line : mapper.read(account, today, today.minusDays(KEPT_DAYS), tally.unconfirmed())) {
                if (line.attemptNo() == null) {
                    total = line.amount();
                } else {
                    confirmed.add(line.attemptNo());
                }
            }
            tally.update(total, confirmed, clock.instant());
            return tally;
        } finally {
            reading.unlock();
        }
    }

    private LocalDate today() {
        return BusinessTime.dayOf(clock.instant());
    }
}
