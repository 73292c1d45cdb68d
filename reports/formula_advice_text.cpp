#include "reports/advice_parts.hpp"
#include "values/formula_text.hpp"

namespace seamfuzz::reports {
namespace {

std::string value_text(Type type, double x) {
  return std::isnan(x) ? "NaN" : std::isinf(x) ? fmt::format("{}", x) : shortest_decimal(type, x);
}

std::string world_units_text(const FloatAdvice& advice, const Style& style) {
  const std::optional<double> epsilon = advice.portable_epsilon();
  if (!epsilon) return "";
  std::string meaning =
      "Epsilon has no size in world units, since the formula's terms are not all one power of a "
      "length.";
  if (advice.degree <= 0 && advice.degree)
    meaning = "Epsilon is a ratio, so it has no size in world units.";
  if (advice.degree == 1)
    meaning = "The value is a length, so epsilon is one: " + rough(*epsilon) + " units.";
  if (advice.degree > 1) {
    const Price& price =
        *(advice.fused.epsilon == epsilon ? advice.fused : advice.arithmetic).price;
    meaning = fmt::format(
        "The value is a length to the power {}, so the band that counts as a tie is widest beside "
        "small shapes. "
        "It reaches about {} to each side of a shape {} across, and {} for one of {}. A shape "
        "under about {} across is all tie.",
        *advice.degree, rough(price.long_band), rough(price.long_edge), rough(price.short_band),
        rough(price.short_edge), rough(price.smallest_legs));
  }
  return style.bold("The price, in world units") + "\n" + paragraph("  ", meaning) + "\n";
}

}  // namespace

std::string reading_text(const Formula& formula, Type type, const Style& style) {
  std::string out = style.bold("The formula, as it was read") + "\n";
  std::vector<std::string> statements = statements_of(formula, type);
  const std::string result = statements.back();
  statements.pop_back();
  if (!statements.empty()) out += paragraph(row_head("steps"), joined(statements, " "));
  out += paragraph(row_head("value"), result);
  for (const int axis : {0, 1, 2, Formula::no_axis}) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < formula.variables.size(); ++i) {
      const Formula::Variable& variable = formula.variables[i];
      if (variable.axis != axis) continue;
      names.push_back(
          formula.nodes[i].name +
          (axis == Formula::no_axis ? " in " + range_text({variable.low, variable.high}) : ""));
    }
    if (!names.empty())
      out += paragraph(
          row_head(axis == Formula::no_axis ? "others" : fmt::format("{} axis", "xyz"[axis])),
          joined(names, ", "));
  }
  for (const Formula::Assumption& assumption : formula.assumptions)
    out += paragraph(row_head("assuming"), printable(assumption.text));
  for (const std::string& remark : formula.remarks) out += paragraph(row_head("note"), remark);
  return out;
}

std::string formula_witness_text(Type type, const Formula& formula, const Witness& witness,
                                 std::string_view label) {
  const auto assignments = [&](auto text_of) {
    std::vector<std::string> words;
    for (std::size_t i = 0; i < formula.variables.size(); ++i)
      words.push_back(formula.nodes[i].name + "=" + text_of(i));
    return words;
  };
  const std::string values = fill(row_head(label), assignments([&](std::size_t i) {
                                    return shortest_decimal(type, witness.points[0][i]);
                                  }));
  if (!is_float(type))
    return values + row_head("") + "a step reaches about " + rough(witness.computed) + "\n";
  const std::string outcome =
      "it gives " + value_text(type, witness.computed) + ", but the true value is " + witness.exact;
  if (witness.unrounded.empty()) return values + paragraph(row_head(""), outcome);
  return values +
         paragraph(row_head(""), outcome + " for numbers that round to these; --json has them");
}

std::string no_epsilon_sentences(const FloatAdvice& advice) {
  const bool only_fused = advice.arithmetic.epsilon.has_value();
  const Bound& bound = only_fused ? advice.fused : advice.arithmetic;
  std::string text =
      (only_fused ? "If a product is fused, " + bound.reason : capitalised(bound.reason)) + ".";
  if (!bound.cure.empty())
    text += " If your code or your data rules that out, add --assume " + shell_word(bound.cure) +
            ", under which one is proven.";
  return text;
}

