package io.paybridge.system.bench;

import com.fasterxml.jackson.databind.JsonNode;
import io.paybridge.command.client.Reply;
import io.paybridge.system.harness.Shop;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;

/** Payers who order, pay and wait for the merchant to hear of it, until they are stopped. */
final class Traffic implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration CALLBACK_RETRY = Duration.ofSeconds(1);
    /** Keeps a run against a stuck gateway bounded. */
    private static final int MOST_PAYERS = 20_000;

    final Latencies creates = new Latencies();
    final Latencies refusals = new Latencies();
    final Latencies webhooks = new Latencies();

    private final Purchases purchases;
    private final Arrivals arrivals;
    private final Tally tally;
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private volatile boolean running = true;

    /** What became of all payments so far. Refused means 429 or 503; failed is any other error. */
    record Tally(LongAdder paid, LongAdder heard, LongAdder refused, LongAdder callbacksRefused, LongAdder failed) {
        Tally() {
            this(new LongAdder(), new LongAdder(), new LongAdder(), new LongAdder(), new LongAdder());
        }
    }

    Traffic(Purchases purchases, Arrivals arrivals, Tally tally) {
        this.purchases = purchases;
        this.arrivals = arrivals;
        this.tally = tally;
    }

    /** Each payer starts again when the webhook has come, so that no backlog of webhooks can build up. */
    Traffic asFastAsPossible(int payers) {
        for (int payer = 0; payer < payers; payer++) {
            threads.execute(() -> {
                while (running) {
                    buy(System.nanoTime());
                }
            });
        }
        return this;
    }

    /** Payers come on time whether or not the gateway keeps up, and are timed from when they were due. */
    Traffic atRate(double perSecond) {
        Semaphore room = new Semaphore(MOST_PAYERS);
        long start = System.nanoTime();
        threads.execute(() -> {
            try (ExecutorService payers = Executors.newVirtualThreadPerTaskExecutor()) {
                for (long n = 0; running; n++) {
                    long due = start + (long) (n * 1e9 / perSecond);
                    LockSupport.parkNanos(due - System.nanoTime());
                    room.acquireUninterruptibly();
                    payers.execute(() -> {
                        buy(due);
                        room.release();
                    });
                }
            }
        });
        return this;
    }

    private void buy(long due) {
        try {
            Shop shop = purchases.shops().get();
            Reply reply = purchases.order().apply(shop);
            if (reply.status() == 429 || reply.status() == 503) {
                refusals.add(due, System.nanoTime());
                tally.refused().increment();
                return;
            }
            JsonNode payment = reply.data();
            creates.add(due, System.nanoTime());
            pay(shop, payment);
        } catch (RuntimeException | ExecutionException | TimeoutException e) {
            if (tally.failed().sum() == 0) {
                System.err.println("The first failure: " + e);
            }
            tally.failed().increment();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void pay(Shop shop, JsonNode payment) throws InterruptedException, ExecutionException, TimeoutException {
        CompletableFuture<Long> arrival = arrivals.expect(Shop.tradeNo(payment));
        long paidAt = System.nanoTime();
        while (!purchases.payer().test(shop, payment)) {
            if (System.nanoTime() - paidAt > PATIENCE.toNanos()) {
                throw new TimeoutException("The payment of " + Shop.tradeNo(payment) + " is never taken");
            }
            tally.callbacksRefused().increment();
            Thread.sleep(CALLBACK_RETRY);
        }
        tally.paid().increment();
        webhooks.add(paidAt, arrival.get(PATIENCE.toSeconds(), TimeUnit.SECONDS));
        tally.heard().increment();
    }

    /** Waits for the payers who are under way. */
    @Override
    public void close() {
        running = false;
        threads.close();
    }
}
