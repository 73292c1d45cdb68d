// The coordinate types, chosen at run time. Each of their values is exact as a double, which is how
// cases hold them.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string>
#include <string_view>

#include "values/binary.hpp"
#include "values/names.hpp"

namespace seamfuzz {

enum class Type { f32, f64, i32, i64, q16 };

struct TypeFacts {
  std::string_view name;
  int precision;  // significant bits
  double least;   // the smallest positive value
  double lowest;
  double highest;
};

inline constexpr std::array<TypeFacts, 5> type_facts{{
    {"f32", 24, 0x1p-149, -0x1.fffffep127, 0x1.fffffep127},
    {"f64", 53, 0x1p-1074, -0x1.fffffffffffffp1023, 0x1.fffffffffffffp1023},
    {"i32", 31, 1, -0x1p31, 0x1p31 - 1},
    {"i64", 53, 1, -0x1p53, 0x1p53},
    {"q16", 31, 0x1p-16, -0x1p15, 0x1p15 - 0x1p-16},
}};

constexpr const TypeFacts& facts(Type type) { return type_facts[static_cast<std::size_t>(type)]; }
constexpr std::string_view name(Type type) { return facts(type).name; }
constexpr bool is_float(Type type) { return type == Type::f32 || type == Type::f64; }
constexpr bool is_integer(Type type) { return type == Type::i32 || type == Type::i64; }
inline constexpr auto type_named = enum_named<Type, type_facts.size()>;

// The value of the type that is nearest to x. Zero is never negative. Requires that x is not NaN.
inline double nearest_value(Type type, double x) {
  x = std::clamp(x, facts(type).lowest, facts(type).highest);
  if (type == Type::f64) return x + 0.0;
  if (type == Type::f32) {
    // g++ 12 drops a double -> float -> double round trip when it vectorises two of them.
    const volatile auto narrow = static_cast<float>(x);
    return static_cast<double>(narrow) + 0.0;
  }
  return (type == Type::q16 ? nearest_whole(x * 0x1p16) * 0x1p-16 : nearest_whole(x)) + 0.0;
}

inline bool is_value(Type type, double x) {
  return std::isfinite(x) && nearest_value(type, x) == x;
}

// The spacing of the type's values just beyond |x|.
inline double ulp(Type type, double x) {
  if (!is_float(type) || x == 0) return facts(type).least;
  return std::max(facts(type).least,
                  times_power_of_two(1.0, exponent_of(x) + 1 - facts(type).precision));
}

// The neighbour of the value x, above (direction > 0) or below it. Stops at the type's ends.
inline double next_value(Type type, double x, int direction) {
  const double end = direction > 0 ? facts(type).highest : facts(type).lowest;
  if (type == Type::f64) return std::nextafter(x, end) + 0.0;
  if (type == Type::f32) {
    return static_cast<double>(std::nextafter(static_cast<float>(x), static_cast<float>(end))) +
           0.0;
  }
  return nearest_value(type, direction > 0 ? x + facts(type).least : x - facts(type).least);
}

using DecimalBuffer = std::array<char, 32>;

// The shortest decimal that rounds to the value x of this type.
inline std::string_view shortest_decimal(Type type, double x, DecimalBuffer& buffer) {
  char* const first = buffer.data();
  char* const last = first + buffer.size();
  if (type == Type::q16) {
    double scale = 1;
    while (scale < 1e5 && nearest_value(type, nearest_whole(x * scale) / scale) != x) scale *= 10;
    x = nearest_whole(x * scale) / scale;
  }
  const bool plain = !is_float(type) || (std::abs(x) >= 1e-4 && std::abs(x) < 1e7) || x == 0;
  const auto write = [&](auto value) {
    return plain ? std::to_chars(first, last, value, std::chars_format::fixed).ptr
                 : std::to_chars(first, last, value).ptr;
  };
  const char* end = type == Type::f32 ? write(static_cast<float>(x)) : write(x);
  return {first, static_cast<std::size_t>(end - first)};
}

inline std::string shortest_decimal(Type type, double x) {
  DecimalBuffer buffer;
  return std::string(shortest_decimal(type, x, buffer));
}

}  // namespace seamfuzz
