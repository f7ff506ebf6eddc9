package io.paybridge.platform.db;

import com.zaxxer.hikari.HikariDataSource;
import io.paybridge.platform.Background;
import io.paybridge.platform.telemetry.Measure;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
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

    private final FairPool requests;
    private final FairPool transactions;
    private final FairPool background;

    /**
     * @param prefix of the pools' names
     * @param requests not yet started; the others are copies, the background's of half its size
     */
    Pools(String prefix, HikariDataSource requests) {
        HikariDataSource transactions = new HikariDataSource();
        HikariDataSource background = new HikariDataSource();
        requests.copyStateTo(background);
        requests.copyStateTo(transactions);
        requests.setPoolName(prefix + "requests");
        transactions.setPoolName(prefix + "transactions");
        transactions.setAutoCommit(false);
        background.setPoolName(prefix + "background");
        background.setMaximumPoolSize(Math.max(2, requests.getMaximumPoolSize() / 2));
        background.setConnectionTimeout(BACKGROUND_WAIT.toMillis());
        this.requests = new FairPool(requests);
        this.transactions = new FairPool(transactions);
        this.background = new FairPool(background);
    }

    @Override
    public Connection getConnection() throws SQLException {
        return (Background.runsThisThread() ? background : requests).borrow();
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
            return (Background.runsThisThread() ? background : transactions).borrow();
        }

        @Override
        public Object getWrappedObject() {
            return Pools.this;
        }
    }

    List<Measure.Sample> samples() {
        return Stream.of(requests, transactions, background)
                .flatMap(pool -> pool.samples().stream())
                .toList();
    }

    @Override
    public void close() {
        background.close();
        transactions.close();
        requests.close();
    }
}
