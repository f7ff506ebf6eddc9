package io.paybridge.platform;

import java.util.function.Consumer;
import java.util.function.Function;

/** A value that keeps its place in a trace while another thread works on it among others. */
public record Traced<T>(T value, Trace.Position trace) {
    public static <T> Traced<T> here(T value) {
        return new Traced<>(value, Trace.position());
    }

    public <R> Traced<R> map(Function<T, R> change) {
        return new Traced<>(change.apply(value), trace);
    }

    public void inTrace(Consumer<T> work) {
        trace.run(() -> work.accept(value));
    }
}
