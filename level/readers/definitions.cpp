// Paradox's definition.csv.
#include <charconv>
#include <stdexcept>

#include "level/colour_map.hpp"
#include "level/readers/coordinate.hpp"

namespace seamfuzz::level {
namespace {

// The first five.
std::vector<std::string_view> fields_of(std::string_view row) {
  const std::size_t first = row.find_first_of(";,");
  const bool has_tabs = std::ranges::count(row.substr(0, first), '\t') >= 3;
  const char separator = has_tabs || first == std::string_view::npos ? '\t' : row[first];
  std::vector<std::string_view> fields = input::cells_of(row, separator);
  fields.resize(std::clamp<std::size_t>(fields.size(), 1, 5));
  return fields;
}

// Spreadsheets leave a point after it, and sometimes zeros.
std::optional<std::uint64_t> whole_number(std::string_view field) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), value);
  const std::string_view rest = field.substr(static_cast<std::size_t>(end - field.data()));
  const bool is_whole =
      rest.empty() || (rest[0] == '.' && rest.find_first_not_of('0', 1) == std::string_view::npos);
  return error == std::errc() && is_whole ? std::optional(value) : std::nullopt;
}

Province read_row(std::string_view text, const std::vector<std::string_view>& fields,
                  std::uint64_t line) {
  if (fields.size() < 4)
    refuse_word(text, fields[0], "a row needs a province, then its red, green and blue");
  Province province{
      whole_number(fields[0]), fields.size() > 4 ? std::string(fields[4]) : "", {}, line};
  if (!province.id && !fields[0].empty())
    refuse_word(text, fields[0], in_quotes(fields[0]) + " is not the number of a province");
  for (std::size_t i = 0; i < 3; ++i) {
    const std::uint64_t value = whole_number(fields[i + 1]).value_or(256);
    if (value > 255)
      refuse_word(text, fields[i + 1],
                  in_quotes(fields[i + 1]) + " is not a whole number from 0 to 255");
    province.colour[i] = static_cast<int>(value);
  }
  return province;
}

}  // namespace

std::vector<Province> read_definitions(std::string_view text) {
  std::vector<Province> provinces;
  std::uint64_t line = 0;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find('\n', start), text.size());
    ++line;
    std::string_view row = text.substr(start, end - start);
    row = row.substr(0, row.find('#'));
    const std::vector<std::string_view> fields = fields_of(row);
    const auto has_digit = [](std::string_view field) {
      return std::ranges::any_of(field, is_digit);
    };
    const bool is_header = provinces.empty() && std::ranges::none_of(fields, has_digit);
    // A row without a colour defines nothing.
    const auto colour = std::span(fields).subspan(1, std::min<std::size_t>(fields.size() - 1, 3));
    const bool is_blank = std::ranges::all_of(colour, &std::string_view::empty) &&
                          (fields[0].empty() || whole_number(fields[0]));
    if (!is_header && !is_blank) provinces.push_back(read_row(text, fields, line));
  }
  if (provinces.empty()) throw std::runtime_error("it defines no province");
  return provinces;
}

}  // namespace seamfuzz::level
