package io.paybridge.notify.officialaccount;

import io.paybridge.contracts.event.Event;
import io.paybridge.contracts.event.PaymentFact;
import io.paybridge.contracts.notify.Audience;
import io.paybridge.notify.delivery.Deliveries;
import io.paybridge.notify.delivery.Message;
import io.paybridge.notify.officialaccount.OfficialAccountMapper.BindingRow;
import io.paybridge.platform.Json;
import io.paybridge.platform.Traced;
import java.util.List;
import org.springframework.stereotype.Component;

/** Makes a delivery of an event for each of the merchant's staff who chose its template. */
@Component
public class StaffMessages {
    private final OfficialAccountMapper mapper;
    private final Deliveries deliveries;

    StaffMessages(OfficialAccountMapper mapper, Deliveries deliveries) {
        this.mapper = mapper;
        this.deliveries = deliveries;
    }

    /** Joins its caller's transaction. */
    public void add(List<Traced<Event<PaymentFact.Announced>>> events) {
        List<BindingRow> bindings = mapper.bindingsOfAll(events.stream()
                .map(event -> event.value().data().owner().merchantId())
                .distinct()
                .toList());
        if (!bindings.isEmpty()) {
            events.forEach(traced -> traced.inTrace(event -> add(event, bindings)));
        }
    }

    /** An event that is replayed is not news to those who were bound after it. */
    private void add(Event<? extends PaymentFact> event, List<BindingRow> bindings) {
        StaffNotice.of(event.data(), event.occurredAt())
                .ifPresent(notice -> bindings.stream()
                        .filter(binding ->
                                binding.merchantId().equals(event.data().owner().merchantId()))
                        .filter(binding -> binding.templates().templates().contains(notice.template()))
                        .filter(binding -> !binding.createdAt().isAfter(event.occurredAt()))
                        .forEach(binding -> deliveries.add(new Message(
                                Event.idOf(event.id(), binding.bindingId()),
                                Audience.WECHAT_USER,
                                binding.bindingId(),
                                event.type(),
                                notice.number(),
                                null,
                                Json.write(notice)))));
    }
}
