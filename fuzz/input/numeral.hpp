// One number as programmers and spreadsheets write it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "values/type.hpp"

namespace seamfuzz::fuzz {

struct Numeral {
  std::string text;     // as the oracle takes it: no plus sign, digit separators or suffix
  std::size_t end;      // where it ends in the source
  bool is_f32 = false;  // it had the suffix f or f32
};

// The number that starts at `offset`, if one does. Throws for one that is malformed.
std::optional<Numeral> scan_numeral(std::string_view source, std::size_t offset);

// The nearest value of the type, rounded once. Throws std::range_error, with the cause, for a
// fraction of an integer type, for a number beyond the type, and for one that a float would lose
// whole.
double value_of(const std::string& numeral, Type type);

}  // namespace seamfuzz::fuzz
