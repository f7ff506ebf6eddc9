package io.paybridge.platform.events;

import io.paybridge.contracts.error.Text;
import io.paybridge.contracts.event.Fact;
import io.paybridge.contracts.event.TicketFact.TicketRequested;
import io.paybridge.contracts.event.Topic;
import io.paybridge.contracts.ticket.TicketKind;
import io.paybridge.contracts.ticket.TicketSubject;
import io.paybridge.platform.Background;
import io.paybridge.platform.Json;
import io.paybridge.platform.Outages;
import io.paybridge.platform.Trace;
import io.paybridge.platform.Traced;
import io.paybridge.platform.db.GroupCommit;
import io.paybridge.platform.db.Restores;
import io.paybridge.platform.telemetry.Span;
import io.paybridge.platform.telemetry.Spans;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.cloud.stream.binder.Binding;
import org.springframework.context.SmartLifecycle;
import org.springframework.messaging.MessageChannel;

/** Runs the subscriptions. An outage is waited out, and a message that keeps failing otherwise becomes a ticket. */
public final class Consumers implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(Consumers.class);
    private static final int TRIES_BEFORE_PARKING = 3;
    private static final Duration PAUSE = Duration.ofMillis(500);

    private final ObjectProvider<Subscription<?>> subscriptions;
    private final @Nullable GroupCommit groupCommit;
    private final @Nullable Restores restores;
    private final Broker broker;
    private final Background background;
    private final Spans spans;
    private final List<Binding<MessageChannel>> bindings = new CopyOnWriteArrayList<>();
    private final List<Subscription<?>> subscribed = new CopyOnWriteArrayList<>();
    private volatile boolean running;

    Consumers(
            ObjectProvider<Subscription<?>> subscriptions,
            ObjectProvider<GroupCommit> groupCommit,
            ObjectProvider<Restores> restores,
            Broker broker,
            Background background,
            Spans spans) {
        this.subscriptions = subscriptions;
        this.groupCommit = groupCommit.getIfAvailable();
        this.restores = restores.getIfAvailable();
        this.broker = broker;
        this.background = background;
        this.spans = spans;
    }

    @Override
    public void start() {
        running = true;
        Set<String> groups = new HashSet<>();
        for (Subscription<?> subscription : subscriptions) {
            if (!groups.add(subscription.group())) {
                throw new IllegalStateException(
                        "Two subscriptions would share the messages of " + subscription.group());
            }
            subscribe(subscription);
        }
    }

    /** For the platform's own subscriptions, whose number depends on the services in this JVM. */
    public void subscribe(Subscription<?> subscription) {
        subscribed.add(subscription);
        // In the background, since a service starts and serves without the broker.
        background.run("Subscribing " + subscription.group(), () -> {
            while (broker.awaitTopic(subscription.topic(), background) && running) {
                try {
                    bindings.add(broker.consume(subscription, message -> receive(subscription, message)));
                    return;
                } catch (RuntimeException e) {
                    log.warn("{} could not subscribe: {}", subscription.group(), Outages.describe(e));
                    background.pause(PAUSE);
                }
            }
        });
    }

    /** Those whose messages the replicas share, so that the broker knows how far they have come. */
    List<Subscription<?>> shared() {
        return subscribed.stream()
                .filter(subscription -> subscription.mode() != Subscription.Mode.BROADCAST)
                .toList();
    }

    private void receive(Subscription<?> subscription, Broker.Received message) {
        int failures = 0;
        while (true) {
            try {
                handle(subscription, message);
                return;
            } catch (RuntimeException e) {
                if (!Outages.isOutage(e) && ++failures == TRIES_BEFORE_PARKING) {
                    park(subscription, message.body(), e);
                    return;
                }
                if (!background.pause(PAUSE) || !running) {
                    throw e;
                }
            }
        }
    }

    private <F extends Fact> void handle(Subscription<F> subscription, Broker.Received message) {
        EventReader.read(message.body(), subscription.type())
                // The broker may still hold news of a change that a restore has undone.
                .filter(event -> restores == null || !restores.lost(event.occurredAt()))
                .ifPresent(event -> {
                    try (Trace.Scope ignored = Trace.enter(event.traceId(), message.parent());
                            Span span = spans.start(Span.Kind.CONSUMER, "process", event.type())) {
                        span.tag("messaging.consumer.group.name", subscription.group());
                        if (subscription.mode() == Subscription.Mode.COMMITTING) {
                            Objects.requireNonNull(groupCommit).run(subscription.handler(), event);
                        } else {
                            subscription.handler().doAll(List.of(Traced.here(event)));
                        }
                    }
                });
    }

    /** If the ticket cannot be requested, this throws and the broker keeps the message. */
    private void park(Subscription<?> subscription, String body, RuntimeException failure) {
        if (subscription.topic() == Topic.TICKETS && body.contains(TicketKind.PARKED_MESSAGE.name())) {
            // Parking a request to park would never end.
            throw failure;
        }
        log.error("{} parks a message that it cannot handle", subscription.group(), failure);
        String error = Outages.describe(failure);
        UUID hash = UUID.nameUUIDFromBytes(body.getBytes(StandardCharsets.UTF_8));
        broker.send(new TicketRequested(
                new TicketSubject(TicketKind.PARKED_MESSAGE, subscription.group() + ":" + hash),
                null,
                null,
                null,
                null,
                new Text("%s cannot handle a message", "%s 无法处理一条消息").formatted(subscription.group()),
                Json.tree(new ParkedMessage(subscription.topic(), subscription.group(), error, body))));
    }

    @Override
    public void stop() {
        running = false;
        bindings.forEach(Binding::stop);
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    @Override
    public int getPhase() {
        return Background.PHASE + 1;
    }
}
