package io.paybridge.system.bench;

import com.fasterxml.jackson.databind.JsonNode;
import io.paybridge.command.client.Reply;
import io.paybridge.system.harness.Shop;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One kind of traffic.
 *
 * @param payer pays a created payment, and says whether that was taken
 */
record Purchases(Supplier<Shop> shops, Function<Shop, Reply> order, BiPredicate<Shop, JsonNode> payer) {}
