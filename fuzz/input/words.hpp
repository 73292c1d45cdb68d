// What the words round pasted numbers mean. Each function takes a word as it was written.
#pragma once

#include <array>

#include "fuzz/input/source.hpp"

namespace seamfuzz::fuzz {

inline bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, lower_case(word)) > 0;
}

// It stands where a number should be, and is not a finite one.
inline bool is_non_number(std::string_view word) {
  return is_among(word, {"nan", "nanf", "inf", "infinity", "positiveinfinity", "negativeinfinity",
                         "positive_infinity", "negative_infinity", "huge_val", "none", "null",
                         "nil", "undefined", "na"});
}

// A call to it with one number leaves that number as it is: np.float64(1.5), f32::from(2).
inline bool is_cast(std::string_view word) {
  const std::string lower = lower_case(word);
  constexpr std::array<std::string_view, 8> types{"float",   "double", "real", "scalar",
                                                  "decimal", "number", "f32",  "f64"};
  return lower.starts_with("int") || is_among(word, {"", "from", "static_cast", "long", "ft"}) ||
         std::ranges::any_of(
             types, [&](std::string_view type) { return lower.find(type) != std::string::npos; });
}

// The letter of the axis that a label names, or 0: x, Y1, ax, m_x, posY, ys, lon.
inline char axis_letter(std::string_view word) {
  if (is_among(word, {"lon", "lng", "long", "longitude", "easting"})) return 'x';
  if (is_among(word, {"lat", "latitude", "northing"})) return 'y';
  if (is_among(word, {"xs", "ys", "zs"})) word.remove_suffix(1);
  word = word.substr(0, word.find_last_not_of("0123456789_") + 1);
  if (word.empty() || !is_one_of(word.back(), "xyzXYZ")) return 0;
  const char before = word.size() < 2 ? '_' : word[word.size() - 2];
  const bool starts_a_part = !is_ascii_letter(before) || (word.back() <= 'Z' && before >= 'a');
  return word.size() <= 2 || starts_a_part ? lower_case(word).back() : '\0';
}

}  // namespace seamfuzz::fuzz
