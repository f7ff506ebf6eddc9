package io.paybridge.ledger.journal;

import com.baomidou.mybatisplus.core.mapper.BaseMapper;
import io.paybridge.ledger.posting.Posting;
import java.time.Instant;
import java.time.LocalDate;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;

@Mapper
interface PostingMapper extends BaseMapper<PostingRow> {

    /** The shared lock lasts until the commit, so the day cannot close in between. */
    @Select("SELECT open_day FROM ledger_calendar WHERE id = 1 LOCK IN SHARE MODE")
    LocalDate holdOpenDay();

    @Insert("""
            INSERT INTO ledger_posting (kind, reference, reversal, debit_kind, debit_holder, credit_kind, credit_holder,
                amount, currency, booked_at, trade_no, memo, booking_date)
            VALUES (#{p.kind}, #{p.reference}, #{p.reversal}, #{p.debit.kind}, #{p.debit.holder}, #{p.credit.kind},
                #{p.credit.holder}, #{p.amount}, #{p.currency}, #{now}, #{p.tradeNo}, #{p.memo}, #{day})
            """)
    void append(@Param("p") Posting posting, @Param("day") LocalDate day, @Param("now") Instant now);

    @Select("SELECT id FROM ledger_desk WHERE id = 1 FOR UPDATE")
    int lockDesk();
}
