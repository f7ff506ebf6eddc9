package io.paybridge.platform.timer;

import io.paybridge.contracts.api.Service;
import io.paybridge.contracts.event.TimerSet;
import io.paybridge.platform.Background;
import io.paybridge.platform.PlatformSettings;
import io.paybridge.platform.Trace;
import io.paybridge.platform.db.Reach;
import io.paybridge.platform.db.Transactions;
import io.paybridge.platform.db.Utc;
import io.paybridge.platform.events.Broker;
import io.paybridge.platform.events.Consumers;
import io.paybridge.platform.events.Subscription;
import io.paybridge.platform.telemetry.Measure;
import io.paybridge.platform.telemetry.Reading;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.JdbcTemplate;

/** Wakes rows at their due time: by a delay message, and by a sweep when that is lost or late. */
public final class Timers implements SmartLifecycle {
    private static final int WAKES_AT_ONCE = 256;
    private static final int SWEEP_BATCH = 500;

    private static final Duration OVERDUE_AFTER = Duration.ofMinutes(1);
    private static final int MOST_COUNTED = 10_000;
    private static final Measure OVERDUE =
            new Measure("paybridge.timers.overdue", "Rows over a minute past their due time, up to 10,000");

    private record Lane(TimerHandler handler, Semaphore permits) {}

    private final ObjectProvider<TimerHandler> handlers;
    private final Map<String, Lane> lanes = new ConcurrentHashMap<>();
    private final JdbcTemplate jdbc;
    private final DelayMessages delayMessages;
    private final Consumers consumers;
    private final Background background;
    private final Clock clock;
    private final PlatformSettings.Sweep sweep;
    private volatile boolean running;

    Timers(
            ObjectProvider<TimerHandler> handlers,
            JdbcTemplate jdbc,
            Broker broker,
            Consumers consumers,
            Background background,
            Clock clock,
            PlatformSettings settings) {
        this.handlers = handlers;
        this.jdbc = jdbc;
        this.delayMessages = new DelayMessages(broker, background);
        this.consumers = consumers;
        this.background = background;
        this.clock = clock;
        this.sweep = settings.sweep();
    }

    /** Arranges the wake for a due time that the caller has stored. Inside a transaction it waits for the commit. */
    public void wakeAt(TimerTable table, String key, Instant dueAt) {
        Transactions.afterCommit(() -> hop(table, new TimerSet.Due(key, dueAt, Trace.id())));
    }

    private void receive(TimerSet timers) {
        Lane lane = lanes.get(timers.table());
        if (lane == null) {
            return;
        }
        Instant now = clock.instant();
        List<TimerSet.Due> arrived = new ArrayList<>();
        for (TimerSet.Due row : timers.rows()) {
            if (row.dueAt().isAfter(now)) {
                hop(lane.handler().table(), row);
            } else {
                arrived.add(row);
            }
        }
        if (!arrived.isEmpty()) {
            background.run("Timers of " + timers.table(), () -> wakeIfStillDue(lane, arrived));
        }
    }

    private void hop(TimerTable table, TimerSet.Due row) {
        int level = DelayLevels.firstHop(Duration.between(clock.instant(), row.dueAt()));
        if (level > 0) {
            delayMessages.add(table, level, row);
            return;
        }
        background.run("A timer of " + table.name(), () -> {
            Duration rest = Duration.between(clock.instant(), row.dueAt());
            Lane lane = lanes.get(table.name());
            if (lane != null && (!rest.isPositive() || background.pause(rest.plusMillis(1)))) {
                wakeIfStillDue(lane, List.of(row));
            }
        });
    }

    /** With no permit free, for the read or for a wake, the sweep takes the rows when there is one. */
    private void wakeIfStillDue(Lane lane, List<TimerSet.Due> rows) {
        Map<String, String> traces = new HashMap<>();
        rows.forEach(row -> traces.put(row.key(), row.traceId()));
        String name = "A wake of " + lane.handler().table().name();
        Reach.unpaused(() -> {
            for (String key : stillDue(lane, traces.keySet())) {
                if (lane.permits().tryAcquire()) {
                    Trace.run(traces.get(key), () -> background.run(name, () -> wake(lane, key)));
                }
            }
        });
    }

    /** Most timers find their work done, which one read shows for all of them. */
    private List<String> stillDue(Lane lane, Set<String> keys) {
        TimerTable table = lane.handler().table();
        String query = "SELECT %1$s FROM %2$s WHERE %1$s IN (%3$s) AND due_at <= ?"
                .formatted(table.keyColumn(), table.name(), String.join(",", Collections.nCopies(keys.size(), "?")));
        Object[] values = Stream.concat(keys.stream(), Stream.of(Utc.column(clock.instant())))
                .toArray();
        if (!lane.permits().tryAcquire()) {
            return List.of();
        }
        try {
            return jdbc.queryForList(query, String.class, values);
        } finally {
            lane.permits().release();
        }
    }

    private void sweep(Lane lane) {
        TimerTable table = lane.handler().table();
        List<String> overdue;
        do {
            overdue = jdbc.queryForList(
                    "SELECT " + table.keyColumn() + " FROM " + table.name() + " WHERE due_at < ? ORDER BY due_at LIMIT "
                            + SWEEP_BATCH,
                    String.class,
                    Utc.column(clock.instant().minus(sweep.after())));
            for (String key : overdue) {
                lane.permits().acquireUninterruptibly();
                background.run("A wake of " + table.name(), () -> wake(lane, key));
                if (!running) {
                    return;
                }
            }
        } while (overdue.size() == SWEEP_BATCH);
    }

    /** The caller has taken a permit. Of all that wake one row at one due time, only one claims it. */
    private void wake(Lane lane, String key) {
        try {
            TimerTable table = lane.handler().table();
            Instant now = clock.instant();
            int claimed = jdbc.update(
                    "UPDATE " + table.name() + " SET due_at = ? WHERE " + table.keyColumn() + " = ? AND due_at <= ?",
                    Utc.column(now.plus(table.claim())),
                    key,
                    Utc.column(now));
            if (claimed > 0) {
                lane.handler().onDue(key);
            }
        } finally {
            lane.permits().release();
        }
    }

    @Bean
    Reading timerReading() {
        return Reading.atEachScrape(
                "timers",
                () -> lanes.keySet().stream()
                        .map(table -> OVERDUE.of(countOverdue(table), "table", table))
                        .toList());
    }

    private int countOverdue(String table) {
        return Objects.requireNonNull(jdbc.queryForObject(
                "SELECT COUNT(*) FROM (SELECT 1 FROM " + table + " WHERE due_at < ? LIMIT " + MOST_COUNTED + ") late",
                Integer.class,
                Utc.column(clock.instant().minus(OVERDUE_AFTER))));
    }

    @Override
    public void start() {
        running = true;
        Set<Service> subscribed = EnumSet.noneOf(Service.class);
        for (TimerHandler handler : handlers) {
            TimerTable table = handler.table();
            Lane lane = new Lane(handler, new Semaphore(WAKES_AT_ONCE));
            lanes.put(table.name(), lane);
            background.every("The sweep of " + table.name(), sweep.interval(), () -> Reach.unpaused(() -> sweep(lane)));
            if (subscribed.add(table.service())) {
                consumers.subscribe(Subscription.plain(
                        table.service(), table.topic(), TimerSet.class, event -> receive(event.data())));
            }
        }
    }

    @Override
    public void stop() {
        running = false;
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    @Override
    public int getPhase() {
        return Background.PHASE + 2;
    }
}
