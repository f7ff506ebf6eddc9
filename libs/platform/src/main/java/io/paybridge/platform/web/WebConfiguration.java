package io.paybridge.platform.web;

import io.paybridge.platform.Json;
import io.paybridge.platform.file.SpooledResources;
import io.paybridge.platform.internal.InternalServer;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.format.FormatterRegistry;
import org.springframework.http.MediaType;
import org.springframework.http.converter.ByteArrayHttpMessageConverter;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** The HTTP conventions that all services share. */
@Configuration(proxyBeanMethods = false)
@Import({Envelopes.class, Errors.class, InternalServer.class, ConsolePort.class, RequestTelemetry.class, Drain.class})
public class WebConfiguration implements WebMvcConfigurer {

    public static List<HttpMessageConverter<?>> converters() {
        return List.of(new ByteArrayHttpMessageConverter(), new SpooledResources(), new WholeJson());
    }

    @Override
    public void configureMessageConverters(List<HttpMessageConverter<?>> converters) {
        converters.addAll(converters());
    }

    @Override
    public void configureContentNegotiation(ContentNegotiationConfigurer negotiation) {
        // A 406 would come only after the request had taken effect.
        negotiation.ignoreAcceptHeader(true).defaultContentType(MediaType.APPLICATION_JSON, MediaType.ALL);
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(new JsonBodyResolver());
    }

    @Override
    public void addFormatters(FormatterRegistry formatters) {
        // An offset's plus sign, left unescaped in a query, arrives as a space.
        formatters.addConverter(
                String.class, Instant.class, text -> Json.MAPPER.convertValue(text.replace(' ', '+'), Instant.class));
        formatters.addConverter(String.class, LocalDate.class, WebConfiguration::day);
    }

    private static LocalDate day(String text) {
        if (text.length() != "2026-01-31".length() || text.charAt(0) == '0' || text.charAt(0) == '9') {
            throw new IllegalArgumentException("no column holds this year");
        }
        return LocalDate.parse(text);
    }
}
