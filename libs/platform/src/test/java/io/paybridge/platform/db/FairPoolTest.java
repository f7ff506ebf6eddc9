package io.paybridge.platform.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.jdbc.datasource.DelegatingDataSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FairPoolTest {
    private static final Duration PATIENT = Duration.ofMinutes(1);
    private static final Duration HASTY = Duration.ofMillis(250);

    private final AtomicBoolean databaseIsUp = new AtomicBoolean(true);
    private final AtomicInteger connectionsLeft = new AtomicInteger(Integer.MAX_VALUE);

    @Test
    void aNewcomerDoesNotTakeTheConnectionFromThoseWaiting() throws SQLException {
        try (FairPool pool = pool(1, PATIENT)) {
            // Which thread wakes first varies, so one round could pass by luck.
            for (int round = 0; round < 50; round++) {
                assertThat(orderServed(pool)).containsExactly("first", "second", "newcomer");
            }
        }
    }

    @Test
    void closingTwiceFreesOneTurn() throws SQLException {
        try (FairPool pool = pool(1, HASTY)) {
            Connection closedTwice = pool.borrow();
            closedTwice.close();
            closedTwice.close();
            Connection held = pool.borrow();

            assertThatThrownBy(pool::borrow)
                    .isInstanceOf(SQLTransientConnectionException.class)
                    .hasMessageContaining("No connection was free");
            held.close();
        }
    }

    @Test
    void anOutageNamesItsCauseAndCostsNoTurn() throws SQLException {
        connectionsLeft.set(1);
        try (FairPool pool = pool(2, Duration.ofSeconds(1))) {
            Connection held = pool.borrow();

            for (int attempt = 0; attempt < 2; attempt++) {
                assertThatThrownBy(pool::borrow)
                        .isInstanceOf(SQLTransientConnectionException.class)
                        .hasMessageContaining("No connection was opened within 1000 ms")
                        .hasRootCauseMessage("Connection refused");
            }
            held.close();
        }
    }

    @Test
    void aBrokenConnectionThatNobodyClosesCostsNoTurn() throws SQLException {
        try (FairPool pool = pool(1, Duration.ofSeconds(10))) {
            Connection dropped = pool.borrow();
            databaseIsUp.set(false);
            assertThatThrownBy(() -> dropped.setAutoCommit(false)).hasMessage("Communications link failure");
            databaseIsUp.set(true);

            try (Connection next = pool.borrow()) {
                assertThat(next.isClosed()).isFalse();
            }
        }
    }

    @Test
    void aPoolThatCouldNotStartDoesSoOnceTheDatabaseIsUp() throws SQLException {
        try (FairPool pool = pool(1, PATIENT)) {
            databaseIsUp.set(false);
            assertThatThrownBy(pool::borrow).hasMessage("Connection refused");
            databaseIsUp.set(true);

            try (Connection first = pool.borrow()) {
                assertThat(first.isClosed()).isFalse();
            }
        }
    }

    @Test
    void aClosedPoolSaysSo() throws SQLException {
        FairPool pool = pool(1, PATIENT);
        pool.borrow().close();
        pool.close();

        assertThatThrownBy(pool::borrow).hasMessageContaining("has been closed");
    }

    private static List<String> orderServed(FairPool pool) throws SQLException {
        List<String> served = new CopyOnWriteArrayList<>();
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            Connection held = pool.borrow();
            for (String name : List.of("first", "second")) {
                int ahead = pool.waiting();
                var unused = threads.submit(() -> serve(pool, name, served));
                while (pool.waiting() == ahead) {
                    Thread.onSpinWait();
                }
            }
            held.close();
            serve(pool, "newcomer", served);
        }
        return served;
    }

    private static boolean serve(FairPool pool, String name, List<String> served) throws SQLException {
        Connection connection = pool.borrow();
        try (connection) {
            return served.add(name);
        }
    }

    private FairPool pool(int size, Duration wait) {
        HikariDataSource source = new HikariDataSource();
        source.setMaximumPoolSize(size);
        source.setMinimumIdle(1);
        source.setConnectionTimeout(wait.toMillis());
        source.setDataSource(new DelegatingDataSource() {
            @Override
            public Connection getConnection() throws SQLException {
                if (!databaseIsUp.get() || connectionsLeft.getAndDecrement() <= 0) {
                    throw new SQLException("Connection refused");
                }
                return idleConnection();
            }

            @Override
            public void setLoginTimeout(int seconds) {}

            @Override
            public int getLoginTimeout() {
                return 0;
            }
        });
        return new FairPool(source);
    }

    /** Answers only what a pool asks of a connection. */
    private Connection idleConnection() {
        return (Connection) Proxy.newProxyInstance(
                FairPoolTest.class.getClassLoader(),
                new Class<?>[] {Connection.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "isValid", "getAutoCommit" -> true;
                    case "isReadOnly", "isClosed" -> false;
                    case "getNetworkTimeout", "getTransactionIsolation", "hashCode" -> 0;
                    case "setAutoCommit" -> {
                        if (!databaseIsUp.get()) {
                            throw new SQLException("Communications link failure", "08S01");
                        }
                        yield null;
                    }
                    default -> null;
                });
    }
}
