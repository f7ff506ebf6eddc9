package io.paybridge.platform.web;

import io.paybridge.platform.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.converter.json.MappingJackson2HttpMessageConverter;

/** Writes JSON with its length, so that it goes out with its headers in one write and not in chunks. */
final class WholeJson extends MappingJackson2HttpMessageConverter {
    WholeJson() {
        super(Json.MAPPER);
    }

    @Override
    protected void writeInternal(Object value, @Nullable Type type, HttpOutputMessage message) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        super.writeInternal(value, type, new HttpOutputMessage() {
            @Override
            public OutputStream getBody() {
                return body;
            }

            @Override
            public HttpHeaders getHeaders() {
                return message.getHeaders();
            }
        });
        message.getHeaders().setContentLength(body.size());
        body.writeTo(message.getBody());
    }
}
