package io.paybridge.notify.delivery;

import io.paybridge.contracts.api.Service;
import io.paybridge.contracts.notify.DeliveryApi;
import io.paybridge.contracts.notify.DeliveryStatus;
import io.paybridge.notify.NotifySettings;
import io.paybridge.platform.Traced;
import io.paybridge.platform.db.Batches;
import io.paybridge.platform.db.GroupCommit;
import io.paybridge.platform.events.Outbox;
import io.paybridge.platform.events.Outboxes;
import io.paybridge.platform.timer.Timers;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.stereotype.Component;

/** Stores how a try ended, and what follows from it. */
@Component
class Results {
    private record Tried(Delivery delivery, DeliveryApi.Try made, Courier courier) {}

    private final GroupCommit.Work<Tried> storing = this::store;
    private final Batches batches;
    private final DeliveryMapper mapper;
    private final GroupCommit groupCommit;
    private final Timers timers;
    private final Outbox outbox;
    private final DeliveryMeters meters;
    private final Clock clock;
    private final Pacing pacing;

    Results(
            DeliveryMapper mapper,
            Batches batches,
            GroupCommit groupCommit,
            Timers timers,
            Outboxes outboxes,
            DeliveryMeters meters,
            Clock clock,
            NotifySettings settings) {
        this.mapper = mapper;
        this.batches = batches;
        this.groupCommit = groupCommit;
        this.timers = timers;
        this.outbox = outboxes.of(Service.NOTIFY);
        this.meters = meters;
        this.clock = clock;
        this.pacing = Pacing.of(settings);
    }

    void tried(Delivery delivery, DeliveryApi.Try made, Courier courier) {
        groupCommit.run(storing, new Tried(delivery, made, courier));
    }

    private void store(List<Traced<Tried>> results) {
        List<Tried> all = results.stream().map(Traced::value).toList();
        batches.insert(
                DeliveryMapper.class,
                all,
                (batch, tried) -> batch.insertTry(tried.delivery().messageId(), tried.made()));
        List<Delivery> acknowledged = all.stream()
                .filter(tried -> tried.made().acknowledged())
                .map(Tried::delivery)
                .toList();
        // Where a resend or another replica came between, the try is history, but decides nothing.
        batches.update(DeliveryMapper.class, acknowledged, DeliveryMapper::delivered)
                .forEach(overtaken -> mapper.countTry(overtaken.messageId()));
        results.forEach(result -> result.inTrace(tried -> {
            if (!tried.made().acknowledged() && !failed(tried.delivery(), tried.courier())) {
                mapper.countTry(tried.delivery().messageId());
            }
        }));
    }

    private boolean failed(Delivery delivery, Courier courier) {
        Optional<Instant> next = pacing.gapAfter(delivery.failures() + 1).map(clock.instant()::plus);
        if (!mapper.failed(
                delivery, next.isPresent() ? DeliveryStatus.PENDING : DeliveryStatus.GIVEUP, next.orElse(null))) {
            return false;
        }
        meters.failed(delivery.message(), next.isEmpty());
        next.ifPresentOrElse(
                dueAt -> timers.wakeAt(pacing.timerTable(), delivery.messageId(), dueAt),
                () -> outbox.add(courier.givenUp(delivery.message()), null, delivery.messageId()));
        return true;
    }

    void postponed(Delivery delivery) {
        Instant now = clock.instant();
        Instant dueAt =
                now.plus(Pacing.postponement(Duration.between(delivery.queuedAt(), now), ThreadLocalRandom.current()));
        groupCommit.run(() -> {
            if (mapper.postpone(delivery, dueAt)) {
                timers.wakeAt(pacing.timerTable(), delivery.messageId(), dueAt);
            }
        });
    }
}
