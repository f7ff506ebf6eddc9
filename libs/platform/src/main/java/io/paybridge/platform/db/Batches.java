package io.paybridge.platform.db;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.apache.ibatis.exceptions.PersistenceException;
import org.apache.ibatis.session.ExecutorType;
import org.apache.ibatis.session.SqlSession;
import org.apache.ibatis.session.SqlSessionFactory;
import org.mybatis.spring.MyBatisExceptionTranslator;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.dao.support.PersistenceExceptionTranslator;
import org.springframework.jdbc.core.JdbcTemplate;

/** Runs one statement of a mapper for many rows as one JDBC batch, inside the caller's transaction. */
public final class Batches {
    private final SqlSessionFactory sessions;
    private final JdbcTemplate jdbc;
    private final PersistenceExceptionTranslator failures;

    Batches(SqlSessionFactory sessions, JdbcTemplate jdbc, Shards database) {
        this.sessions = sessions;
        this.jdbc = jdbc;
        this.failures = new MyBatisExceptionTranslator(database.dataSource(), true);
    }

    public <M, T> void insert(Class<M> mapper, List<T> rows, BiConsumer<M, T> statement) {
        run(mapper, rows, statement);
    }

    /** Passes over each row whose unique key is taken, and gives the others. */
    public <M, T> List<T> insertNew(Class<M> mapper, List<T> rows, BiConsumer<M, T> statement) {
        if (rows.size() > 1) {
            // The driver may split a batch, and a part that got in would then be taken for repeats.
            jdbc.execute("SAVEPOINT batch");
            try {
                run(mapper, rows, statement);
                return rows;
            } catch (DuplicateKeyException someRepeat) {
                jdbc.execute("ROLLBACK TO SAVEPOINT batch");
            }
        }
        List<T> inserted = new ArrayList<>();
        for (T row : rows) {
            if (insertsAlone(mapper, row, statement)) {
                inserted.add(row);
            }
        }
        return inserted;
    }

    /** Gives the rows for which the statement matched nothing. */
    public <M, T> List<T> update(Class<M> mapper, List<T> rows, BiConsumer<M, T> statement) {
        int[] counts = run(mapper, rows, statement);
        return IntStream.range(0, rows.size())
                .filter(index -> counts[index] == 0)
                .mapToObj(rows::get)
                .toList();
    }

    private <M, T> boolean insertsAlone(Class<M> mapper, T row, BiConsumer<M, T> statement) {
        try {
            run(mapper, List.of(row), statement);
            return true;
        } catch (DuplicateKeyException repeat) {
            return false;
        }
    }

    private <M, T> int[] run(Class<M> mapper, List<T> rows, BiConsumer<M, T> statement) {
        if (!Transactions.active()) {
            throw new IllegalStateException("A batch runs in a transaction");
        }
        if (rows.isEmpty()) {
            return new int[0];
        }
        try (SqlSession session = sessions.openSession(ExecutorType.BATCH)) {
            M batching = session.getMapper(mapper);
            rows.forEach(row -> statement.accept(batching, row));
            return session.flushStatements().getFirst().getUpdateCounts();
        } catch (PersistenceException e) {
            throw Objects.requireNonNullElse(failures.translateExceptionIfPossible(e), e);
        }
    }
}
