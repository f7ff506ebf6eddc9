package io.paybridge.platform.db;

import io.paybridge.platform.Outages;
import io.paybridge.platform.Traced;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Lets small writes from many threads share one commit, and those of one kind their statements. A caller returns only
 * after its write is committed. If a group fails, each of its writes runs again alone, so that a bad one fails only its
 * own caller.
 */
public final class GroupCommit {
    private static final int LARGEST_GROUP = 200;
    /** The time from one group's start to the next, in which writes gather. After a lull none waits. */
    private static final Duration PACE = Duration.ofMillis(25);
    /** So many do not wait out the pace: they may be all of a consumer's threads, and no more would come. */
    public static final int ENOUGH_FOR_A_GROUP = 32;

    private static final Work<Runnable> ANY = Work.each(Runnable::run);

    /** It must be quick, touch only the database, and bear being run again after a rollback. */
    public interface Work<T> {
        void doAll(List<Traced<T>> items);

        static <T> Work<T> each(Consumer<T> work) {
            return items -> items.forEach(item -> item.inTrace(work));
        }
    }

    private record Job<T>(Work<T> work, Traced<T> item, CompletableFuture<Void> done) {
        @SuppressWarnings("unchecked") // Jobs of one work have its type of item.
        void runWith(List<Job<?>> ofSameWork) {
            work.doAll(ofSameWork.stream().map(job -> (Traced<T>) job.item()).toList());
        }
    }

    private final Transactions transactions;
    private final BlockingQueue<Job<?>> waiting = new LinkedBlockingQueue<>();
    private final Thread committer;

    GroupCommit(Transactions transactions) {
        this.transactions = transactions;
        // A virtual thread would queue behind every request after each statement, and fall behind under load.
        committer = Thread.ofPlatform().name("group-commit").daemon().unstarted(this::commitInTurn);
        committer.start();
    }

    public void run(Runnable work) {
        run(ANY, work);
    }

    /** The items that wait with the same instance of the work are given to it together. */
    public <T> void run(Work<T> work, T item) {
        if (Transactions.active()) {
            throw new IllegalStateException("A grouped commit cannot join a transaction");
        }
        Job<T> job = new Job<>(work, Traced.here(item), new CompletableFuture<>());
        waiting.add(job);
        if (waiting.size() >= ENOUGH_FOR_A_GROUP) {
            LockSupport.unpark(committer);
        }
        try {
            job.done().join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private void commitInTurn() {
        try {
            while (true) {
                List<Job<?>> group = new ArrayList<>(List.of(waiting.take()));
                long next = System.nanoTime() + PACE.toNanos();
                waiting.drainTo(group, LARGEST_GROUP - 1);
                commit(group);
                while (waiting.size() < ENOUGH_FOR_A_GROUP && next - System.nanoTime() > 0) {
                    LockSupport.parkNanos(next - System.nanoTime());
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void commit(List<Job<?>> group) {
        try {
            transactions.run(() -> group.stream()
                    .collect(Collectors.groupingBy(Job::work, LinkedHashMap::new, Collectors.<Job<?>>toList()))
                    .values()
                    .forEach(jobs -> jobs.getFirst().runWith(jobs)));
            group.forEach(job -> job.done().complete(null));
        } catch (RuntimeException | Error e) {
            if (group.size() == 1 || Outages.isOutage(e)) {
                group.forEach(job -> job.done().completeExceptionally(e));
            } else {
                group.forEach(job -> commit(List.of(job)));
            }
        }
    }
}
