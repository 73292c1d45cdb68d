#include <seamfuzz/kernels/fixed_point.hpp>
#include <seamfuzz/kernels/integer.hpp>

#include "analysis/epsilon/advice.hpp"
#include "analysis/epsilon/witness.hpp"
#include "fuzz/cases/space.hpp"

namespace seamfuzz::analysis {
namespace {

// Points within s steps of each other on each axis have products, and a cross product, of at most
// s^2 square steps. This is the largest s for which that fits.
std::int64_t longest_span(Type type, int bits) {
  // 16.16 in 32 bits has dropped 16 bits of each product, and flooring may add one step back.
  const std::int64_t most =
      bits == 64 ? INT64_MAX : (type == Type::q16 ? std::int64_t{INT32_MAX} << 16 : INT32_MAX);
  auto span = static_cast<std::int64_t>(std::sqrt(static_cast<double>(most))) + 1;
  while (span > most / span) --span;
  return span;
}

// Half the square within ±r steps turns left. What does the wrapping kernel say?
double wrapped_half_square(Type type, int bits, std::int64_t r) {
  const auto with = [&](auto kernel, auto low, auto high) {
    return static_cast<double>(cross(kernel, {low, low}, {high, low}, {high, high}).value());
  };
  const auto narrow = static_cast<std::int32_t>(r);
  if (bits == 64) {
    return with(Integer<std::int64_t>{}, -r, r) * facts(type).least * facts(type).least;
  }
  return type == Type::q16 ? with(FixedPoint{}, Q16{-narrow}, Q16{narrow})
                           : with(Int32{}, -narrow, narrow);
}

ProductWidth product_width(Type type, int bits, const std::optional<Conditions>& conditions) {
  const double step = facts(type).least;
  ProductWidth width{bits, facts(type).highest, std::nullopt, std::nullopt, std::nullopt};
  // No difference of these types has more than 55 bits.
  if (bits < 128) {
    const std::int64_t span = longest_span(type, bits);
    const std::int64_t reach = span / 2;
    width.range = static_cast<double>(reach) * step;
    width.max_edge = static_cast<double>(span) * step;
    const double r = width.range + step;
    width.witness =
        witness_of({-r, -r}, {r, -r}, {r, r}, wrapped_half_square(type, bits, reach + 1));
  }
  if (conditions) {
    const fuzz::Space space(type, *conditions);
    const double edge = std::floor(conditions->max_edge.value_or(INFINITY) / step) * step;
    width.suffices =
        std::min(space.high() - space.low(), edge) <= width.max_edge.value_or(INFINITY);
  }
  return width;
}

}  // namespace

IntegerAdvice advise_integers(Type type, const std::optional<Conditions>& conditions) {
  IntegerAdvice advice{type, conditions, facts(type).least, {}};
  for (const int bits : {32, 64, 128})
    advice.widths.push_back(product_width(type, bits, conditions));
  return advice;
}

}  // namespace seamfuzz::analysis
