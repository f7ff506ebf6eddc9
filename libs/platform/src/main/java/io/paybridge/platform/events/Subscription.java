package io.paybridge.platform.events;

import io.paybridge.contracts.api.Service;
import io.paybridge.contracts.event.Event;
import io.paybridge.contracts.event.Fact;
import io.paybridge.contracts.event.Topic;
import io.paybridge.platform.db.GroupCommit;
import java.util.function.Consumer;

/**
 * A bean that consumes one topic for one service. Facts of other types than {@code type} are passed over. The handler
 * must expect repeats and any order.
 */
public record Subscription<F extends Fact>(
        String group, Topic topic, Class<F> type, Mode mode, GroupCommit.Work<Event<F>> handler) {

    enum Mode {
        COMMITTING(GroupCommit.ENOUGH_FOR_A_GROUP),
        PLAIN(4),
        BROADCAST(1);

        final int threads;

        Mode(int threads) {
            this.threads = threads;
        }
    }

    /** The handler runs under {@link GroupCommit}, and the message is acknowledged after the commit. */
    public static <F extends Fact> Subscription<F> committing(
            Service service, Topic topic, Class<F> type, Consumer<Event<F>> handler) {
        return inGroups(service, topic, type, GroupCommit.Work.each(handler));
    }

    /** As {@link #committing}, for a busy topic: the handler takes all the events of a commit at once. */
    public static <F extends Fact> Subscription<F> inGroups(
            Service service, Topic topic, Class<F> type, GroupCommit.Work<Event<F>> handler) {
        return new Subscription<>(group(service, topic), topic, type, Mode.COMMITTING, handler);
    }

    /** For a handler that needs no transaction, or opens its own. */
    public static <F extends Fact> Subscription<F> plain(
            Service service, Topic topic, Class<F> type, Consumer<Event<F>> handler) {
        return new Subscription<>(group(service, topic), topic, type, Mode.PLAIN, GroupCommit.Work.each(handler));
    }

    /** Every replica gets each message that is sent while it runs. */
    public static <F extends Fact> Subscription<F> broadcast(Topic topic, Class<F> type, Consumer<Event<F>> handler) {
        return new Subscription<>(
                topic.topicName() + "_all", topic, type, Mode.BROADCAST, GroupCommit.Work.each(handler));
    }

    private static String group(Service service, Topic topic) {
        return topic.topicName() + "_" + service.prefix();
    }
}
