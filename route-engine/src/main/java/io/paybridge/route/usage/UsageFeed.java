package io.paybridge.route.usage;

import io.paybridge.contracts.api.Service;
import io.paybridge.contracts.event.PaymentFact;
import io.paybridge.contracts.event.Topic;
import io.paybridge.platform.Background;
import io.paybridge.platform.events.Subscription;
import io.paybridge.platform.lease.ScheduledJob;
import io.paybridge.route.RouteSettings;
import io.paybridge.route.account.RoutingTables;
import java.time.LocalTime;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Keeps {@link DailyUsage} up to date. */
@Configuration(proxyBeanMethods = false)
class UsageFeed {
    private final DailyUsage usage;
    private final RoutingTables tables;

    UsageFeed(DailyUsage usage, RoutingTables tables, Background background, RouteSettings settings) {
        this.usage = usage;
        this.tables = tables;
        background.every(
                "Reading daily usage",
                settings.usageRefresh(),
                () -> usage.refresh(account -> tables.current().hasDailyLimit(account)));
    }

    @Bean
    Subscription<PaymentFact> routePayments() {
        return Subscription.inGroups(
                Service.ROUTE,
                Topic.PAYMENTS,
                PaymentFact.class,
                events -> usage.record(
                        events.stream().map(event -> event.value().data()).toList()));
    }

    @Bean
    ScheduledJob routeUsagePruning() {
        return ScheduledJob.dailyAt(
                Service.ROUTE,
                "prune-usage",
                LocalTime.of(4, 0),
                lease -> tables.current().accounts().keySet().forEach(usage::prune));
    }
}
