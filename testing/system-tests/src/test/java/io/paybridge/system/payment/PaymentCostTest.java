package io.paybridge.system.payment;

import static io.paybridge.system.harness.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.paybridge.command.instance.Instance;
import io.paybridge.system.SystemTest;
import io.paybridge.system.harness.Shop;
import io.paybridge.system.harness.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.parallel.Isolated;

/** What one payment asks of MySQL, read from the server's own log. Isolated, since that log is the whole server's. */
@Isolated
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PaymentCostTest extends SystemTest {
    private static final Pattern WRITE = Pattern.compile("^\\s*(INSERT|UPDATE|DELETE)");
    private static final Pattern SEARCH = Pattern.compile("^\\s*(SELECT|UPDATE|DELETE)");
    private static final Pattern GROWING_TABLE = Pattern.compile(
            "core_(payment|attempt|refund|dispatch|transfer|topup)|\\w+_outbox|notify_delivery|ledger_posting");
    private static final Pattern END = Pattern.compile("(?i)commit|rollback");
    private static final String OURS = "/* test */ ";

    private final Sql sql = paybridge.sql();
    /** For each payment, what names it in a statement. */
    private final List<Pattern> payments = new ArrayList<>();
    /** Each is a transaction, or one statement outside any. */
    private final List<List<String>> units = new ArrayList<>();

    @BeforeAll
    void payWhileMySqlLogs() {
        assumeTrue(paybridge.instance().processes().isRunning(Instance.MYSQL), "The server is not the tests' own");
        Shop shop = paybridge.openShop();
        sql.update("SET GLOBAL log_output = 'TABLE', GLOBAL general_log = ON");
        try {
            for (int count = 0; count < 5; count++) {
                payments.add(complete(shop));
            }
            eventually("a sweep")
                    .until(() -> sql.number(
                                    OURS
                                            + "SELECT COUNT(*) FROM mysql.general_log WHERE argument LIKE 'SELECT % FROM core_payment WHERE due_at <%'")
                            > 0);
        } finally {
            sql.update("SET GLOBAL general_log = OFF");
        }
        readLog();
    }

    /** The least of several payments, since a timer or an audit that happens to meet one can only add to it. */
    @Test
    void aPaymentAloneTakesAtMostSixCommitsAndFewStatements() {
        assertThat(least(unit -> writes(unit, "core_payment")))
                .as("commits in payment-core")
                .isEqualTo(2);
        // The posting, the account's usage, the delivery and its result share their commits with whatever else is
        // waiting.
        assertThat(least(unit -> writes(unit, ""))).as("all commits").isBetween(3, 6);
        assertThat(least(unit -> writes(unit, "core_payment") * unit.size()))
                .as("statements in payment-core's commits")
                .isEqualTo(9);
        assertThat(least(List::size))
                .as("statements in %s", unitsOf(payments.getLast()))
                .isBetween(16, 22);
    }

    @Test
    void everySearchOfAGrowingTableCanUseAnIndex() {
        List<String> searches = units.stream()
                .flatMap(List::stream)
                .filter(SEARCH.asPredicate().and(GROWING_TABLE.asPredicate()))
                .toList();

        assertThat(searches).anyMatch(search -> search.contains("core_outbox"));
        assertThat(searches.stream()
                        .collect(Collectors.toMap(PaymentCostTest::shape, search -> search, (a, b) -> a))
                        .values())
                .noneMatch(this::mustScan);
        assertThat(mustScan("SELECT trade_no FROM core_payment WHERE subject = 'tea'"))
                .isTrue();
    }

    /** On a small table MySQL may prefer a scan, so only one that it has no choice about counts. */
    private boolean mustScan(String search) {
        return sql.rows("EXPLAIN " + search).stream()
                .anyMatch(step ->
                        GROWING_TABLE.matcher(step.getOrDefault("table", "")).matches()
                                && "ALL".equals(step.get("type"))
                                && !step.containsKey("possible_keys"));
    }

    private static int writes(List<String> unit, String table) {
        return unit.stream().anyMatch(WRITE.asPredicate().and(statement -> statement.contains(table))) ? 1 : 0;
    }

    private static String shape(String statement) {
        return statement.replaceAll("'[^']*'", "");
    }

    private Pattern complete(Shop shop) {
        JsonNode payment = shop.create("ALIPAY_APP", 100);
        String tradeNo = Shop.tradeNo(payment);
        sandbox.pay(payment, "wait", true).ok();
        String eventId = sql.text(OURS + "SELECT event_id FROM core_outbox WHERE subject = ?", tradeNo);
        eventually("its posting and its webhook")
                .until(() -> sql.number(
                                OURS
                                        + "SELECT COUNT(*) FROM ledger_posting, notify_delivery d WHERE trade_no = ? AND message_id = ? AND d.status = 'DELIVERED'",
                                tradeNo,
                                eventId)
                        == 1);
        return Pattern.compile(String.join(
                "|", tradeNo, eventId, payment.required("merchant_order_no").asText()));
    }

    private void readLog() {
        sql
                .rows(
                        "SELECT thread_id, CONVERT(argument USING utf8mb4) AS text FROM mysql.general_log WHERE command_type = 'Query'")
                .stream()
                .filter(row -> !row.get("text").startsWith(OURS))
                .collect(Collectors.groupingBy(
                        row -> row.get("thread_id"), Collectors.mapping(row -> row.get("text"), Collectors.toList())))
                .values()
                .forEach(this::addUnits);
    }

    private void addUnits(List<String> ofOneConnection) {
        // One that commits before it sets anything had auto-commit off before the log began.
        boolean inTransaction = ofOneConnection.stream()
                .filter(text -> END.matcher(text).matches() || text.startsWith("SET autocommit"))
                .limit(1)
                .anyMatch(END.asMatchPredicate());
        List<String> unit = new ArrayList<>();
        for (String text : ofOneConnection) {
            unit.add(text);
            if (text.startsWith("SET autocommit")) {
                inTransaction = text.endsWith("0");
            }
            if (!inTransaction || END.matcher(text).matches()) {
                units.add(unit);
                unit = new ArrayList<>();
            }
        }
    }

    private List<List<String>> unitsOf(Pattern payment) {
        return units.stream()
                .filter(unit -> unit.stream().anyMatch(payment.asPredicate()))
                .toList();
    }

    private int least(ToIntFunction<List<String>> cost) {
        return payments.stream()
                .mapToInt(payment -> unitsOf(payment).stream().mapToInt(cost).sum())
                .min()
                .orElseThrow();
    }
}
