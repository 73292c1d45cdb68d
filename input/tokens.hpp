// The steps from pasted text to points. Text is brought to one form, keeping its lines and columns.
// Then its numbers and brackets are found, and the numbers are grouped into points. Names, indices,
// labels and comments are passed over; anything that might change a number's value is refused.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "values/type.hpp"

namespace seamfuzz::input {

// As decoded_text, and with ASCII for typographic minus signs, spaces and quotes.
std::string plain_text(std::string_view bytes);

// Blanks all of each GeoJSON object but its coordinates. Gives whether one of them is a polygon.
bool blank_all_but_coordinates(std::string& text);

// If the text is a spreadsheet's columns with decimal commas, makes points of those commas and
// gives true. Throws if they might as well be thousands separators.
bool replace_decimal_commas(std::string& text, std::size_t dimension);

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

// What stands between a number and the one before it, from the weakest to the strongest.
enum class Gap : char { tight_comma, space, comma, column, line };

enum class Axis : char { none, x, y, z, other };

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
  // The first numbers of points that are labelled as p, and as a shot's start and its aim.
  std::optional<std::size_t> query;
  std::optional<std::size_t> start;
  std::optional<std::size_t> aim;
  bool has_f32_suffix = false;
  bool names_a_polygon = false;  // as WKT does
};

// Throws std::runtime_error that names the place and the cause.
Tokens find_tokens(std::string_view text, std::size_t dimension, std::size_t max_points);

// For messages.
inline std::string axes_text(std::size_t dimension) {
  return dimension == 2 ? "x and y" : "x, y and z";
}

// Afterwards each point's coordinates follow each other in order, and are in one group.
// Throws std::runtime_error, naming the place, if they cannot be grouped or could be read another
// way.
// Two lines of four numbers can only be segments, and only if `are_segments`.
void pair_numbers(std::string_view text, Tokens& tokens, std::size_t dimension, bool are_segments);

}  // namespace seamfuzz::input
