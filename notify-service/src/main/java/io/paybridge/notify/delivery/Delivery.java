package io.paybridge.notify.delivery;

import io.paybridge.contracts.notify.Audience;
import io.paybridge.contracts.notify.DeliveryStatus;
import io.paybridge.contracts.notify.DeliveryView;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code notify_delivery}.
 *
 * @param id gives the order of the history; 0 until the row is stored
 * @param queuedAt when its schedule began; a result counts only for the schedule that it was tried under
 * @param failures since then
 */
record Delivery(
        long id,
        String messageId,
        Audience audience,
        String recipient,
        String type,
        String reference,
        @Nullable String url,
        String body,
        String traceId,
        Instant createdAt,
        DeliveryStatus status,
        int tryCount,
        Instant queuedAt,
        int failures,
        @Nullable Instant dueAt) {

    /** It is stored as claimed already, so that the first try needs neither a write nor a timer of its own. */
    static Delivery of(Message message, String traceId, Instant now, Duration claim) {
        return new Delivery(
                0,
                message.id(),
                message.audience(),
                message.recipient(),
                message.type(),
                message.reference(),
                message.url(),
                message.body(),
                traceId,
                now,
                message.isFeedOnly() ? DeliveryStatus.FEED_ONLY : DeliveryStatus.PENDING,
                0,
                now,
                0,
                message.isFeedOnly() ? null : now.plus(claim));
    }

    Message message() {
        return new Message(messageId, audience, recipient, type, reference, url, body);
    }

    DeliveryView view() {
        return new DeliveryView(
                messageId, audience, recipient, type, reference, url, status, tryCount, dueAt, createdAt);
    }
}
