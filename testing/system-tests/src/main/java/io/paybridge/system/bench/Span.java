package io.paybridge.system.bench;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** What happened between two readings. A payment counts once it is both booked and heard of. */
record Span(Meter.Reading from, Meter.Reading to) {
    static Span over(List<Span> inOrder) {
        return new Span(inOrder.getFirst().from(), inOrder.getLast().to());
    }

    double paymentsPerSecond() {
        return completed() * 1e9 / (to.nanos() - from.nanos());
    }

    double perPayment(ToLongFunction<Meter.Reading> total) {
        return (double) (total.applyAsLong(to) - total.applyAsLong(from)) / completed();
    }

    double cpuMsPerPayment(Function<Meter.Reading, Duration> cpu) {
        return perPayment(reading -> cpu.apply(reading).toMillis());
    }

    double serverCpuMsPerPayment() {
        return cpuMsPerPayment(
                reading -> reading.servicesCpu().plus(reading.mysqlCpu()).plus(reading.brokerCpu()));
    }

    /** Paid, and not yet booked or heard of, at the end. */
    long backlog() {
        return Math.max(0, to.paid() - Math.min(to.heard(), to.booked()));
    }

    private long completed() {
        return Math.min(to.heard() - from.heard(), to.booked() - from.booked());
    }
}
