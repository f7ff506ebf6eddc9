package io.paybridge.system.payment;

import static io.paybridge.system.harness.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.paybridge.command.client.Reply;
import io.paybridge.system.SystemTest;
import io.paybridge.system.harness.Shop;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** Isolated, since it takes every place in the gateway. */
@Isolated
class CrowdingTest extends SystemTest {
    private static final int MORE_THAN_FIT = 700;

    private final Shop shop = paybridge.openShop();

    @Test
    void aFullGatewayRefusesOrdersButStillTakesCallbacks() throws IOException {
        JsonNode payment = shop.create("ALIPAY_APP", 100);
        String tradeNo = Shop.tradeNo(payment);
        List<Socket> slow = new ArrayList<>();
        try {
            while (slow.size() < MORE_THAN_FIT) {
                slow.add(orderWhoseBodyIsLate());
            }
            Reply refused = eventually("the gateway is full")
                    .until(() -> shop.api().get(Shop.ORDERS + "/" + tradeNo), reply -> reply.status() == 429);
            assertThat(refused.message()).contains("overloaded");

            sandbox.pay(payment, "wait", true).ok();
            shop.awaitWebhook("payment.paid", tradeNo);
            assertThat(paybridge
                            .sql()
                            .number("SELECT COUNT(called_back_at) FROM core_attempt WHERE trade_no = ?", tradeNo))
                    .isOne();
        } finally {
            for (Socket socket : slow) {
                socket.close();
            }
        }

        eventually("it serves again")
                .until(() -> shop.api().get(Shop.ORDERS + "/" + tradeNo).status() == 200);
    }

    private Socket orderWhoseBodyIsLate() throws IOException {
        URI gateway = URI.create(shop.api().baseUrl());
        String headers = shop.api().signedHeaders("POST", Shop.UNIFIED_ORDER, Map.of(), new byte[2]).entrySet().stream()
                .map(header -> header.getKey() + ": " + header.getValue() + "\r\n")
                .collect(Collectors.joining());
        Socket socket = new Socket(gateway.getHost(), gateway.getPort());
        socket.getOutputStream()
                .write(("POST " + Shop.UNIFIED_ORDER + " HTTP/1.1\r\nHost: gateway\r\nContent-Length: 2\r\n" + headers
                                + "\r\n")
                        .getBytes(StandardCharsets.UTF_8));
        return socket;
    }
}
