package io.paybridge.notify.delivery;

import io.paybridge.contracts.notify.Audience;
import io.paybridge.contracts.notify.DeliveryStatus;
import io.paybridge.platform.Traced;
import io.paybridge.platform.db.Batches;
import io.paybridge.platform.db.Transactions;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** Takes messages for delivery. Each method joins its caller's transaction. */
@Component
public class Deliveries {
    private final DeliveryMapper mapper;
    private final Batches batches;
    private final Sender sender;
    private final Clock clock;

    Deliveries(DeliveryMapper mapper, Batches batches, Sender sender, Clock clock) {
        this.batches = batches;
        this.mapper = mapper;
        this.sender = sender;
        this.clock = clock;
    }

    /** The first try follows the commit. */
    public void add(Message message) {
        add(List.of(Traced.here(message)));
    }

    public void add(List<Traced<Message>> messages) {
        Instant now = clock.instant();
        List<Traced<Delivery>> deliveries = messages.stream()
                .map(traced -> traced.map(message -> Delivery.of(
                        message, traced.trace().id(), now, sender.table().claim())))
                .toList();
        for (Traced<Delivery> added :
                batches.insertNew(DeliveryMapper.class, deliveries, (batch, row) -> batch.insert(row.value()))) {
            if (added.value().status() == DeliveryStatus.PENDING) {
                added.inTrace(delivery -> Transactions.afterCommit(() -> sender.start(delivery)));
            }
        }
    }

    public void cancelAbout(Audience audience, String reference) {
        mapper.cancelAbout(audience, reference);
    }

    public void cancelFor(Audience audience, String recipient) {
        mapper.cancelFor(audience, recipient);
    }
}
