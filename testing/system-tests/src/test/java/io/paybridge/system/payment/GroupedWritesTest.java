package io.paybridge.system.payment;

import static io.paybridge.system.harness.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.paybridge.command.client.Json;
import io.paybridge.system.SystemTest;
import io.paybridge.system.harness.Shop;
import io.paybridge.system.harness.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** Isolated, since it holds up the ledger so that events pile up into one group. */
@Isolated
class GroupedWritesTest extends SystemTest {
    private final Shop shop = paybridge.openShop();
    private final Sql sql = paybridge.sql();

    @Test
    void repeatsAndNewEventsInOneGroupAreEachBookedAndToldOnce() throws SQLException {
        Instant from = Instant.now().minusMillis(1);
        List<String> all = new ArrayList<>(pay(4));
        all.forEach(tradeNo -> shop.awaitWebhook("payment.paid", tradeNo));
        awaitPostings(all);
        Instant to = Instant.now().plusMillis(1);
        long undoneBefore = batchesUndone();

        try (Connection holder = paybridge.instance().database().connect();
                Statement statement = holder.createStatement()) {
            holder.setAutoCommit(false);
            statement.execute("SELECT * FROM ledger_calendar FOR UPDATE");
            all.addAll(pay(4));
            awaitAllSent();
            admin.post("/events/replay", Json.object("from", from.toString(), "to", to.toString()))
                    .ok();
            awaitAllSent();
            all.addAll(pay(4));
            holder.rollback();
        }

        all.forEach(tradeNo -> shop.awaitWebhook("payment.paid", tradeNo));
        awaitPostings(all);
        assertThat(batchesUndone()).as("batches that met a repeat").isGreaterThan(undoneBefore);
        assertThat(all).allSatisfy(tradeNo -> {
            assertThat(shop.postings(tradeNo)).hasSize(1);
            assertThat(shop.receiver().acknowledged("payment.paid", tradeNo)).hasSize(1);
        });
        eventually("each delivery is recorded with its one try")
                .until(() -> sql.number("""
                        SELECT COUNT(*) FROM notify_delivery d JOIN notify_try t ON t.message_id = d.message_id
                        WHERE recipient = ? AND status = 'DELIVERED' AND try_count = 1""", shop.appId()) == all.size());
    }

    private List<String> pay(int count) {
        return Stream.generate(() -> shop.pay("ALIPAY_APP", 100)).limit(count).toList();
    }

    private void awaitPostings(List<String> tradeNos) {
        eventually("the postings")
                .until(() -> tradeNos.stream()
                        .noneMatch(tradeNo -> shop.postings(tradeNo).isEmpty()));
    }

    private void awaitAllSent() {
        eventually("every event is sent")
                .until(() -> sql.number("SELECT COUNT(*) FROM core_outbox WHERE published_at IS NULL") == 0);
    }

    private long batchesUndone() {
        return Long.parseLong(sql.rows("SHOW GLOBAL STATUS LIKE 'Com_rollback_to_savepoint'")
                .getFirst()
                .get("Value"));
    }
}
