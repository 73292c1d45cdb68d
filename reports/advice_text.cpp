#include "reports/advice_parts.hpp"

#include <fmt/format.h>

#include <sstream>

namespace seamfuzz::reports {
namespace {

using Safety = Bound::Verdict;

constexpr std::string_view this_form_only =
    "These figures hold only for the cross product in this form. An expanded form, a stored line "
    "or "
    "a distance can need a far larger epsilon: give it with --formula.";

std::string price_text(const FloatAdvice& advice, const Style& style) {
  if (!advice.arithmetic.price || !advice.rounded_inputs.price) return "";
  const Price& plain = *advice.arithmetic.price;
  const Price& rounded = *advice.rounded_inputs.price;
  std::string out = style.bold("The price, in world units") + "\n";
  out += paragraph(
      "  ",
      "Epsilon is an area: twice a triangle's. So the band that counts as collinear reaches "
      "epsilon / length to each side of an edge, and is widest beside short ones.");
  out += table({{"", "arithmetic", "rounded inputs"},
                {"  band beside an edge of " + rough(plain.long_edge), rough(plain.long_band),
                 rough(rounded.long_band)},
                {"  band beside an edge of " + rough(plain.short_edge), rough(plain.short_band),
                 rough(rounded.short_band)},
                {"  legs of the smallest right triangle that survives", rough(plain.smallest_legs),
                 rough(rounded.smallest_legs)}},
               "lrr");
  if (advice.distance > 0 && !advice.underflows) {
    const double least_normal =
        std::ldexp(facts(advice.type).least, facts(advice.type).precision - 1);
    const double shortest = 2 * std::max(std::sqrt(least_normal), least_normal / *advice.distance);
    out += paragraph("  ", "As a distance, abs(cross) <= " + depth_text(*advice.distance) +
                               " * length(ab) stops every wrong sign too, for edges longer than " +
                               depth_text(shortest) + ".");
  }
  if (advice.underflows) {
    out += paragraph(
        "  ",
        "Products underflow in this range, so small triangles are flat even with no epsilon.");
  }
  return out +
         paragraph("  ",
                   "No epsilon repairs false collinearity: every point in the band is called "
                   "collinear, though few are. And at the band's rim the answer still depends on "
                   "the order of the points.") +
         "\n";
}

std::string title_of(Remedy remedy) {
  constexpr std::array titles{"an absolute epsilon", "a relative epsilon", "compute in doubles",
                              "recentre the coordinates", "exact signs"};
  return titles[static_cast<std::size_t>(remedy)];
}

std::string recommendation_text(const Recommendation& recommendation, const std::string& code,
                                const Style& style) {
  const std::string title = title_of(recommendation.remedy);
  std::string out =
      style.bold((recommendation.reason.empty() ? "Remedy: " : "Recommended: ") + title) + "\n";
  const bool is_for_signs_only = recommendation.remedy != Remedy::recentre;
  out += paragraph("  ",
                   recommendation.reason +
                       (recommendation.remedy == Remedy::exact
                            ? " In C++, use the adaptive kernel (seamfuzz/kernels/adaptive.hpp)."
                            : "") +
                       (is_for_signs_only
                            ? " It judges the points as they are stored. To call a vertex that was "
                              "rounded onto an edge collinear, use the epsilon for rounded inputs."
                            : " The epsilon is that for rounded inputs in the recentred range.")) +
         "\n";
  std::istringstream lines(code);
  for (std::string line; std::getline(lines, line);) {
    out += (line.empty() ? "" : "    ") + line + "\n";
  }
  return out;
}

std::string epsilon_sentences(const FloatAdvice& advice) {
  const std::optional<double> portable = advice.portable_epsilon();
  if (!portable && advice.formula) return no_epsilon_sentences(advice);
  if (!portable) return "No epsilon is safe here: a product can overflow.";
  const std::string plain = shortest_decimal(advice.type, *advice.arithmetic.epsilon);
  return fmt::format(
      "An epsilon of {} is proven safe, whether or not the compiler fuses a product.{}",
      shortest_decimal(advice.type, *portable),
      advice.arithmetic.epsilon < portable
          ? " " + plain + " is enough only if it fuses none, as with -ffp-contract=off."
          : "");
}

std::string checked_text(const FloatAdvice& advice, const Style& style) {
  const Bound& bound = advice.arithmetic;
  const Safety verdict = bound.verdict_on(*advice.checked);
  const std::string subject = "epsilon " + shortest_decimal(advice.type, *advice.checked) +
                              " for " + setting_text(advice.type, advice.conditions);
  const std::string proven = epsilon_sentences(advice);
  const char* condition = advice.fused.verdict_on(*advice.checked) == Safety::safe
                              ? ""
                              : ", but only if the compiler fuses no product";
  std::string out;
  if (verdict == Safety::safe) {
    out = paragraph("", style.good("SAFE") + ": " + subject + " lets no wrong sign through" +
                            condition + ". " + proven);
  }
  if (verdict == Safety::unsafe) {
    out = paragraph("",
                    style.bad("UNSAFE") + ": " + subject + " lets a wrong sign through. " + proven);
  }
  if (verdict == Safety::unproven) {
    out = paragraph("", style.bold("UNPROVEN") + ": " + subject +
                            (bound.epsilon ? " lies between witness and proof" : " has no proof") +
                            ": no counterexample is known, but there may be one. " + proven);
  }
  out += "\n" + (advice.formula ? reading_text(*advice.formula, advice.type, style)
                                : row_head("formula") + bound.formula + "\n" +
                                      paragraph(row_head(""), this_form_only));
  if (verdict != Safety::safe && bound.witness) {
    out += witness_text(advice.type, advice.formula, *bound.witness,
                        verdict == Safety::unsafe ? "points" : "witness");
  }
  const auto aside = [&](std::string_view what, const Bound& other) {
    const std::string from =
        other.epsilon ? " (safe from " + shortest_decimal(advice.type, *other.epsilon) + ")" : "";
    return fmt::format("{} it is {}{}.\n", what, name(other.verdict_on(*advice.checked)), from);
  };
  return out + "\n" + aside("With a fused product, as on ARM,", advice.fused) +
         aside("For rounded inputs", advice.rounded_inputs);
}

}  // namespace

std::string setting_text(Type type, const Conditions& conditions) {
  const std::string range =
      conditions.range.full ? "over its full range" : "within " + range_text(conditions.range);
  return fmt::format(
      "{} {}{}", name(type), range,
      conditions.max_edge ? fmt::format(", with edges up to {}", *conditions.max_edge) : "");
}

std::string advice_headline(const FloatAdvice& advice) {
  const Recommendation& best = advice.recommendation;
  const bool is_another = best.remedy != Remedy::absolute && !best.reason.empty();
  return (is_another ? "Recommended: " + title_of(best.remedy) + ". " + best.reason + " " : "") +
         epsilon_sentences(advice);
}

std::string advice_text(const FloatAdvice& advice, const std::string& code, const Style& style) {
  if (advice.checked) {
    return checked_text(advice, style) +
           (advice.feature_limit ? "\n" + feature_text(advice, style) : "");
  }
  if (advice.formula) return formula_advice_text(advice, style);
  return "For " + setting_text(advice.type, advice.conditions) +
         ", and the test abs(cross) < epsilon:\n\n" + paragraph("", advice_headline(advice)) +
         "\n" + paragraph("", this_form_only) + "\n" +
         bound_text(advice, advice.arithmetic,
                    "Arithmetic: no wrong sign gets through, if no product is fused", style) +
         bound_text(advice, advice.fused,
                    "Fused: the same with one product fused, as ARM builds do by default", style) +
         bound_text(advice, advice.rounded_inputs,
                    "Rounded inputs: points that were collinear before rounding count as collinear",
                    style) +
         price_text(advice, style) + feature_text(advice, style) +
         recommendation_text(advice.recommendation, code, style);
}

std::string advice_text(std::span<const FloatAdvice> rows, const Style& style) {
  const Type type = rows.front().type;
  // Three digits, rounded up, so that the table stays narrow and each figure stays safe.
  const std::optional<Formula>& formula = rows.front().formula;
  const auto epsilon = [&](const Bound& bound) {
    return bound.epsilon                     ? rounded_up_text(*bound.epsilon, 3)
           : formula && !bound.is_hopeless() ? "no proof"
                                             : "none safe";
  };
  const auto witness = [](const Bound& bound) {
    return bound.witness && bound.epsilon ? rough(std::abs(bound.witness->computed)) : "-";
  };
  std::vector<std::vector<std::string>> cells{{}};
  for (const char* title :
       {"range", "recommended", "arithmetic", "witness", "fused", "rounded inputs", "witness",
        formula ? "smallest size" : "smallest legs"}) {
    cells[0].push_back(style.bold(title));
  }
  for (const FloatAdvice& row : rows) {
    cells.push_back({range_text(row.conditions.range),
                     epsilon({"", row.portable_epsilon(), row.arithmetic.witness}),
                     epsilon(row.arithmetic), witness(row.arithmetic), epsilon(row.fused),
                     epsilon(row.rounded_inputs), witness(row.rounded_inputs),
                     row.arithmetic.price ? rough(row.arithmetic.price->smallest_legs) : "-"});
  }
  const std::optional<double> edge = rows.front().conditions.max_edge;
  return fmt::format("Safe epsilons for {}{}, rounded up:\n\n", name(type),
                     edge ? fmt::format(" with edges up to {}", *edge) : "") +
         table(cells, "lrrrrrrr") + "\n" +
         paragraph("",
                   "The recommended epsilon is safe whether or not the compiler fuses a "
                   "product, and the arithmetic one only if it does not. " +
                       (formula ? "A shape that is smaller than the last column is all tie. Each "
                                  "row gets less search than one --range does, so it can be looser."
                                : "A right triangle with shorter legs than the last column is flat "
                                  "under the arithmetic epsilon. The formula is " +
                                      rows.front().arithmetic.formula + ". " +
                                      std::string(this_form_only))) +
         (formula ? "\n" + reading_text(*formula, type, style) : "");
}

std::string advice_text(const IntegerAdvice& advice, const Style& style) {
  if (advice.formula) return formula_advice_text(advice, style);
  const bool is_fixed = advice.type == Type::q16;
  const auto number = [&](double x) { return shortest_decimal(advice.type, x); };
  std::string out = paragraph(
      "", fmt::format("{} needs no epsilon: its signs are exact until a product overflows. Its "
                      "resolution is {}.",
                      name(advice.type), is_fixed ? "1/65536, about 0.000015 units" : "1 unit"));
  for (const ProductWidth& width : advice.widths) {
    out += "\n" +
           style.bold(fmt::format("Products in {} bits{}", width.bits,
                                  is_fixed && width.bits == 32 ? ", shifted back to 16.16" : "")) +
           "\n";
    out += row_head("safe") +
           (width.max_edge ? "within ±" + number(width.range) + ", or anywhere with edges up to " +
                                 fmt::format("{}", *width.max_edge)
                           : "for every value of the type") +
           "\n";
    if (width.witness) out += witness_text(advice.type, {}, *width.witness, "witness");
    if (is_fixed && width.bits == 32) {
      out += row_head("") + "A cross product below 1/65536 may be lost even in range.\n";
    }
    if (width.suffices) {
      out += row_head("verdict") +
             (*width.suffices ? style.good("enough") : style.bad("not enough")) + " for " +
             setting_text(advice.type, *advice.conditions) + "\n";
    }
  }
  return out + "\n" +
         paragraph("",
                   "Widen each coordinate before subtracting. Rounding a level to the grid moves "
                   "T-vertices off their edges, and no width closes those cracks.");
}

}  // namespace seamfuzz::reports
