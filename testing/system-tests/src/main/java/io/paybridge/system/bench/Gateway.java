package io.paybridge.system.bench;

import io.paybridge.command.client.Reply;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpHeaders;
import java.util.Map;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.io.entity.ByteArrayEntity;
import org.apache.hc.core5.http.io.entity.EntityUtils;
import org.apache.hc.core5.http.message.BasicClassicHttpRequest;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;

/** The driver's way to the gateway. It shares the gateway's cores, and this client takes less of them than the JDK's. */
final class Gateway {
    private static final HttpHeaders UNREAD = HttpHeaders.of(Map.of(), (name, value) -> true);

    private final HttpHost host;
    private final CloseableHttpClient client =
            HttpClients.createMinimal(PoolingHttpClientConnectionManagerBuilder.create()
                    .setMaxConnTotal(Integer.MAX_VALUE)
                    .setMaxConnPerRoute(Integer.MAX_VALUE)
                    .setDefaultConnectionConfig(ConnectionConfig.custom()
                            .setSocketTimeout(Timeout.ofMinutes(1))
                            .setValidateAfterInactivity(TimeValue.ofSeconds(10))
                            .build())
                    .build());

    Gateway(String url) {
        host = HttpHost.create(URI.create(url));
    }

    Reply post(String path, Map<String, String> headers, ContentType type, byte[] body) {
        var request = new BasicClassicHttpRequest("POST", host, path);
        headers.forEach(request::addHeader);
        request.setEntity(new ByteArrayEntity(body, type));
        try {
            return client.execute(
                    host,
                    request,
                    response -> new Reply(
                            "POST " + path, response.getCode(), UNREAD, EntityUtils.toByteArray(response.getEntity())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
