package io.paybridge.platform.db;

import com.zaxxer.hikari.HikariDataSource;
import io.paybridge.contracts.api.Service;
import io.paybridge.contracts.id.Slot;
import io.paybridge.contracts.shard.Sharding;
import io.paybridge.platform.HostedServices;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.jdbc.DataSourceProperties;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.jdbc.DataSourceBuilder;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.JdbcTemplate;

/** Opens and migrates the databases that {@code paybridge.shards} names. */
final class ShardDatabases implements AutoCloseable {
    private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9]{0,31}");

    /** A user or password that is left out is the main database's. */
    record Settings(
            @Nullable String url,
            @Nullable String username,
            @Nullable String password,
            @Nullable String replicaUrl) {
        @Override
        public String toString() {
            return "Settings";
        }
    }

    private record OneDatabase(Pools dataSource) implements Shards {
        @Override
        public DataSource forTransactions() {
            return dataSource.forTransactions();
        }

        @Override
        public boolean together(Slot one, Slot other) {
            return true;
        }

        @Override
        public void close() {}
    }

    private final DataSourceProperties main;
    private final Environment environment;
    private final List<Pools> opened = new ArrayList<>();

    ShardDatabases(DataSourceProperties main, Environment environment) {
        this.main = main;
        this.environment = environment;
    }

    /** @param common the main database, migrated */
    Shards open(Pools common, HostedServices hosted) {
        if (!hosted.hosts(Service.CORE)) {
            return new OneDatabase(common);
        }
        Map<String, Settings> all = new TreeMap<>(Binder.get(environment)
                .bind("paybridge.shards", Bindable.mapOf(String.class, Settings.class))
                .orElse(Map.of()));
        if (all.isEmpty()) {
            requireAllSlotsIn(common);
            return new OneDatabase(common);
        }
        all.forEach(ShardDatabases::check);
        Shards.Library library = ServiceLoader.load(Shards.Library.class)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "paybridge.shards is set, but the jars of libs/shards are not on the class path"));
        Settings ofMain = new Settings(null, null, null, null);
        all.putIfAbsent(Sharding.MAIN, ofMain);
        List<Shards.Shard> shards = new ArrayList<>();
        all.forEach((name, settings) -> shards.add(shard(name, settings)));
        return library.open(common, pools("places", main.determineUrl(), ofMain), shards);
    }

    private Shards.Shard shard(String name, Settings settings) {
        String url = Objects.requireNonNullElseGet(settings.url(), main::determineUrl);
        Pools primary = pools(name, url, settings);
        if (!name.equals(Sharding.MAIN)) {
            DatabaseConfiguration.migrate(primary, Service.CORE);
        }
        return new Shards.Shard(
                name,
                url,
                primary,
                settings.replicaUrl() == null ? null : pools(name + "-replica", settings.replicaUrl(), settings));
    }

    List<Pools> pools() {
        return List.copyOf(opened);
    }

    private Pools pools(String name, String url, Settings settings) {
        DataSourceBuilder<HikariDataSource> builder =
                main.initializeDataSourceBuilder().type(HikariDataSource.class).url(url);
        if (settings.username() != null) {
            builder.username(settings.username());
        }
        if (settings.password() != null) {
            builder.password(settings.password());
        }
        HikariDataSource requests = builder.build();
        Binder.get(environment).bind("spring.datasource.hikari", Bindable.ofInstance(requests));
        opened.add(new Pools(name + "-", requests));
        return opened.getLast();
    }

    private static void check(String name, Settings settings) {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalStateException("A shard's name is up to 32 small letters and digits, not " + name);
        }
        boolean isMain = name.equals(Sharding.MAIN);
        if (isMain && (settings.url() != null || settings.username() != null || settings.password() != null)) {
            throw new IllegalStateException(
                    "paybridge.shards.main takes only replica-url; the rest is spring.datasource");
        }
        if (!isMain && settings.url() == null) {
            throw new IllegalStateException("Set paybridge.shards." + name + ".url");
        }
    }

    private static void requireAllSlotsIn(DataSource common) {
        List<String> others = new JdbcTemplate(common)
                .queryForList(
                        "SELECT DISTINCT COALESCE(NULLIF(shard, ?), copy_on) AS other FROM core_slot_place"
                                + " HAVING other IS NOT NULL",
                        String.class,
                        Sharding.MAIN);
        if (!others.isEmpty()) {
            throw new IllegalStateException("Some slots are on the shards " + others + ". Set paybridge.shards");
        }
    }

    @Override
    public void close() {
        opened.forEach(Pools::close);
    }
}
