package io.paybridge.command.client;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;

/** Requests to one server, sent exactly as given. */
public record Http(String baseUrl) {
    private static final Duration TIMEOUT = Duration.ofMinutes(2);
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    /** The server did not answer. It may or may not have acted. */
    public static final class NoAnswer extends RuntimeException {
        NoAnswer(String request, Throwable cause) {
            super("No answer to " + request + " (" + cause + ")", cause);
        }
    }

    /** A body goes as JSON unless the headers name another Content-Type. */
    public Reply send(String method, String path, Map<String, String> headers, byte[] body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(baseUrl + path))
                .timeout(TIMEOUT)
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body));
        if (body.length > 0) {
            request.setHeader("Content-Type", "application/json");
        }
        headers.forEach(request::setHeader);
        String description = method + " " + baseUrl + path;
        try {
            HttpResponse<byte[]> response = CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
            return new Reply(description, response.statusCode(), response.headers(), response.body());
        } catch (IOException e) {
            throw new NoAnswer(description, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new NoAnswer(description, e);
        }
    }

    public boolean answers(String path) {
        try {
            return send("GET", path, Map.of(), new byte[0]).status() == 200;
        } catch (NoAnswer notYet) {
            return false;
        }
    }
}
