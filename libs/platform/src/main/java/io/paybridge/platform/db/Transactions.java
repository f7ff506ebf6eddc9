package io.paybridge.platform.db;

import io.paybridge.platform.Trace;
import java.sql.SQLException;
import java.util.Objects;
import java.util.function.Supplier;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Transactions, at READ COMMITTED. Work inside one joins it. Work that MySQL picks as a deadlock's victim runs again,
 * so it must change nothing but the database; anything else goes through {@link #afterCommit}.
 */
public final class Transactions {
    private static final int DEADLOCK = 1213;
    private static final int TRIES = 4;

    private final TransactionTemplate template;
    private final TransactionTemplate snapshots;

    Transactions(Shards database) {
        template = new TransactionTemplate(new JdbcTransactionManager(database.forTransactions()));
        snapshots = new TransactionTemplate(new JdbcTransactionManager(database.dataSource()));
        snapshots.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
    }

    public void run(Runnable work) {
        call(() -> {
            work.run();
            return Boolean.TRUE;
        });
    }

    /** The work may not return null; use an Optional. */
    public <T> T call(Supplier<T> work) {
        if (active()) {
            return work.get();
        }
        for (int tries = 1; ; tries++) {
            try {
                return Objects.requireNonNull(template.execute(status -> work.get()));
            } catch (DataAccessException e) {
                boolean deadlock = NestedExceptionUtils.getMostSpecificCause(e) instanceof SQLException sql
                        && sql.getErrorCode() == DEADLOCK;
                if (!deadlock || tries == TRIES) {
                    throw e;
                }
            }
        }
    }

    /** Runs several reads that all see the database as it stood at the first. It is called outside any transaction. */
    public <T> T snapshot(Supplier<T> reads) {
        return Objects.requireNonNull(snapshots.execute(status -> reads.get()));
    }

    public static boolean active() {
        return TransactionSynchronizationManager.isActualTransactionActive();
    }

    /** Runs the action once the current transaction commits, or now if there is none. It must be quick and use no table. */
    public static void afterCommit(Runnable action) {
        if (!active()) {
            action.run();
            return;
        }
        Trace.Position trace = Trace.position();
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                trace.run(action);
            }
        });
    }
}
