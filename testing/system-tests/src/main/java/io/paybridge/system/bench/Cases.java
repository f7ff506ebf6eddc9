package io.paybridge.system.bench;

import io.paybridge.system.console.StoredPayments;
import io.paybridge.system.harness.Shop;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** What is measured on a warm instance. */
record Cases(Rig rig, Figures figures) {
    private static final Duration ROUND = Duration.ofSeconds(20);
    private static final int ROUNDS = 3;
    private static final Duration SLOW_CHANNEL = Duration.ofMillis(200);
    private static final int SOAK_MINUTES = 20;
    /** Until the nonces of earlier, faster traffic have expired, their going would hide a leak. */
    private static final int SETTLING_MINUTES = 7;

    /** Gives the payments a second. Each round is followed by the floor's, since a shared machine's speed drifts. */
    double main() {
        Floor floor = new Floor(rig.paybridge.instance().database(), rig.rsa);
        List<Span> rounds = new ArrayList<>();
        DoubleSummaryStatistics floors = new DoubleSummaryStatistics();
        while (rounds.size() < ROUNDS) {
            rounds.add(rig.saturate(rig.market.alipayApp(), Rig.PAYERS, ROUND));
            floors.accept(floor.perSecond());
        }
        DoubleSummaryStatistics rate = over(rounds, Span::paymentsPerSecond);
        figures.add("payments_per_second", rate.getAverage());
        figures.add("slowest_round_per_second", rate.getMin());
        figures.add("fastest_round_per_second", rate.getMax());
        figures.add("floor_per_second", floors.getAverage());
        figures.add("share_of_floor", rate.getAverage() / floors.getAverage());
        figures.add("backlog", rounds.stream().mapToLong(Span::backlog).max().orElseThrow());
        addMean("server_cpu_ms_per_payment", rounds, Span::serverCpuMsPerPayment);
        addMean("services_cpu_ms_per_payment", rounds, round -> round.cpuMsPerPayment(Meter.Reading::servicesCpu));
        addMean("mysql_cpu_ms_per_payment", rounds, round -> round.cpuMsPerPayment(Meter.Reading::mysqlCpu));
        addMean("broker_cpu_ms_per_payment", rounds, round -> round.cpuMsPerPayment(Meter.Reading::brokerCpu));
        addMean("statements_per_payment", rounds, round -> round.perPayment(Meter.Reading::statements));
        addMean("commits_per_payment", rounds, round -> round.perPayment(Meter.Reading::commits));
        figures.add("resident_mb", rounds.getLast().to().residentMb());
        return rate.getAverage();
    }

    private void addMean(String name, List<Span> rounds, ToDoubleFunction<Span> figure) {
        figures.add(name, over(rounds, figure).getAverage());
    }

    private static DoubleSummaryStatistics over(List<Span> rounds, ToDoubleFunction<Span> figure) {
        return rounds.stream().mapToDouble(figure).summaryStatistics();
    }

    void latency(double capacity) {
        // The first pass lets the timers of the saturated run go by.
        atRate(capacity / 2, Duration.ZERO);
        Traffic half = atRate(capacity / 2, ROUND);
        figures.add("create", half.creates);
        figures.add("callback_to_webhook", half.webhooks);
    }

    void slowChannel() {
        // Payers who wait for the channel add no load, so there must be more of them.
        int payers = Rig.PAYERS * 2;
        rig.saturate(rig.market.wechatNative(Duration.ZERO), payers, ROUND.multipliedBy(2));
        double slow = rig.saturate(rig.market.wechatNative(SLOW_CHANNEL), payers, ROUND)
                .paymentsPerSecond();
        double fast = rig.saturate(rig.market.wechatNative(Duration.ZERO), payers, ROUND)
                .paymentsPerSecond();
        figures.add("fast_channel_per_second", fast);
        figures.add("slow_channel_per_second", slow);
    }

    void dominantMerchant() {
        figures.add(
                "dominant_merchant_per_second",
                rig.saturate(rig.market.alipayApp(0.8), Rig.PAYERS, ROUND).paymentsPerSecond());
    }

    /** Old payments, with no postings or deliveries, make up the number. */
    void stored() {
        measureWithStored("stored_few", 100_000);
        measureWithStored("stored_many", 1_000_000);
    }

    private void measureWithStored(String name, int wanted) {
        Shop shop = rig.market.shops().getFirst();
        int lacking = (int) Math.max(0, wanted - rig.tally.paid().sum());
        var stored = new StoredPayments(rig.paybridge.sql(), shop, shop.wechat().code(), lacking);
        stored.delete();
        stored.store(Instant.parse("2020-01-01T00:00:00Z"), Duration.ofDays(30));
        figures.add(name, rig.paybridge.sql().number("SELECT COUNT(*) FROM core_payment"));
        // The first round lets MySQL finish writing what was loaded.
        Span span = Span.over(rig.saturate(rig.market.alipayApp(), Rig.PAYERS, ROUNDS + 1, ROUND)
                .subList(1, ROUNDS + 1));
        figures.add(name + "_per_second", span.paymentsPerSecond());
        figures.add(name + "_mysql_cpu_ms_per_payment", span.cpuMsPerPayment(Meter.Reading::mysqlCpu));
    }

    void overload(double capacity) {
        long refusedBefore = rig.tally.refused().sum();
        Traffic twice = rig.traffic(rig.market.alipayApp());
        try (Traffic ignored = twice.atRate(capacity * 2)) {
            Span span = rig.spans(1, ROUND).getFirst();
            figures.add("overload_per_second", span.paymentsPerSecond());
            figures.add("overload_backlog", span.backlog());
        }
        figures.add("overload_refused", rig.tally.refused().sum() - refusedBefore);
        figures.add("overload_refusal", twice.refusals);
        atRate(capacity / 2, Duration.ZERO);
        figures.add("after_overload_create", atRate(capacity / 2, ROUND.dividedBy(2)).creates);
    }

    void soak(double capacity) {
        long refusedBefore = rig.tally.refused().sum();
        List<Span> minutes = new ArrayList<>();
        try (Traffic ignored = rig.traffic(rig.market.alipayApp()).atRate(capacity / 2)) {
            minutes.addAll(rig.spans(SETTLING_MINUTES, Duration.ofMinutes(1)));
            long heapBefore = rig.meter.liveHeapMb();
            minutes.addAll(rig.spans(SOAK_MINUTES - SETTLING_MINUTES, Duration.ofMinutes(1)));
            figures.add("soak_live_heap_mb", heapBefore);
            figures.add("soak_heap_growth_mb", rig.meter.liveHeapMb() - heapBefore);
        }
        Span all = Span.over(minutes);
        Meter.Reading settled = minutes.get(SETTLING_MINUTES - 1).to();
        figures.add("soak_per_second", all.paymentsPerSecond());
        figures.add("soak_backlog", all.backlog());
        figures.add("soak_refused", rig.tally.refused().sum() - refusedBefore);
        figures.add(
                "soak_most_resident_mb",
                minutes.stream()
                        .mapToLong(minute -> minute.to().residentMb())
                        .max()
                        .orElseThrow());
        figures.add("soak_resident_growth_mb", all.to().residentMb() - settled.residentMb());
        figures.add("soak_thread_growth", all.to().threads() - settled.threads());
        figures.add("soak_connection_growth", all.to().connections() - settled.connections());
    }

    private Traffic atRate(double perSecond, Duration duration) {
        try (Traffic traffic = rig.traffic(rig.market.alipayApp()).atRate(perSecond)) {
            rig.spans(1, duration);
            return traffic;
        }
    }
}
