package io.paybridge.notify.officialaccount;

import io.paybridge.contracts.api.Secret;
import io.paybridge.contracts.id.MerchantId;
import io.paybridge.contracts.officialaccount.OfficialAccountApi;
import io.paybridge.contracts.officialaccount.OfficialAccountApi.Action;
import io.paybridge.contracts.officialaccount.Template;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.ibatis.annotations.Delete;
import org.apache.ibatis.annotations.Insert;
import org.apache.ibatis.annotations.Mapper;
import org.apache.ibatis.annotations.Param;
import org.apache.ibatis.annotations.Select;
import org.apache.ibatis.annotations.Update;

@Mapper
interface OfficialAccountMapper {
    record Code(
            String scene, MerchantId merchantId, Action action, String name, Choices templates, Instant expiresAt) {}

    record Choices(List<Template> templates) {}

    record BindingRow(
            String bindingId, MerchantId merchantId, String openid, String name, Choices templates, Instant createdAt) {
        OfficialAccountApi.Binding view() {
            return new OfficialAccountApi.Binding(
                    bindingId, merchantId, openid, name, templates.templates(), createdAt);
        }
    }

    String BINDINGS = "SELECT binding_id, merchant_id, openid, name, templates, created_at FROM notify_wechat_binding ";

    @Insert("""
            REPLACE INTO notify_official_account (id, app_id, secret, token, aes_key, templates, endpoint)
            VALUES (1, #{appId}, #{secret}, #{token}, #{aesKey}, #{templates}, #{endpoint})""")
    void configure(AccountRow account);

    @Select("""
            SELECT app_id, secret, token, aes_key, templates, endpoint, access_token, renew_at
            FROM notify_official_account WHERE id = 1""")
    Optional<AccountRow> account();

    @Update("""
            UPDATE notify_official_account SET access_token = #{accessToken}, renew_at = #{renewAt}
            WHERE id = 1 AND app_id = #{appId}""")
    void keepAccessToken(String appId, Secret accessToken, Instant renewAt);

    @Insert("""
            INSERT INTO notify_wechat_code (scene, merchant_id, action, name, templates, expires_at)
            VALUES (#{scene}, #{merchantId}, #{action}, #{name}, #{templates}, #{expiresAt})""")
    void insertCode(Code code);

    @Select("""
            SELECT scene, merchant_id, action, name, templates, expires_at FROM notify_wechat_code
            WHERE scene = #{scene} AND expires_at > #{now} FOR UPDATE""")
    Optional<Code> lockCode(String scene, Instant now);

    @Delete("DELETE FROM notify_wechat_code WHERE scene = #{scene}")
    void deleteCode(@Param("scene") String scene);

    @Delete("DELETE FROM notify_wechat_code WHERE expires_at <= #{now}")
    void deleteExpiredCodes(@Param("now") Instant now);

    @Insert("""
            INSERT INTO notify_wechat_binding (binding_id, merchant_id, openid, name, templates, created_at)
            VALUES (#{bindingId}, #{merchantId}, #{openid}, #{name}, #{templates}, #{createdAt})
            ON DUPLICATE KEY UPDATE name = #{name}, templates = #{templates}""")
    void bind(BindingRow binding);

    @Select(BINDINGS + "WHERE binding_id = #{bindingId}")
    Optional<BindingRow> binding(@Param("bindingId") String bindingId);

    @Select(BINDINGS + "WHERE merchant_id = #{merchantId} ORDER BY created_at")
    List<BindingRow> bindingsOf(@Param("merchantId") MerchantId merchantId);

    @Select("<script>" + BINDINGS + """
            WHERE merchant_id IN
            <foreach collection="merchantIds" item="id" open="(" separator="," close=")">#{id}</foreach>
            ORDER BY created_at
            </script>""")
    List<BindingRow> bindingsOfAll(@Param("merchantIds") List<MerchantId> merchantIds);

    @Select(BINDINGS + "WHERE openid = #{openid}")
    List<BindingRow> bindingsOfPerson(@Param("openid") String openid);

    @Select("SELECT EXISTS (SELECT 1 FROM notify_wechat_binding)")
    boolean hasBindings();

    @Update("UPDATE notify_wechat_binding SET templates = #{templates} WHERE binding_id = #{bindingId}")
    void choose(String bindingId, Choices templates);

    @Delete("DELETE FROM notify_wechat_binding WHERE binding_id = #{bindingId}")
    void unbind(@Param("bindingId") String bindingId);
}
