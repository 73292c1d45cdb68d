// Finds the numbers in pasted code or data, and the brackets round them. Names, indices, labels and
// comments are passed over; anything that might change a number's value is refused.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seamfuzz::fuzz {

// What stands between a number and the one before it, from the weakest to the strongest.
enum class Gap : char { tight_comma, space, comma, column, line };

enum class Axis : char { none, x, y, other };

struct NumberToken {
  std::string numeral;
  std::size_t offset;
  std::size_t group;  // the innermost brackets round it
  Gap gap;
  Axis axis;  // from a label such as `y:` or `a.x =`
};

struct Group {
  std::size_t parent;
  std::size_t offset;
  bool is_call;  // a name stands right before its round bracket
  Axis axis;     // from a label such as `xs =`
};

struct Tokens {
  std::vector<NumberToken> numbers;
  std::vector<Group> groups;  // group 0 is the whole text, and a parent comes before its children
  std::string header;  // the axes that the last line of words before any number names, as in "xy"
  std::optional<std::size_t> query;  // the first number of a point that is labelled p
  bool has_f32_suffix = false;
  bool names_a_polygon = false;  // as WKT does
};

// Throws std::runtime_error that names the place and the cause.
Tokens find_tokens(std::string_view text, std::size_t max_numbers);

}  // namespace seamfuzz::fuzz