std::string formula_advice_text(const FloatAdvice& advice, const Style& style) {
  return "For " + setting_text(advice.type, advice.conditions) +
         ", and the test abs(value) < epsilon:\n\n" + paragraph("", advice_headline(advice)) +
         "\n" + reading_text(*advice.formula, advice.type, style) + "\n" +
         bound_text(advice, advice.arithmetic,
                    "Arithmetic: no wrong sign gets through, if no product is fused", style) +
         bound_text(advice, advice.fused,
                    "Fused: the same whichever products are fused, as ARM builds do by default",
                    style) +
         bound_text(advice, advice.rounded_inputs,
                    "Rounded inputs: the same for the numbers before they were rounded to the type",
                    style) +
         world_units_text(advice, style) + feature_text(advice, style) +
         paragraph("",
                   "These hold for the steps above, in their order. For a polynomial, --remedy "
                   "exact writes a function that needs no epsilon.");
}

std::string formula_advice_text(const IntegerAdvice& advice, const Style& style) {
  std::string out =
      paragraph("", fmt::format("{} needs no epsilon: the formula's sign is exact until a step "
                                "overflows. Widen each input first{}.",
                                name(advice.type),
                                advice.type == Type::q16
                                    ? ", and keep products whole: do not shift them back"
                                    : "")) +
      "\n" + reading_text(*advice.formula, advice.type, style);
  for (const ProductWidth& width : advice.widths) {
    std::string safe = "within ±" + shortest_decimal(advice.type, width.range);
    if (width.max_edge) safe += fmt::format(", or anywhere with edges up to {}", *width.max_edge);
    if (width.range == facts(advice.type).highest) safe += ", which is the type's range";
    if (width.range == 0) safe = "in no range";
    out += "\n" + style.bold(fmt::format("Steps in {} bits", width.bits)) + "\n" +
           row_head("safe") + safe + "\n";
    if (width.witness)
      out += formula_witness_text(advice.type, *advice.formula, *width.witness, "witness");
    if (!width.witness && width.range < facts(advice.type).highest)
      out += row_head("witness") +
             "none was found one step beyond, so a wider range may be safe too\n";
    if (width.suffices) {
      const Range& range = advice.conditions->range;
      const bool holds_witness =
          width.witness && !advice.conditions->max_edge &&
          std::min(-range.low, range.high) >= width.range + advice.resolution;
      out += row_head("verdict") +
             (*width.suffices ? style.good("enough")
                              : style.bad(holds_witness ? "not enough" : "not proven enough")) +
             " for " + setting_text(advice.type, *advice.conditions) + "\n";
    }
  }
  return out;
}

std::string advice_text(const Measurement& measurement, const Style& style) {
  const Type type = measurement.function.type;
  const Bound& bound = measurement.bound;
  std::string out =
      paragraph("", style.bold("NO PROOF") + ": " + printable(measurement.function.id()) +
                        " was only measured, in " + plural(measurement.calls, "call") + ", for " +
                        setting_text(type, measurement.conditions) + ".") +
      "\n";
  if (bound.witness) {
    out += paragraph("", bound.is_hopeless()
                             ? "No epsilon is safe: this input gets through them all."
                             : "Every epsilon up to " +
                                   value_text(type, std::abs(bound.witness->computed)) +
                                   " lets a wrong sign through. A larger one may too.") +
           "\n" + formula_witness_text(type, measurement.stand_in, *bound.witness, "witness");
  } else {
    out += paragraph("", "No wrong sign was found. That does not show that there is none.");
  }
  if (const std::optional<double> epsilon = measurement.checked) {
    const bool is_unsafe = bound.verdict_on(*epsilon) == Bound::Verdict::unsafe;
    out += "\n" + (is_unsafe ? style.bad("UNSAFE") : style.bold("UNPROVEN")) + ": epsilon " +
           shortest_decimal(type, *epsilon) +
           (is_unsafe ? " lets the witness through.\n" : " has no counterexample yet.\n");
  }
  return out + "\nFor a proven epsilon, give the function's formula with --formula.\n";
}

}  // namespace seamfuzz::reports
