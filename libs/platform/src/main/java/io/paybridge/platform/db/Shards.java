package io.paybridge.platform.db;

import io.paybridge.contracts.id.Slot;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** The tables as the services see them, whether payment-core's are in one database or spread over several. */
public interface Shards extends AutoCloseable {
    DataSource dataSource();

    /** The same tables, for a transaction manager. */
    default DataSource forTransactions() {
        return dataSource();
    }

    /** Whether one transaction can change rows of both slots. */
    boolean together(Slot one, Slot other);

    @Override
    void close();

    /** One database, migrated, with its read replica if it has one. */
    record Shard(
            String name,
            String url,
            DataSource primary,
            @Nullable DataSource replica) {}

    /** Provided by libs/shards, which is on the class path only when there are shard settings. */
    interface Library {
        /**
         * @param common the main database, for the tables that are not spread
         * @param directory the main database again, for reading where the slots are while holding other connections
         */
        Shards open(DataSource common, DataSource directory, List<Shard> shards);
    }
}
