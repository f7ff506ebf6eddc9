package io.paybridge.ledger.journal;

import com.baomidou.mybatisplus.core.conditions.query.QueryWrapper;
import io.paybridge.contracts.api.Page;
import io.paybridge.contracts.api.PageRequest;
import io.paybridge.contracts.id.TradeNo;
import io.paybridge.contracts.ledger.LedgerAccount;
import io.paybridge.contracts.ledger.LedgerApi;
import io.paybridge.contracts.ledger.PostingKind;
import io.paybridge.contracts.ledger.PostingView;
import io.paybridge.contracts.time.BusinessTime;
import io.paybridge.ledger.posting.Posting;
import io.paybridge.platform.db.Batches;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The postings: the one way to add one, and the ways to look them up. */
@Component
public class Journal {
    private static final Comparator<PostingRow> NEWEST_FIRST = Comparator.comparing(PostingRow::bookingDate)
            .thenComparingLong(PostingRow::id)
            .reversed();

    private final PostingMapper postings;
    private final PrepaidTotals prepaid;
    private final Batches batches;
    private final Clock clock;

    Journal(PostingMapper postings, PrepaidTotals prepaid, Batches batches, Clock clock) {
        this.batches = batches;
        this.prepaid = prepaid;
        this.postings = postings;
        this.clock = clock;
    }

    /**
     * Books a posting unless its fact is booked already. Call it in a transaction.
     *
     * @throws ApiException if it would overdraw a prepaid balance
     */
    public void book(Posting posting) {
        book(List.of(posting));
    }

    public void book(List<Posting> all) {
        if (all.isEmpty()) {
            return;
        }
        Instant now = clock.instant();
        LocalDate openDay = postings.holdOpenDay();
        batches.insertNew(PostingMapper.class, all, (mapper, posting) -> {
                    // A channel's clock may run ahead of ours.
                    LocalDate day = BookingDates.earlier(posting.day(), BusinessTime.dayOf(now));
                    mapper.append(posting, BookingDates.later(openDay, day), now);
                })
                .forEach(prepaid::follow);
    }

    /** Until this transaction ends, keeps out other work that reads the books and then writes. Events go on. */
    public void takeDesk() {
        postings.lockDesk();
    }

    public Optional<PostingView> find(long id) {
        return Optional.ofNullable(postings.selectById(id)).map(PostingRow::view);
    }

    public Optional<PostingView> find(PostingKind kind, String reference, boolean reversal) {
        return list(query().eq("kind", kind).eq("reference", reference).eq("reversal", reversal)).stream()
                .findFirst();
    }

    public List<PostingView> of(List<TradeNo> tradeNos) {
        return tradeNos.isEmpty()
                ? List.of()
                : list(query().in("trade_no", tradeNos).orderByAsc("id"));
    }

    /** Ids rise with the time of booking, so the walk ends at the first page that is wholly too old. */
    public Page<PostingView> walk(@Nullable Instant since, PageRequest page) {
        Page<PostingView> all = page(
                list(query().lt("id", page.numericCursorOr(Long.MAX_VALUE))
                        .orderByDesc("id")
                        .last("LIMIT " + page.fetchSize())),
                page);
        List<PostingView> recent = all.items().stream()
                .filter(posting -> since == null || !posting.bookedAt().isBefore(since))
                .toList();
        return new Page<>(recent, recent.isEmpty() ? null : all.nextCursor());
    }

    public Page<PostingView> entries(LedgerApi.EntryQuery request) {
        LocalDate from = BookingDates.checked("from", request.from(), BookingDates.FIRST);
        LocalDate to = BookingDates.checked("to", request.to(), BookingDates.LAST);
        BookingDates.checkOrder(from, to);
        PageRequest page = request.page();
        PostingView last =
                page.cursor() == null ? null : find(page.numericCursorOr(0)).orElseThrow(PageRequest::badCursor);
        Supplier<QueryWrapper<PostingRow>> base = () -> {
            QueryWrapper<PostingRow> query = query().between("booking_date", from, to);
            if (last != null) {
                query.apply("(booking_date < {0} OR (booking_date = {0} AND id < {1}))", last.bookingDate(), last.id());
            }
            return query.eq(request.tradeNo() != null, "trade_no", request.tradeNo())
                    .orderByDesc("booking_date", "id")
                    .last("LIMIT " + page.fetchSize());
        };
        LedgerAccount account = request.account();
        // One query for each side, since an OR could not be read in order from an index.
        Stream<QueryWrapper<PostingRow>> queries = account == null
                ? Stream.of(base.get())
                : Stream.of("debit", "credit")
                        .map(side ->
                                base.get().eq(side + "_kind", account.kind()).eq(side + "_holder", account.holder()));
        return page(
                queries.flatMap(query -> postings.selectList(query).stream())
                        .sorted(NEWEST_FIRST)
                        .map(PostingRow::view)
                        .toList(),
                page);
    }

    private static Page<PostingView> page(List<PostingView> fetched, PageRequest page) {
        return Page.of(fetched, page, posting -> Long.toString(posting.id()));
    }

    private static QueryWrapper<PostingRow> query() {
        return new QueryWrapper<>();
    }

    private List<PostingView> list(QueryWrapper<PostingRow> query) {
        return postings.selectList(query).stream().map(PostingRow::view).toList();
    }
}
