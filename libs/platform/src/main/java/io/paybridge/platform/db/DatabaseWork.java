package io.paybridge.platform.db;

import io.paybridge.contracts.api.Service;
import io.paybridge.platform.HostedServices;
import io.paybridge.platform.PlatformSettings;
import io.paybridge.platform.events.Outboxes;
import io.paybridge.platform.lease.JobScheduler;
import io.paybridge.platform.lease.Leases;
import io.paybridge.platform.lease.ScheduledJob;
import io.paybridge.platform.timer.Timers;
import java.time.Clock;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** The outbox, timers and leases that stand on a service's tables. */
@Configuration(proxyBeanMethods = false)
@Import({
    GroupCommit.class,
    Batches.class,
    Restores.class,
    Outboxes.class,
    Timers.class,
    Leases.class,
    JobScheduler.class
})
public class DatabaseWork {
    @Bean
    ScheduledJob eventRetention(HostedServices hosted, Outboxes outboxes, PlatformSettings settings, Clock clock) {
        PlatformSettings.Retention retention = settings.retention();
        List<Service> services = hosted.withDatabase();
        return ScheduledJob.every(
                services.getFirst(),
                "event-retention",
                retention.interval(),
                lease -> services.forEach(service -> Reach.unpaused(
                        () -> outboxes.of(service).forget(clock.instant().minus(retention.events()), lease::check))));
    }
}
