package io.paybridge.ledger;

import io.paybridge.contracts.api.Service;
import io.paybridge.contracts.event.BookFact;
import io.paybridge.contracts.event.PaymentFact;
import io.paybridge.contracts.event.Topic;
import io.paybridge.ledger.close.DayClose;
import io.paybridge.ledger.journal.Journal;
import io.paybridge.ledger.posting.PostingRules;
import io.paybridge.platform.Launcher;
import io.paybridge.platform.PayBridgeService;
import io.paybridge.platform.Traced;
import io.paybridge.platform.events.Subscription;
import io.paybridge.platform.lease.ScheduledJob;
import java.time.LocalTime;
import org.springframework.context.annotation.Bean;

/** The double-entry journal, with its balances and statements. */
@PayBridgeService(Service.LEDGER)
public class LedgerService {
    public static void main(String[] args) {
        Launcher.run(args, LedgerService.class);
    }

    @Bean
    Subscription<PaymentFact> ledgerPayments(Journal journal) {
        return Subscription.inGroups(
                Service.LEDGER,
                Topic.PAYMENTS,
                PaymentFact.class,
                events -> journal.book(events.stream()
                        .map(Traced::value)
                        .flatMap(event -> PostingRules.of(event.data(), event.occurredAt()).stream())
                        .toList()));
    }

    @Bean
    Subscription<BookFact> ledgerBooks(Journal journal) {
        return Subscription.committing(
                Service.LEDGER, Topic.BOOKS, BookFact.class, event -> journal.book(PostingRules.of(event.data())));
    }

    /** Reads stay quick only while days get closed, so that does not wait for a person. */
    @Bean
    ScheduledJob ledgerDayClose(DayClose days, LedgerSettings settings) {
        return ScheduledJob.dailyAt(
                Service.LEDGER,
                "close-days",
                LocalTime.of(1, 0),
                lease -> days.closeThrough(days.today().minusDays(settings.openDays() + 1L)));
    }
}
