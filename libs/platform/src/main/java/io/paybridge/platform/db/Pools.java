package io.paybridge.platform.db;

import com.zaxxer.hikari.HikariDataSource;
import io.paybridge.platform.Background;
import io.paybridge.platform.telemetry.Measure;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.core.InfrastructureProxy;
import org.springframework.jdbc.datasource.AbstractDataSource;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/**
 * Gives background work connections of its own. After an outage thousands of timers are due at once, and from one pool
 * they would take every connection from the merchants' requests. Requests' transactions have a pool too, with auto-commit off,
 * which saves each the two round trips of turning it off and on.
 */
final class Pools extends AbstractDataSource implements AutoCloseable {
    /** Nobody waits for background work, so it queues rather than fails. */
    private static final Duration BACKGROUND_WAIT = Duration.ofSeconds(30);

    private static final Measure CONNECTIONS = new Measure(
            "paybridge.database.connections", "Pooled connections in use or idle, and threads waiting for one");

    private final HikariDataSource requests;
    private final HikariDataSource transactions = new HikariDataSource();
    private final HikariDataSource background = new HikariDataSource();

    /**
     * @param prefix of the pools' names
     * @param requests not yet started; the others are copies, the background's of half its size
     */
    Pools(String prefix, HikariDataSource requests) {
        this.requests = requests;
        requests.copyStateTo(background);
        requests.copyStateTo(transactions);
        requests.setPoolName(prefix + "requests");
        transactions.setPoolName(prefix + "transactions");
        transactions.setAutoCommit(false);
        background.setPoolName(prefix + "background");
        background.setMaximumPoolSize(Math.max(2, requests.getMaximumPoolSize() / 2));
        background.setConnectionTimeout(BACKGROUND_WAIT.toMillis());
    }

    @Override
    public Connection getConnection() throws SQLException {
        return (Background.runsThisThread() ? background : requests).getConnection();
    }

    @Override
    public Connection getConnection(String username, String password) throws SQLException {
        throw new SQLFeatureNotSupportedException("The pools have one user");
    }

    DataSource forTransactions() {
        return new ForTransactions();
    }

    /** Spring binds a transaction to the wrapped source, so that the statements which ask that one join it. */
    private final class ForTransactions extends DelegatingDataSource implements InfrastructureProxy {
        ForTransactions() {
            super(Pools.this);
        }

        @Override
        public Connection getConnection() throws SQLException {
            return (Background.runsThisThread() ? background : transactions).getConnection();
        }

        @Override
        public Object getWrappedObject() {
            return Pools.this;
        }
    }

    /** A pool that nothing has used yet has none. */
    List<Measure.Sample> samples() {
        List<Measure.Sample> samples = new ArrayList<>();
        for (HikariDataSource source : List.of(requests, transactions, background)) {
            var pool = source.getHikariPoolMXBean();
            if (pool != null) {
                String name = source.getPoolName();
                samples.add(CONNECTIONS.of(pool.getActiveConnections(), "pool", name, "state", "active"));
                samples.add(CONNECTIONS.of(pool.getIdleConnections(), "pool", name, "state", "idle"));
                samples.add(CONNECTIONS.of(pool.getThreadsAwaitingConnection(), "pool", name, "state", "waiting"));
            }
        }
        return samples;
    }

    @Override
    public void close() {
        background.close();
        transactions.close();
        requests.close();
    }
}
