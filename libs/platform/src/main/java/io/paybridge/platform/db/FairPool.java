package io.paybridge.platform.db;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import io.paybridge.platform.telemetry.Measure;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Lends a pool's connections in order of arrival. HikariCP lets a newcomer take the one that it has just offered to a
 * waiter, so when busy cores wake a virtual thread late, that thread can lose every time and fail beside idle
 * connections. Threads therefore queue here, and wait inside HikariCP only while it opens a connection.
 */
final class FairPool implements AutoCloseable {
    /** A thread waiting inside HikariCP sees the idle connections only by asking again. */
    private static final Duration LOOK_AGAIN = Duration.ofMillis(100);

    private static final Measure CONNECTIONS = new Measure(
            "paybridge.database.connections", "Pooled connections in use or idle, and threads waiting for one");

    private final HikariDataSource source;
    private final Semaphore turns;
    private final Lock starting = new ReentrantLock();
    private volatile @Nullable HikariPool started;

    FairPool(HikariDataSource source) {
        this.source = source;
        this.turns = new Semaphore(source.getMaximumPoolSize(), true);
    }

    Connection borrow() throws SQLException {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(source.getConnectionTimeout());
        awaitTurn();
        try {
            return endingTurnOnceClosed(take(deadline));
        } catch (SQLException | RuntimeException | Error e) {
            turns.release();
            throw e;
        }
    }

    private void awaitTurn() throws SQLException {
        try {
            if (!turns.tryAcquire(source.getConnectionTimeout(), TimeUnit.MILLISECONDS)) {
                throw new SQLTransientConnectionException("%s - No connection was free within %d ms"
                        .formatted(source.getPoolName(), source.getConnectionTimeout()));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SQLException(source.getPoolName() + " - Interrupted while waiting for a connection", e);
        }
    }

    private Connection take(long deadline) throws SQLException {
        HikariPool pool = started();
        while (!source.isClosed()) {
            try {
                return pool.getConnection(LOOK_AGAIN.toMillis());
            } catch (SQLTransientConnectionException none) {
                if (System.nanoTime() - deadline >= 0) {
                    throw new SQLTransientConnectionException(
                            "%s - No connection was opened within %d ms"
                                    .formatted(source.getPoolName(), source.getConnectionTimeout()),
                            none.getSQLState(),
                            none);
                }
            }
        }
        throw new SQLException(source.getPoolName() + " - The pool has been closed");
    }

    /** HikariCP starts on its first loan. That one is made alone, so that no newcomer can take its connection. */
    private HikariPool started() throws SQLException {
        HikariPool pool = started;
        if (pool != null) {
            return pool;
        }
        starting.lock();
        try {
            if (source.getHikariPoolMXBean() == null) {
                source.getConnection().close();
            }
            pool = (HikariPool) source.getHikariPoolMXBean();
            started = pool;
            return pool;
        } finally {
            starting.unlock();
        }
    }

    /** HikariCP itself closes one that breaks, and ShardingSphere then drops it if it broke while being set up. */
    private Connection endingTurnOnceClosed(Connection connection) {
        AtomicBoolean ended = new AtomicBoolean();
        return (Connection) Proxy.newProxyInstance(
                FairPool.class.getClassLoader(), new Class<?>[] {Connection.class}, (proxy, method, arguments) -> {
                    try {
                        return method.getName().equals("equals")
                                ? proxy == arguments[0]
                                : method.invoke(connection, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getTargetException();
                    } finally {
                        if ((method.getName().equals("close") || connection.isClosed()) && !ended.getAndSet(true)) {
                            turns.release();
                        }
                    }
                });
    }

    int waiting() {
        var pool = source.getHikariPoolMXBean();
        return turns.getQueueLength() + (pool == null ? 0 : pool.getThreadsAwaitingConnection());
    }

    /** A pool that nothing has used yet has none. */
    List<Measure.Sample> samples() {
        var pool = source.getHikariPoolMXBean();
        if (pool == null) {
            return List.of();
        }
        String name = source.getPoolName();
        return List.of(
                CONNECTIONS.of(pool.getActiveConnections(), "pool", name, "state", "active"),
                CONNECTIONS.of(pool.getIdleConnections(), "pool", name, "state", "idle"),
                CONNECTIONS.of(waiting(), "pool", name, "state", "waiting"));
    }

    @Override
    public void close() {
        source.close();
    }
}
