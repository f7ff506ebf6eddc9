package io.paybridge.system.bench;

import com.fasterxml.jackson.databind.JsonNode;
import io.paybridge.command.client.Json;
import io.paybridge.command.client.Reply;
import io.paybridge.system.harness.Account;
import io.paybridge.system.harness.PayBridge;
import io.paybridge.system.harness.Shop;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hc.core5.http.ContentType;

/** The merchants, and the two ways in which their payers pay. */
final class Market {
    private static final int MERCHANTS = 10;
    private static final DateTimeFormatter ALIPAY_TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss").withZone(ZoneId.of("Asia/Shanghai"));

    private final PayBridge paybridge;
    private final Gateway gateway;
    private final NativeRsa alipay;
    private final List<Shop> shops;

    Market(PayBridge paybridge, NativeRsa alipay, String notifyUrl) {
        this.paybridge = paybridge;
        this.gateway = new Gateway(paybridge.instance().gatewayUrl());
        this.alipay = alipay;
        this.shops = Stream.generate(
                        () -> paybridge.openBareShop("notify_url", notifyUrl).withAccounts())
                .limit(MERCHANTS)
                .toList();
        shops.forEach(Shop::close);
    }

    List<Shop> shops() {
        return shops;
    }

    /** The merchants share the traffic evenly. */
    Purchases alipayApp() {
        return alipayApp(1.0 / MERCHANTS);
    }

    /** The driver sends Alipay's callback itself, so that the sandbox takes no CPU from the gateway. */
    Purchases alipayApp(double firstMerchantsShare) {
        return new Purchases(() -> shop(firstMerchantsShare), shop -> order(shop, "ALIPAY_APP"), this::callBack);
    }

    /** Through the sandbox, which answers each create this much later. */
    Purchases wechatNative(Duration delay) {
        for (Shop shop : shops) {
            paybridge.sandbox().clearFaults(shop.wechat().code());
            if (delay.isPositive()) {
                paybridge.sandbox().fault(shop.wechat().code(), "create", "slow", "delay_ms", delay.toMillis());
            }
        }
        return new Purchases(
                () -> shop(1.0 / MERCHANTS),
                shop -> order(shop, "WECHAT_NATIVE"),
                (shop, payment) -> paybridge.sandbox().pay(payment).status() == 200);
    }

    private Shop shop(double firstMerchantsShare) {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return shops.get(random.nextDouble() < firstMerchantsShare ? 0 : random.nextInt(1, MERCHANTS));
    }

    private Reply order(Shop shop, String payMethod) {
        byte[] body = Json.bytes(shop.order(payMethod, 100));
        return gateway.post(
                Shop.UNIFIED_ORDER,
                shop.api().signedHeaders("POST", Shop.UNIFIED_ORDER, Map.of(), body),
                ContentType.APPLICATION_JSON,
                body);
    }

    private boolean callBack(Shop shop, JsonNode payment) {
        Account account = shop.alipay();
        String tradeNo = Shop.tradeNo(payment);
        String now = ALIPAY_TIME.format(Clock.systemUTC().instant());
        SortedMap<String, String> form = new TreeMap<>(Map.of(
                "notify_type",
                "trade_status_sync",
                "notify_time",
                now,
                "charset",
                "utf-8",
                "app_id",
                account.credentials().required("app_id").asText(),
                "seller_id",
                account.credentials().required("seller_id").asText(),
                "out_trade_no",
                tradeNo + "01",
                "trade_no",
                "20" + tradeNo.substring(3),
                "trade_status",
                "TRADE_SUCCESS",
                "total_amount",
                BigDecimal.valueOf(payment.required("amount").asLong(), 2).toPlainString(),
                "gmt_payment",
                now));
        byte[] signature = alipay.sign(joined(form, UnaryOperator.identity()));
        form.put("sign", Base64.getEncoder().encodeToString(signature));
        form.put("sign_type", "RSA2");
        Reply reply = gateway.post(
                "/api/v1/notify/payment/" + account.code(),
                Map.of(),
                ContentType.APPLICATION_FORM_URLENCODED.withCharset(StandardCharsets.UTF_8),
                joined(form, value -> URLEncoder.encode(value, StandardCharsets.UTF_8)));
        return reply.text().equals("success");
    }

    private static byte[] joined(SortedMap<String, String> form, UnaryOperator<String> encoding) {
        return form.entrySet().stream()
                .map(field -> field.getKey() + "=" + encoding.apply(field.getValue()))
                .collect(Collectors.joining("&"))
                .getBytes(StandardCharsets.UTF_8);
    }
}
