package io.paybridge.system.bench;

import io.paybridge.command.mysql.Database;
import io.paybridge.system.harness.Sql;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;

/** The least that any gateway does for a payment: one RSA signature, one verification and three durable commits. */
record Floor(Database database, NativeRsa rsa) {
    private static final int THREADS = 16;
    private static final int COMMITS = 3;
    /** Also lets the last timers of the gateway's round go by. */
    private static final Duration WARM_UP = Duration.ofSeconds(6);

    private static final Duration MEASURED = Duration.ofSeconds(8);

    double perSecond() {
        Sql sql = new Sql(database);
        sql.update("CREATE TABLE bench_floor (id BIGINT AUTO_INCREMENT PRIMARY KEY, signature VARBINARY(256))");
        try {
            paymentsIn(WARM_UP);
            return (double) paymentsIn(MEASURED) / MEASURED.toSeconds();
        } finally {
            sql.update("DROP TABLE bench_floor");
        }
    }

    private long paymentsIn(Duration duration) {
        long end = System.nanoTime() + duration.toNanos();
        try (ExecutorService threads = Executors.newFixedThreadPool(THREADS)) {
            return IntStream.range(0, THREADS)
                    .mapToObj(thread -> CompletableFuture.supplyAsync(() -> payUntil(end), threads))
                    .toList()
                    .stream()
                    .mapToLong(CompletableFuture::join)
                    .sum();
        }
    }

    private long payUntil(long end) {
        try (Connection connection = database.connect();
                PreparedStatement insert =
                        connection.prepareStatement("INSERT INTO bench_floor (signature) VALUES (?)")) {
            long payments = 0;
            for (; System.nanoTime() < end; payments++) {
                byte[] text = ("payment " + payments).getBytes(StandardCharsets.UTF_8);
                byte[] signature = rsa.sign(text);
                if (!rsa.verifies(text, signature)) {
                    throw new IllegalStateException("A signature does not verify");
                }
                for (int commit = 0; commit < COMMITS; commit++) {
                    insert.setBytes(1, signature);
                    insert.executeUpdate();
                }
            }
            return payments;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
