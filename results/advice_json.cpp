#include "results/json.hpp"
#include "results/json_values.hpp"
#include "values/formula_text.hpp"

namespace seamfuzz {
namespace {

Json witness_json(const std::optional<Witness>& witness, const std::optional<Formula>& formula) {
  if (!witness) return nullptr;
  if (formula) {
    Json json{{"values", Json::object()},
              {"computed", number_json(witness->computed)},
              {"exact", witness->exact}};
    for (std::size_t i = 0; i < formula->variables.size(); ++i) {
      const std::string& name = formula->nodes[i].name;
      json["values"][name] = number_json(witness->points[0][i]);
      if (!witness->unrounded.empty()) json["unrounded"][name] = witness->unrounded[0][i];
    }
    return json;
  }
  Json json{{"points", points_json(witness->points)},
            {"cross", number_json(witness->computed)},
            {"exact", witness->exact}};
  if (!witness->unrounded.empty()) {
    // Given as they are, pairs of strings would be taken for an object.
    json["unrounded"] = array_of(witness->unrounded, [](const auto& point) { return Json(point); });
  }
  return json;
}

Json bound_json(const Bound& bound, const std::optional<Formula>& formula) {
  Json json{{"formula", bound.formula},
            {"epsilon", number_or_null(bound.epsilon)},
            {"witness", witness_json(bound.witness, formula)},
            {"price", nullptr}};
  if (!bound.reason.empty()) json["reason"] = bound.reason;
  if (!bound.cure.empty()) json["assume"] = bound.cure;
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

Json reading_json(const Formula& formula, Type type) {
  Json json{
      {"name", text_or_null(formula.name)},
      {"statements", statements_of(formula, type)},
      {"inputs", Json::object()},
      {"assumptions", array_of(formula.assumptions, [](const auto& item) { return item.text; })},
      {"remarks", formula.remarks}};
  for (std::size_t i = 0; i < formula.variables.size(); ++i) {
    const auto [axis, low, high] = formula.variables[i];
    json["inputs"][formula.nodes[i].name] = axis == Formula::no_axis
                                                ? Json{number_json(low), number_json(high)}
                                                : Json(std::string(1, "xyz"[axis]));
  }
  return json;
}

Json advice_json(const FloatAdvice& advice) {
  Json json = setting_json(advice.type, advice.conditions);
  if (advice.formula) {
    json["formula"] = reading_json(*advice.formula, advice.type);
    json["degree"] = number_or_null(advice.degree);
  }
  json["arithmetic"] = bound_json(advice.arithmetic, advice.formula);
  json["fused"] = bound_json(advice.fused, advice.formula);
  json["rounded_inputs"] = bound_json(advice.rounded_inputs, advice.formula);
  if (!advice.formula) {
    json["distance"] = number_or_null(advice.distance);
    json["underflows"] = advice.underflows;
  }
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
  if (!code.empty()) {
    json["recommendation"] = {
        {"remedy", name(recommendation.remedy)}, {"reason", recommendation.reason}, {"code", code}};
  }
  return json_text(json);
}

std::string code_to_json(const std::string& code) {
  return json_text(
      {{"recommendation", {{"remedy", name(Remedy::exact)}, {"reason", ""}, {"code", code}}}});
}

std::string advice_to_json(const Measurement& measurement) {
  Json json = setting_json(measurement.function.type, measurement.conditions);
  json["function"] = measurement.function.id();
  json["calls"] = measurement.calls;
  json["proven"] = false;
  json["arithmetic"] = bound_json(measurement.bound, measurement.stand_in);
  if (const std::optional<double> epsilon = measurement.checked) {
    json["check"] = {{"epsilon", number_json(*epsilon)},
                     {"arithmetic", name(measurement.bound.verdict_on(*epsilon))}};
  }
  return json_text(json);
}

std::string advice_to_json(std::span<const FloatAdvice> table) {
  return json_text({{"table", array_of(table, advice_json)}});
}

std::string advice_to_json(const IntegerAdvice& advice) {
  Json json = setting_json(advice.type, advice.conditions);
  if (advice.formula) json["formula"] = reading_json(*advice.formula, advice.type);
  json["resolution"] = number_json(advice.resolution);
  for (const ProductWidth& width : advice.widths) {
    const std::string bits = std::to_string(width.bits);
    json["safe_range"][bits] = number_json(width.range);
    json["safe_edge"][bits] = number_or_null(width.max_edge);
    json["witness"][bits] = witness_json(width.witness, advice.formula);
    if (width.suffices) json["suffices"][bits] = *width.suffices;
  }
  return json_text(json);
}

}  // namespace seamfuzz
