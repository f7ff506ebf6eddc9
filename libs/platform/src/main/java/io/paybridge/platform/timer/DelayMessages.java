package io.paybridge.platform.timer;

import io.paybridge.contracts.error.ServiceUnavailableException;
import io.paybridge.contracts.event.TimerSet;
import io.paybridge.platform.Background;
import io.paybridge.platform.events.Broker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gathers the timers of a moment, and sends those of one table and one delay level as one message. */
final class DelayMessages {
    private static final Logger log = LoggerFactory.getLogger(DelayMessages.class);
    private static final Duration GATHERING = Duration.ofMillis(100);
    private static final int MOST_ROWS = 500;

    private record Hop(TimerTable table, int level) {}

    private final Map<Hop, List<TimerSet.Due>> gathered = new ConcurrentHashMap<>();
    private final Broker broker;
    private final Background background;

    DelayMessages(Broker broker, Background background) {
        this.broker = broker;
        this.background = background;
    }

    void add(TimerTable table, int level, TimerSet.Due row) {
        gathered.compute(new Hop(table, level), (hop, earlier) -> {
            List<TimerSet.Due> rows = earlier == null ? new ArrayList<>() : earlier;
            rows.add(row);
            if (earlier == null) {
                background.run("Timers of " + table.name(), () -> sendSoon(hop));
            }
            return rows;
        });
    }

    private void sendSoon(Hop hop) {
        background.pause(GATHERING);
        List<TimerSet.Due> rows = gathered.remove(hop);
        TimerTable table = hop.table();
        try {
            for (int from = 0; rows != null && from < rows.size(); from += MOST_ROWS) {
                List<TimerSet.Due> some = rows.subList(from, Math.min(rows.size(), from + MOST_ROWS));
                broker.send(new TimerSet(table.topic(), table.name(), some), hop.level());
            }
        } catch (ServiceUnavailableException e) {
            log.debug("Timers of {} are left to the sweep", table.name());
        }
    }
}
