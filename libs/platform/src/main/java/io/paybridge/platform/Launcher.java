package io.paybridge.platform;

import io.paybridge.contracts.api.Service;
import io.paybridge.platform.db.DatabaseConfiguration;
import io.paybridge.platform.db.DatabaseWork;
import io.paybridge.platform.events.BrokerAccess;
import io.paybridge.platform.internal.InternalClients;
import io.paybridge.platform.start.SettingsCheck;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.FullyQualifiedAnnotationBeanNameGenerator;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.io.support.PropertiesLoaderUtils;

/** Starts one or several services in this JVM. */
public final class Launcher {
    private Launcher() {}

    /** @param services classes marked {@link PayBridgeService} */
    public static ConfigurableApplicationContext run(String[] args, Class<?>... services) {
        HostedServices hosted = new HostedServices(Arrays.stream(services)
                .map(root -> Objects.requireNonNull(root.getAnnotation(PayBridgeService.class))
                        .value())
                .collect(Collectors.toUnmodifiableSet()));
        SpringApplication application = new SpringApplication(services);
        application.addPrimarySources(List.of(PlatformConfiguration.class));
        if (!hosted.withDatabase().isEmpty()) {
            application.addPrimarySources(List.of(DatabaseConfiguration.class, DatabaseWork.class));
        }
        application.setBeanNameGenerator(FullyQualifiedAnnotationBeanNameGenerator.INSTANCE);
        Properties defaults = defaults();
        defaults.setProperty("spring.application.name", hosted.name());
        application.setDefaultProperties(defaults);
        application.addInitializers(context -> {
            SettingsCheck.require(context.getEnvironment(), hosted);
            context.getBeanFactory().registerSingleton("hostedServices", hosted);
            InternalClients.register((GenericApplicationContext) context, hosted);
        });
        keepRocketMqOutOfHome();
        return application.run(args);
    }

    /** For a command: the services' settings and these beans, with no server, consumer or job. */
    public static ConfigurableApplicationContext tool(Set<Service> tablesOf, Class<?>... beans) {
        SpringApplication application = new SpringApplication(beans);
        application.addPrimarySources(List.of(ToolConfiguration.class));
        if (!tablesOf.isEmpty()) {
            application.addPrimarySources(List.of(DatabaseConfiguration.class));
        }
        application.setWebApplicationType(WebApplicationType.NONE);
        application.setLogStartupInfo(false);
        application.setDefaultProperties(defaults());
        application.addInitializers(
                context -> context.getBeanFactory().registerSingleton("hostedServices", new HostedServices(tablesOf)));
        keepRocketMqOutOfHome();
        // The command explains a failure itself.
        return application.run("--logging.level.root=off", "--logging.level.io.paybridge=off");
    }

    @EnableConfigurationProperties({PlatformSettings.class, BrokerAccess.class})
    static class ToolConfiguration {
        @Bean
        Clock clock() {
            return new PlatformConfiguration().clock();
        }
    }

    private static void keepRocketMqOutOfHome() {
        Properties system = System.getProperties();
        system.putIfAbsent("rmq.logback.configurationFile", "rocketmq-client-log.xml");
        system.putIfAbsent(
                "rocketmq.client.localOffsetStoreDir",
                Path.of(system.getProperty("java.io.tmpdir"), "paybridge-offsets-" + system.getProperty("user.name"))
                        .toString());
    }

    private static Properties defaults() {
        try {
            return PropertiesLoaderUtils.loadAllProperties("paybridge-defaults.properties");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
