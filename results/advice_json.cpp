#include "results/json.hpp"
#include "results/json_values.hpp"

namespace seamfuzz {
namespace {

Json witness_json(const std::optional<Witness>& witness) {
  if (!witness) return nullptr;
  Json json{{"points", points_json(witness->points)},
            {"cross", number_json(witness->cross)},
            {"exact", witness->exact}};
  if (!witness->unrounded.empty()) {
    // Given as they are, pairs of strings would be taken for an object.
    json["unrounded"] = array_of(witness->unrounded, [](const auto& point) { return Json(point); });
  }
  return json;
}

Json bound_json(const Bound& bound) {
  Json json{{"formula", bound.formula},
            {"epsilon", number_or_null(bound.epsilon)},
            {"witness", witness_json(bound.witness)},
            {"price", nullptr}};
  if (const std::optional<Price>& price = bound.price) {
    json["price"] = {{"long_edge", number_json(price->long_edge)},
                     {"long_band", number_json(price->long_band)},
                     {"short_edge", number_json(price->short_edge)},
                     {"short_band", number_json(price->short_band)},
                     {"smallest_legs", number_json(price->smallest_legs)}};
  }
  return json;
}

Json verdicts_json(const FloatAdvice& advice, double epsilon) {
  return {{"epsilon", number_json(epsilon)},
          {"arithmetic", name(advice.arithmetic.verdict_on(epsilon))},
          {"fused", name(advice.fused.verdict_on(epsilon))},
          {"rounded_inputs", name(advice.rounded_inputs.verdict_on(epsilon))}};
}

Json setting_json(Type type, const std::optional<Conditions>& conditions) {
  Json json{{"type", name(type)}, {"range", nullptr}, {"max_edge", nullptr}};
  if (conditions) {
    json["range"] = {number_json(conditions->range.low), number_json(conditions->range.high)};
    json["max_edge"] = number_or_null(conditions->max_edge);
  }
  return json;
}

Json advice_json(const FloatAdvice& advice) {
  Json json = setting_json(advice.type, advice.conditions);
  json["arithmetic"] = bound_json(advice.arithmetic);
  json["fused"] = bound_json(advice.fused);
  json["rounded_inputs"] = bound_json(advice.rounded_inputs);
  json["distance"] = number_or_null(advice.distance);
  json["underflows"] = advice.underflows;
  if (advice.feature_limit) {
    json["feature"] = verdicts_json(advice, *advice.feature_limit);
    json["feature"]["size"] = number_or_null(advice.feature_size);
  }
  if (advice.checked) json["check"] = verdicts_json(advice, *advice.checked);
  return json;
}

}  // namespace

std::string advice_to_json(const FloatAdvice& advice, const std::string& code) {
  Json json = advice_json(advice);
  const Recommendation& recommendation = advice.recommendation;
  json["recommendation"] = {
      {"remedy", name(recommendation.remedy)}, {"reason", recommendation.reason}, {"code", code}};
  return json_text(json);
}

std::string advice_to_json(std::span<const FloatAdvice> table) {
  return json_text({{"table", array_of(table, advice_json)}});
}

std::string advice_to_json(const IntegerAdvice& advice) {
  Json json = setting_json(advice.type, advice.conditions);
  json["resolution"] = number_json(advice.resolution);
  for (const ProductWidth& width : advice.widths) {
    const std::string bits = std::to_string(width.bits);
    json["safe_range"][bits] = number_json(width.range);
    json["safe_edge"][bits] = number_or_null(width.max_edge);
    json["witness"][bits] = witness_json(width.witness);
    if (width.suffices) json["suffices"][bits] = *width.suffices;
  }
  return json_text(json);
}

}  // namespace seamfuzz
