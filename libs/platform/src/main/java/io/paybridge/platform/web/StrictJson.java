package io.paybridge.platform.web;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.paybridge.contracts.api.Secret;
import io.paybridge.contracts.error.ApiException;
import io.paybridge.contracts.error.ErrorCode;
import io.paybridge.contracts.error.Text;
import io.paybridge.contracts.id.Id;
import io.paybridge.contracts.id.Slot;
import io.paybridge.contracts.money.Money;
import io.paybridge.platform.Json;
import io.paybridge.platform.Texts;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads a user's JSON into a record. A field that is unknown, of the wrong type, or absent though not {@code @Nullable}
 * is refused by name. Nothing is coerced: {@code "100"} and {@code 1.0} are no integers.
 */
public final class StrictJson {
    private static final int DEEPEST = 32;
    private static final int LONGEST_NAME_SHOWN = 100;
    private static final ObjectReader PARSER = Json.MAPPER
            .reader()
            .with(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .build())
                    .build())
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private record Field(JavaType type, boolean required) {}

    private static final ClassValue<Map<String, Field>> FIELDS = new ClassValue<>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
            Map<String, Field> fields = new LinkedHashMap<>();
            for (RecordComponent component : type.getRecordComponents()) {
                fields.put(
                        PropertyNamingStrategies.SnakeCaseStrategy.INSTANCE.translate(component.getName()),
                        new Field(
                                Json.MAPPER.constructType(component.getGenericType()),
                                !component.getAnnotatedType().isAnnotationPresent(Nullable.class)));
            }
            return fields;
        }
    };

    private StrictJson() {}

    public static <T> T read(byte[] body, Class<T> type) {
        return read(parse(body), type, "");
    }

    /** @param path the tree's own place in the request, such as {@code credentials}; empty for the whole body */
    public static <T> T read(JsonNode tree, Class<T> type, String path) {
        check(tree, Json.MAPPER.constructType(type), path);
        try {
            return Json.MAPPER.treeToValue(tree, type);
        } catch (JsonProcessingException e) {
            if (e.getCause() instanceof ApiException refusal) {
                throw refusal;
            }
            String field = path;
            if (e instanceof JsonMappingException mapping) {
                for (JsonMappingException.Reference step : mapping.getPath()) {
                    field = step.getFieldName() == null
                            ? field + "[" + step.getIndex() + "]"
                            : join(field, step.getFieldName());
                }
            }
            throw wrongValue(
                    field,
                    e instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null
                            ? mismatch.getTargetType()
                            : Object.class);
        }
    }

    /** An empty body reads as an empty object. */
    public static JsonNode parse(byte[] body) {
        try {
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(body))
                    .toString();
            JsonNode tree = PARSER.readTree(text.isBlank() ? "{}" : text);
            checkText(tree, "");
            return tree;
        } catch (CharacterCodingException e) {
            throw ApiException.of(ErrorCode.INVALID_PARAMETER, "The body is not UTF-8", "请求体不是 UTF-8 编码");
        } catch (StreamConstraintsException | NumberFormatException e) {
            throw ApiException.of(
                    ErrorCode.INVALID_PARAMETER,
                    "The body nests deeper than %d levels, or holds a number of absurd size",
                    "请求体嵌套超过 %d 层，或含有过大的数字",
                    DEEPEST);
        } catch (JsonProcessingException e) {
            // Jackson's other messages quote the input, which may be card data.
            String cause = String.valueOf(e.getOriginalMessage());
            throw ApiException.of(
                    ErrorCode.INVALID_PARAMETER,
                    "The body is not valid JSON, at %s",
                    "请求体不是有效的 JSON，位置 %s",
                    (e.getLocation() == null ? "its end" : e.getLocation().offsetDescription())
                            + (cause.startsWith("Duplicate field") ? ": " + shown(cause) : ""));
        }
    }

    static ApiException wrongValue(String path, Class<?> type) {
        String field = shown(path.isEmpty() ? "The body" : path);
        if (type == Money.class) {
            return ApiException.of(
                    ErrorCode.INVALID_AMOUNT, "%s must be a whole number of fen", "%s 须为整数（单位：分）", field);
        }
        Text rule = ruleFor(type);
        return ApiException.invalid(field, rule.english(), rule.chinese());
    }

    private static Text ruleFor(Class<?> type) {
        if (type.isEnum()) {
            return new Text("must be one of %s", "须为 %s 之一").formatted(Arrays.toString(type.getEnumConstants()));
        } else if (isInteger(type)) {
            return new Text("must be a whole number in range", "须为范围内的整数");
        } else if (isDecimal(type)) {
            return new Text("must be a number", "须为数字");
        } else if (type == Instant.class) {
            return new Text("must be a time such as 2026-01-31T12:00:00+08:00", "须为带时区的时间，如 2026-01-31T12:00:00+08:00");
        } else if (type == LocalDate.class) {
            return new Text("must be a date such as 2026-01-31", "须为日期，如 2026-01-31");
        } else if (isText(type)) {
            return new Text("must be a string", "须为字符串");
        } else if (isBoolean(type)) {
            return new Text("must be true or false", "须为 true 或 false");
        } else if (Collection.class.isAssignableFrom(type)) {
            return new Text("must be an array", "须为数组");
        } else if (type.isRecord() || Map.class.isAssignableFrom(type) || type == ObjectNode.class) {
            return new Text("must be a JSON object", "须为 JSON 对象");
        }
        return new Text("has a value that is not allowed", "的取值无效");
    }

    private static void check(JsonNode node, JavaType javaType, String path) {
        Class<?> type = javaType.getRawClass();
        boolean fits;
        if (type == Money.class || type == Slot.class || isInteger(type)) {
            fits = node.isIntegralNumber() && node.canConvertToLong();
        } else if (type.isEnum() || type == Instant.class || type == LocalDate.class || isText(type)) {
            fits = node.isTextual() && (isText(type) || !node.textValue().isBlank());
        } else if (isBoolean(type)) {
            fits = node.isBoolean();
        } else if (isDecimal(type)) {
            fits = (node.isNumber() && Math.abs((long) node.decimalValue().scale()) < 100)
                    || (node.isTextual() && node.textValue().matches("-?\\d{1,20}(\\.\\d{1,20})?"));
        } else if (javaType.isCollectionLikeType()) {
            fits = node.isArray();
            for (int index = 0; fits && index < node.size(); index++) {
                check(node.get(index), javaType.getContentType(), path + "[" + index + "]");
            }
        } else if (javaType.isMapLikeType()) {
            fits = node.isObject();
            node.forEachEntry((name, value) -> check(value, javaType.getContentType(), join(path, name)));
        } else if (javaType.isReferenceType()) {
            fits = true;
            check(node, javaType.getContentType(), path);
        } else if (type.isRecord()) {
            fits = node.isObject();
            if (fits) {
                checkFields(node, type, path);
            }
        } else {
            fits = !node.isNull();
        }
        if (!fits) {
            throw wrongValue(path, type);
        }
    }

    private static void checkFields(JsonNode node, Class<?> type, String path) {
        Map<String, Field> fields = FIELDS.get(type);
        node.forEachEntry((name, value) -> {
            if (!fields.containsKey(name)) {
                throw ApiException.invalid(shown(join(path, name)), "is not a known field", "不是已知字段");
            }
        });
        fields.forEach((name, field) -> {
            if (node.hasNonNull(name)) {
                check(node.get(name), field.type(), join(path, name));
            } else if (field.required()) {
                throw ApiException.missing(join(path, name));
            }
        });
    }

    /** A lone surrogate has no UTF-8 form, so it would not be stored as it was sent. */
    private static void checkText(JsonNode node, String path) {
        if (node.isTextual() && !isStorable(node.textValue())) {
            throw ApiException.invalid(shown(path), "holds NUL or half a surrogate pair", "含有 NUL 或不完整的代理对");
        } else if (node.isArray()) {
            node.forEach(item -> checkText(item, path));
        } else {
            node.forEachEntry((name, value) -> {
                checkText(TextNode.valueOf(name), path.isEmpty() ? "The body" : path);
                checkText(value, join(path, name));
            });
        }
    }

    private static boolean isStorable(String text) {
        return text.codePoints().noneMatch(point -> point == 0 || Character.getType(point) == Character.SURROGATE);
    }

    private static boolean isText(Class<?> type) {
        return type == String.class || type == Secret.class || Id.class.isAssignableFrom(type);
    }

    private static boolean isInteger(Class<?> type) {
        return type == int.class || type == Integer.class || type == long.class || type == Long.class;
    }

    private static boolean isDecimal(Class<?> type) {
        return type == BigDecimal.class || type == double.class || type == Double.class;
    }

    private static boolean isBoolean(Class<?> type) {
        return type == boolean.class || type == Boolean.class;
    }

    private static String join(String path, String name) {
        return path.isEmpty() ? name : shown(path) + "." + name;
    }

    private static String shown(String text) {
        return Texts.cut(text, LONGEST_NAME_SHOWN);
    }
}
