package io.paybridge.notify.delivery;

import io.paybridge.contracts.id.TradeNo;
import io.paybridge.contracts.notify.Audience;
import io.paybridge.contracts.notify.DeliveryApi;
import io.paybridge.contracts.notify.DeliveryStatus;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;
import org.jspecify.annotations.Nullable;

@Mapper
interface DeliveryMapper {
    /** Lists show no bodies, so they read none. */
    String WITHOUT_BODY = """
            SELECT id, message_id, audience, recipient, type, reference, url, '' AS body, trace_id, created_at,
                   status, try_count, queued_at, failures, due_at
            FROM notify_delivery
            """;

    String SAME_SCHEDULE = " WHERE message_id = #{tried.messageId} AND queued_at = #{tried.queuedAt}";
    String UNCHANGED = SAME_SCHEDULE + " AND status = 'PENDING' AND failures = #{tried.failures}";

    @Insert("""
            INSERT INTO notify_delivery (message_id, audience, recipient, type, reference, url, body, trace_id,
                                         created_at, status, try_count, queued_at, failures, due_at)
            VALUES (#{messageId}, #{audience}, #{recipient}, #{type}, #{reference}, #{url}, #{body}, #{traceId},
                    #{createdAt}, #{status}, #{tryCount}, #{queuedAt}, #{failures}, #{dueAt})
            """)
    void insert(Delivery delivery);

    @Select("SELECT * FROM notify_delivery WHERE message_id = #{messageId}")
    Optional<Delivery> find(String messageId);

    @Update("UPDATE notify_delivery SET status = 'DELIVERED', due_at = NULL, try_count = try_count + 1" + SAME_SCHEDULE)
    void delivered(@Param("tried") Delivery tried);

    @Update("UPDATE notify_delivery SET status = #{status}, due_at = #{dueAt}, failures = failures + 1,"
            + " try_count = try_count + 1" + UNCHANGED)
    boolean failed(Delivery tried, DeliveryStatus status, @Nullable Instant dueAt);

    @Update("UPDATE notify_delivery SET try_count = try_count + 1 WHERE message_id = #{messageId}")
    void countTry(String messageId);

    @Update("UPDATE notify_delivery SET due_at = #{dueAt}" + UNCHANGED)
    boolean postpone(Delivery tried, Instant dueAt);

    @Update("""
            <script>
            UPDATE notify_delivery SET status = 'PENDING', failures = 0, queued_at = #{now}, due_at = #{now}
            WHERE id IN <foreach collection="ids" item="id" open="(" separator="," close=")">#{id}</foreach>
            </script>
            """)
    void requeue(List<Long> ids, Instant now);

    @Update("""
            UPDATE notify_delivery SET status = 'CANCELLED', due_at = NULL
            WHERE reference = #{reference} AND audience = #{audience} AND status = 'PENDING'
            """)
    void cancelAbout(Audience audience, String reference);

    @Update("""
            UPDATE notify_delivery SET status = 'CANCELLED', due_at = NULL
            WHERE recipient = #{recipient} AND audience = #{audience} AND status = 'PENDING'
            """)
    void cancelFor(Audience audience, String recipient);

    @Select("<script>" + WITHOUT_BODY + """
            WHERE id &lt; #{before}
            <if test="filter.audience != null">AND audience = #{filter.audience}</if>
            <if test="filter.recipient != null">AND recipient = #{filter.recipient}</if>
            <if test="filter.amongApps != null">
              AND recipient IN (NULL<foreach collection="filter.amongApps" item="app">, #{app}</foreach>)
            </if>
            <if test="filter.reference != null">AND reference = #{filter.reference}</if>
            <if test="filter.status != null">AND status = #{filter.status}</if>
            <if test="filter.createdFrom != null">AND created_at >= #{filter.createdFrom}</if>
            <if test="filter.createdTo != null">AND created_at &lt; #{filter.createdTo}</if>
            ORDER BY id DESC LIMIT #{limit}
            </script>
            """)
    List<Delivery> search(DeliveryApi.Filter filter, long before, int limit);

    @Select("<script>" + WITHOUT_BODY + """
            WHERE audience = 'APP' AND reference IN
            <foreach collection="tradeNos" item="tradeNo" open="(" separator="," close=")">#{tradeNo}</foreach>
            </script>
            """)
    List<Delivery> about(@Param("tradeNos") List<TradeNo> tradeNos);

    @Insert("""
            INSERT INTO notify_try (message_id, sent_at, duration_ms, acknowledged, http_status, response)
            VALUES (#{messageId}, #{made.sentAt}, #{made.durationMs}, #{made.acknowledged}, #{made.httpStatus},
                    #{made.response})
            """)
    void insertTry(String messageId, DeliveryApi.Try made);

    @Select("""
            SELECT sent_at, duration_ms, acknowledged, http_status, response
            FROM notify_try WHERE message_id = #{messageId} ORDER BY id
            """)
    List<DeliveryApi.Try> tries(String messageId);
}
