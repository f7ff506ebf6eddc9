package io.paybridge.notify.webhook;

import io.paybridge.contracts.api.Service;
import io.paybridge.contracts.event.Event;
import io.paybridge.contracts.event.PaymentFact;
import io.paybridge.contracts.event.Topic;
import io.paybridge.contracts.notify.Audience;
import io.paybridge.notify.delivery.Deliveries;
import io.paybridge.notify.delivery.Message;
import io.paybridge.notify.officialaccount.StaffMessages;
import io.paybridge.notify.signing.StandardWebhook;
import io.paybridge.platform.events.Subscription;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Makes one delivery of each event that a merchant is told of, and those for its staff. */
@Configuration(proxyBeanMethods = false)
class WebhookIntake {
    @Bean
    Subscription<PaymentFact.Announced> webhookEvents(Deliveries deliveries, StaffMessages staff) {
        return Subscription.inGroups(Service.NOTIFY, Topic.PAYMENTS, PaymentFact.Announced.class, events -> {
            deliveries.add(events.stream()
                    .map(event -> event.map(WebhookIntake::messageOf))
                    .toList());
            staff.add(events);
        });
    }

    private static Message messageOf(Event<PaymentFact.Announced> event) {
        PaymentFact.Announced fact = event.data();
        return new Message(
                event.id(),
                Audience.APP,
                fact.owner().appId().value(),
                event.type(),
                fact.tradeNo().value(),
                fact.notifyUrl(),
                StandardWebhook.bodyOf(event.id(), event.type(), event.occurredAt(), fact.webhookData()));
    }
}
