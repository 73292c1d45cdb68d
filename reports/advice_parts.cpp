#include "reports/advice_parts.hpp"

namespace seamfuzz::reports {

std::string rough(double x) {
  return x >= 1000 && x < 1e6 ? fmt::format("{:.0f}", x) : fmt::format("{:.3g}", x);
}

std::string witness_text(Type type, const std::optional<Formula>& formula, const Witness& witness,
                         std::string_view label) {
  if (formula) return formula_witness_text(type, *formula, witness, label);
  std::vector<std::string> points;
  for (const Coordinates& point : witness.points) points.push_back(point_text(type, point));
  const std::string cross =
      std::isfinite(witness.computed)
          ? shortest_decimal(is_float(type) ? type : Type::f64, witness.computed)
          : fmt::format("{}", witness.computed);
  std::string truth =
      witness.exact == "collinear" ? "they are collinear" : "they turn " + witness.exact;
  if (!witness.unrounded.empty()) truth = "they are rounded from collinear points:";
  std::string out = fill(row_head(label), points) +
                    paragraph(row_head(""), "cross is " + cross + ", but " + truth);
  for (const std::vector<std::string>& point : witness.unrounded) {
    out += fill(row_head(""), {"(" + point[0] + ",", point[1] + ")"});
  }
  return out;
}

std::string bound_text(const FloatAdvice& advice, const Bound& bound, std::string_view title,
                       const Style& style) {
  const Type type = advice.type;
  std::string out = style.bold(title) + "\n";
  if (!advice.formula || (&bound == &advice.fused && bound.witness))
    out += paragraph(row_head(advice.formula ? "fused as" : "formula"), bound.formula);
  if (!bound.reason.empty()) {
    out += paragraph(row_head("epsilon"), bound.reason);
  } else if (!bound.epsilon) {
    out +=
        row_head("epsilon") + style.bad("no epsilon is safe here") + ": a product can overflow\n";
  } else {
    const bool is_least =
        bound.witness && next_value(type, std::abs(bound.witness->computed), 1) == *bound.epsilon;
    std::string standing = is_least ? "proven, and the least that is safe" : "proven";
    if (*bound.epsilon == 0) standing = "proven: none is needed";
    if (bound.witness && !is_least) {
      standing += fmt::format(", and {:.2f} times the witness",
                              *bound.epsilon / std::abs(bound.witness->computed));
    }
    out += row_head("epsilon") + style.bold(shortest_decimal(type, *bound.epsilon)) + "  " +
           standing + "\n";
  }
  return out +
         (bound.witness ? witness_text(type, advice.formula, *bound.witness, "witness") : "") +
         "\n";
}

std::string feature_text(const FloatAdvice& advice, const Style& style) {
  if (!advice.feature_limit) return "";
  const auto row = [&](std::string_view what, const Bound& bound) -> std::vector<std::string> {
    const Bound::Verdict verdict = bound.verdict_on(*advice.feature_limit);
    std::string answer = style.bad("no") + ": no epsilon is both safe and fine enough";
    if (verdict == Bound::Verdict::safe) {
      answer = style.good("yes") + ": any from " + shortest_decimal(advice.type, *bound.epsilon) +
               " up to that";
    }
    if (verdict == Bound::Verdict::unproven) {
      answer = "not proven: that limit lies between witness and proof";
    }
    return {"  " + std::string(what), answer};
  };
  return style.bold("Features of size " + rough(*advice.feature_size)) + "\n" +
         paragraph("  ", (advice.formula
                              ? "A shape of that size survives an epsilon of up to about "
                              : "A right triangle with such legs survives an epsilon of up to ") +
                             rough(*advice.feature_limit) + ". Is a safe one that fine?") +
         table({row("arithmetic", advice.arithmetic), row("fused", advice.fused),
                row("rounded inputs", advice.rounded_inputs)},
               "ll") +
         "\n";
}

}  // namespace seamfuzz::reports
