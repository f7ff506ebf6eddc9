package io.paybridge.contracts.event;

import java.time.Instant;
import java.util.List;

/** A delay message on its way to the due times of some rows. It only wakes them: the due time in MySQL is the truth. */
@EventType("timer.set")
public record TimerSet(Topic topic, String table, List<Due> rows) implements Fact {
    public record Due(String key, Instant dueAt, String traceId) {}

    @Override
    public String key() {
        return rows.getFirst().key();
    }
}
