#include "oracle/formula_sign.hpp"

#include <CGAL/Gmpq.h>

#include <sstream>

namespace seamfuzz::oracle {
namespace {

using Rational = CGAL::Gmpq;

// Its ends are equal unless a square root went into it.
struct Enclosure {
  Rational low;
  Rational high;
};

Enclosure times(const Enclosure& a, const Enclosure& b) {
  if (a.low == a.high && b.low == b.high) {
    const Rational product = a.low * b.low;
    return {product, product};
  }
  const auto [low, high] =
      std::minmax<Rational>({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
  return {low, high};
}

// sqrt(n / d) = sqrt(n d s^2) / (d s), to 256 bits or more.
Enclosure root_of(const Rational& x) {
  const CGAL::Gmpz below = x.denominator() << 256;
  const CGAL::Gmpz square = x.numerator() * (below << 256);
  const CGAL::Gmpz root = CGAL::sqrt(square);
  return {Rational(root, below), Rational(root * root == square ? root : root + 1, below)};
}

std::optional<Enclosure> enclose(const Formula::Node& node, const std::vector<Enclosure>& known) {
  using enum Formula::Op;
  if (node.op == constant) return Enclosure{node.constant, node.constant};
  const Enclosure& a = known[node.of[0]];
  const Enclosure& b = known[node.of[1]];
  const auto plus = [](const Enclosure& x, const Enclosure& y) {
    return Enclosure{x.low + y.low, x.high + y.high};
  };
  switch (node.op) {
    case negate: return Enclosure{-a.high, -a.low};
    case abs:
      return Enclosure{std::max<Rational>({a.low, -a.high, 0}), std::max<Rational>(a.high, -a.low)};
    case sqrt:
      if (a.low < 0) return std::nullopt;
      return Enclosure{root_of(a.low).low, root_of(a.high).high};
    case add: return plus(a, b);
    case subtract: return plus(a, {-b.high, -b.low});
    case multiply: return times(a, b);
    case divide:
      if (b.low <= 0 && b.high >= 0) return std::nullopt;
      return times(a, {1 / b.high, 1 / b.low});
    default: return plus(times(a, b), known[node.of[2]]);
  }
}

// Of every node, where the formula is defined and its assumptions hold.
std::optional<std::vector<Enclosure>> enclose_all(const Formula& formula,
                                                  const std::vector<Rational>& values) {
  std::vector<Enclosure> known;
  known.reserve(formula.nodes.size());
  for (const Rational& value : values) known.push_back({value, value});
  while (known.size() < formula.nodes.size()) {
    std::optional<Enclosure> next = enclose(formula.nodes[known.size()], known);
    if (!next) return std::nullopt;
    known.push_back(std::move(*next));
  }
  for (const auto& [text, node, low, high] : formula.assumptions) {
    if ((std::isfinite(low) && known[node].low < Rational(low)) ||
        (std::isfinite(high) && known[node].high > Rational(high)))
      return std::nullopt;
  }
  return known;
}

std::optional<int> sign_at(const Formula& formula, const std::vector<Rational>& values) {
  const auto known = enclose_all(formula, values);
  if (!known) return std::nullopt;
  const auto& [low, high] = (*known)[formula.result];
  return low.sign() == high.sign() ? std::optional<int>(low.sign()) : std::nullopt;
}

std::vector<Rational> moved_by(std::span<const double> values, std::span<const double> offsets) {
  std::vector<Rational> sums(values.begin(), values.end());
  for (std::size_t i = 0; i < offsets.size(); ++i) sums[i] += Rational(offsets[i]);
  return sums;
}

// Each offset is reversed in turn. Where the sign changes, a formula that is linear in that
// variable has its zero on the chord.
std::optional<std::vector<Rational>> solve_for_one(const Formula& formula, std::vector<Rational> at,
                                                   std::span<const double> offsets) {
  Formula::Id top = formula.result;
  while (formula.nodes[top].op == Formula::Op::divide) top = formula.nodes[top].of[0];
  for (std::size_t i = 0; i < at.size(); ++i) {
    std::vector<Rational> next = at;
    next[i] -= 2 * Rational(offsets[i]);
    const auto before = enclose_all(formula, at);
    const auto after = enclose_all(formula, next);
    if (!before || !after) return std::nullopt;
    const Rational& from = (*before)[top].low;
    const Rational& to = (*after)[top].low;
    if (from.sign() != to.sign()) {
      at[i] += (next[i] - at[i]) * from / (from - to);
      return sign_at(formula, at) == 0 ? std::optional(at) : std::nullopt;
    }
    at = std::move(next);
  }
  return std::nullopt;
}

}  // namespace

std::optional<int> formula_sign(const Formula& formula, std::span<const double> values,
                                std::span<const double> offsets) {
  return sign_at(formula, moved_by(values, offsets));
}

RationalInput zero_near(const Formula& formula, std::span<const double> values,
                        std::span<const double> offsets) {
  const std::vector<Rational> corner = moved_by(values, offsets);
  const std::vector<Rational> at = solve_for_one(formula, corner, offsets).value_or(corner);
  RationalInput result{{}, sign_at(formula, at).value()};
  for (const Rational& value : at) {
    std::ostringstream text;
    text << value.numerator();
    if (value.denominator() != 1) text << '/' << value.denominator();
    result.values.push_back(text.str());
  }
  return result;
}

}  // namespace seamfuzz::oracle
