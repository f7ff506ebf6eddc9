package io.paybridge.route.usage;

import io.paybridge.contracts.id.AttemptNo;
import io.paybridge.contracts.id.ChannelCode;
import io.paybridge.contracts.money.Money;
import java.time.LocalDate;
import java.util.List;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.jspecify.annotations.Nullable;

@Mapper
interface UsageMapper {

    /** Either the account's total, with no attempt, or one attempt that the table knows. */
    record Line(@Nullable AttemptNo attemptNo, Money amount) {}

    @Insert("""
            INSERT INTO route_usage (attempt_no, channel_code, stage, business_day, amount)
            VALUES (#{attemptNo}, #{channelCode}, #{stage}, #{day}, #{amount})
            ON DUPLICATE KEY UPDATE
                business_day = IF(stage < VALUES(stage), VALUES(business_day), business_day),
                stage = GREATEST(stage, VALUES(stage))
            """)
    void advance(Usage usage);

    /** One statement, so that the total and the known attempts are of the same moment. */
    @Select("""
            <script>
            SELECT NULL AS attempt_no, COALESCE(SUM(amount), 0) AS amount FROM route_usage
            WHERE channel_code = #{account}
              AND (stage = 2 AND business_day = #{today} OR stage = 0 AND business_day >= #{oldest})
            <if test="!attempts.isEmpty()">
                UNION ALL SELECT attempt_no, amount FROM route_usage WHERE attempt_no IN
                <foreach collection="attempts" item="attempt" open="(" separator="," close=")">#{attempt}</foreach>
            </if>
            </script>
            """)
    List<Line> read(
            @Param("account") ChannelCode account,
            @Param("today") LocalDate today,
            @Param("oldest") LocalDate oldest,
            @Param("attempts") List<AttemptNo> attempts);

    @Delete("""
            DELETE FROM route_usage
            WHERE channel_code = #{account} AND stage IN (0, 1, 2) AND business_day < #{oldest} LIMIT #{most}
            """)
    int prune(@Param("account") ChannelCode account, @Param("oldest") LocalDate oldest, @Param("most") int most);
}
