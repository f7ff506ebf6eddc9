package io.paybridge.platform.events;

import com.alibaba.cloud.stream.binder.rocketmq.RocketMQMessageChannelBinder;
import com.alibaba.cloud.stream.binder.rocketmq.properties.RocketMQConsumerProperties;
import com.alibaba.cloud.stream.binder.rocketmq.properties.RocketMQProducerProperties;
import io.paybridge.contracts.error.ServiceUnavailableException;
import io.paybridge.contracts.event.Event;
import io.paybridge.contracts.event.Fact;
import io.paybridge.contracts.event.Topic;
import io.paybridge.platform.Background;
import io.paybridge.platform.Json;
import io.paybridge.platform.Outages;
import io.paybridge.platform.Trace;
import io.paybridge.platform.telemetry.Span;
import io.paybridge.platform.telemetry.Spans;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.apache.rocketmq.client.exception.MQClientException;
import org.apache.rocketmq.client.producer.DefaultMQProducer;
import org.apache.rocketmq.common.consumer.ConsumeFromWhere;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.cloud.stream.binder.Binding;
import org.springframework.cloud.stream.binder.ExtendedConsumerProperties;
import org.springframework.cloud.stream.binder.ExtendedProducerProperties;
import org.springframework.integration.channel.DirectChannel;
import org.springframework.integration.endpoint.MessageProducerSupport;
import org.springframework.messaging.MessageChannel;
import org.springframework.messaging.MessagingException;
import org.springframework.messaging.support.MessageBuilder;

/** RocketMQ through Spring Cloud Stream's binder, set up so that it loses nothing. */
public final class Broker implements DisposableBean {
    private static final Logger log = LoggerFactory.getLogger(Broker.class);
    private static final Duration REST_AFTER_FAILURE = Duration.ofSeconds(1);
    /** A restarted broker serves a consumer only after its next heartbeat. */
    private static final int HEARTBEAT_MILLIS = 3000;
    /** After a pull that brought messages. Without it a busy topic costs each consumer a round trip a message. */
    private static final int PULL_INTERVAL_MILLIS = 50;

    private final RocketMQMessageChannelBinder binder;
    private final BrokerAccess access;
    private final Clock clock;
    private final Spans spans;
    private final Map<Topic, MessageChannel> producers = new ConcurrentHashMap<>();
    private final List<Binding<MessageChannel>> producerBindings = new CopyOnWriteArrayList<>();
    private final ReentrantLock binding = new ReentrantLock();
    private final AtomicReference<@Nullable Instant> failedAt = new AtomicReference<>();

    Broker(RocketMQMessageChannelBinder binder, BrokerAccess access, Clock clock, Spans spans) {
        this.access = access;
        this.binder = binder;
        this.clock = clock;
        this.spans = spans;
        // The binder's error channel logs a failed message and acknowledges it. Without one, the broker redelivers.
        binder.setConsumerEndpointCustomizer(
                (endpoint, topic, group) -> ((MessageProducerSupport) endpoint).setErrorChannel(null));
    }

    /** Sends a fact that is in no outbox. */
    public void send(Fact fact) {
        send(fact, 0);
    }

    /** @param delayLevel RocketMQ's, or 0 for none */
    public void send(Fact fact, int delayLevel) {
        send(fact.topic(), Json.write(Event.of(fact, clock.instant(), Trace.id())), delayLevel);
    }

    /** Sends an event as it was written earlier. */
    public void send(Topic topic, String body) {
        send(topic, body, 0);
    }

    /** Returns once the broker has stored the message, or throws {@link ServiceUnavailableException}. */
    private void send(Topic topic, String body, int delayLevel) {
        if (!seemsUp()) {
            throw new ServiceUnavailableException("RocketMQ is unavailable", true, null);
        }
        MessageBuilder<byte[]> message = MessageBuilder.withPayload(body.getBytes(StandardCharsets.UTF_8));
        if (delayLevel > 0) {
            message.setHeader("DELAY", delayLevel);
        }
        try {
            send(topic, message);
        } catch (MessagingException e) {
            if (failedAt.getAndSet(clock.instant()) == null) {
                log.warn("RocketMQ takes no messages on {}; events wait: {}", topic.topicName(), Outages.describe(e));
            }
            throw new ServiceUnavailableException("RocketMQ is unavailable", false, e);
        }
        if (failedAt.getAndSet(null) != null) {
            log.info("RocketMQ takes messages again");
        }
    }

    private void send(Topic topic, MessageBuilder<byte[]> message) {
        try (Span span = spans.start(Span.Kind.PRODUCER, "send", topic.topicName())) {
            try {
                producer(topic)
                        .send(message.setHeader(
                                        Trace.PARENT_HEADER, Trace.position().asParent())
                                .build());
            } catch (MessagingException e) {
                span.fail("UNAVAILABLE");
                throw e;
            }
        }
    }

    /** False for a moment after a failed send, so that a backlog does not wait out a timeout for each message. */
    boolean seemsUp() {
        Instant failure = failedAt.get();
        return failure == null || !clock.instant().isBefore(failure.plus(REST_AFTER_FAILURE));
    }

    private MessageChannel producer(Topic topic) {
        MessageChannel bound = producers.get(topic);
        if (bound != null) {
            return bound;
        }
        binding.lock();
        try {
            return producers.computeIfAbsent(topic, this::bindProducer);
        } finally {
            binding.unlock();
        }
    }

    private MessageChannel bindProducer(Topic topic) {
        RocketMQProducerProperties rocket = new RocketMQProducerProperties();
        access.applyTo(rocket);
        rocket.setGroup(topic.topicName() + "-producer");
        rocket.setEnableMsgTrace(false);
        rocket.setRetryTimesWhenSendFailed(1);
        ExtendedProducerProperties<RocketMQProducerProperties> properties = new ExtendedProducerProperties<>(rocket);
        properties.populateBindingName(topic.topicName() + "-out");
        properties.setUseNativeEncoding(true);
        DirectChannel channel = new DirectChannel();
        producerBindings.add(binder.bindProducer(topic.topicName(), channel, properties));
        return channel;
    }

    /**
     * Waits until the name server knows a broker for the topic; false if the service stops first. Started earlier, a
     * consumer would fail, or look again only after half a minute.
     */
    boolean awaitTopic(Topic topic, Background background) {
        DefaultMQProducer probe = access.client();
        try {
            probe.start();
            for (int tries = 1; ; tries++) {
                try {
                    probe.fetchPublishMessageQueues(topic.topicName());
                    return true;
                } catch (MQClientException e) {
                    if (tries == 1) {
                        log.warn("Waiting for RocketMQ and its topic {}: {}", topic.topicName(), Outages.describe(e));
                    }
                    if (!background.pause(REST_AFTER_FAILURE)) {
                        return false;
                    }
                }
            }
        } catch (MQClientException e) {
            throw new IllegalStateException("The RocketMQ client does not start", e);
        } finally {
            probe.shutdown();
        }
    }

    /** @param parent the sender's span, where it exports spans */
    record Received(String body, @Nullable String parent) {}

    /** A message is acknowledged when the receiver returns, and comes again if it throws. */
    Binding<MessageChannel> consume(Subscription<?> subscription, Consumer<Received> receiver) {
        RocketMQConsumerProperties rocket = new RocketMQConsumerProperties();
        rocket.setEnableMsgTrace(false);
        access.applyTo(rocket);
        rocket.setHeartbeatBrokerInterval(HEARTBEAT_MILLIS);
        rocket.setPullBatchSize(32);
        if (subscription.mode() == Subscription.Mode.COMMITTING) {
            rocket.getPush().setPullInterval(PULL_INTERVAL_MILLIS);
        }
        // The binder's default of 0 sends a failed message straight to the dead-letter queue.
        rocket.getPush().setMaxReconsumeTimes(Integer.MAX_VALUE);
        rocket.getPush().setDelayLevelWhenNextConsume(2);
        if (subscription.mode() == Subscription.Mode.BROADCAST) {
            rocket.setMessageModel("BROADCASTING");
        } else {
            rocket.setConsumeFromWhere(ConsumeFromWhere.CONSUME_FROM_FIRST_OFFSET);
        }
        ExtendedConsumerProperties<RocketMQConsumerProperties> properties = new ExtendedConsumerProperties<>(rocket);
        properties.populateBindingName(subscription.group());
        properties.setMaxAttempts(1);
        properties.setUseNativeDecoding(true);
        properties.setConcurrency(subscription.mode().threads);
        DirectChannel channel = new DirectChannel();
        channel.subscribe(message -> receiver.accept(new Received(
                new String((byte[]) message.getPayload(), StandardCharsets.UTF_8),
                message.getHeaders().get(Trace.PARENT_HEADER, String.class))));
        binding.lock();
        try {
            return binder.bindConsumer(subscription.topic().topicName(), subscription.group(), channel, properties);
        } finally {
            binding.unlock();
        }
    }

    @Override
    public void destroy() {
        producerBindings.forEach(Binding::stop);
    }
}
