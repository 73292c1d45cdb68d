#include "fuzz/input/dialects.hpp"

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "fuzz/input/encoding.hpp"
#include "fuzz/input/source.hpp"

namespace seamfuzz::fuzz {
namespace {

struct Spelling {
  std::string_view from;
  char to;
};

constexpr std::array<Spelling, 12> spellings{{{"\r\n", '\n'},
                                              {"\r", '\n'},
                                              {"\u2212", '-'},
                                              {"\u2013", '-'},
                                              {"\u00a0", ' '},
                                              {"\u2009", ' '},
                                              {"\u202f", ' '},
                                              {"\u2018", '\''},
                                              {"\u2019", '\''},
                                              {"\u201c", '"'},
                                              {"\u201d", '"'},
                                              {"\uff0c", ','}}};

// One past the string that opens at `first`.
std::size_t string_end(std::string_view text, std::size_t first) {
  std::size_t at = first + 1;
  while (at < text.size() && text[at] != text[first]) at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

// One past the array or object that opens at `first`, or npos if it never closes.
std::size_t brackets_end(std::string_view text, std::size_t first) {
  std::size_t depth = 0;
  for (std::size_t at = first; at < text.size();) {
    if (is_one_of(text[at], "\"'")) {
      at = string_end(text, at);
      continue;
    }
    depth += is_one_of(text[at], "([{") ? 1 : 0;
    if (is_one_of(text[at++], ")]}") && --depth == 0) return at;
  }
  return std::string_view::npos;
}

void blank(std::string& text, std::size_t first, std::size_t end) {
  for (; first < end; ++first) {
    if (text[first] != '\n') text[first] = ' ';
  }
}

// Blanks the object from `first` to `end` but for its coordinates, if it has any.
void blank_object(std::string& text, std::size_t first, std::size_t end, bool& has_polygon) {
  std::size_t kept_end = first;
  for (std::size_t at = first; at < end;) {
    const bool is_quoted = is_one_of(text[at], "\"'");
    if (!is_quoted && !is_ascii_letter(text[at])) {
      ++at;
      continue;
    }
    std::size_t after = is_quoted ? string_end(text, at) : at;
    while (!is_quoted && is_ascii_letter(text[after])) ++after;
    const std::string word =
        is_quoted ? text.substr(at + 1, after - at - 2) : text.substr(at, after - at);
    has_polygon |= word.ends_with("Polygon");
    const std::size_t value = std::min(text.find_first_not_of(": \t\n", after), end - 1);
    at = after;
    if ((word != "coordinates" && word != "properties") || !is_one_of(text[value], "([{")) continue;
    at = std::min(brackets_end(text, value), end);
    if (word == "coordinates") blank(text, std::exchange(kept_end, at), value);
  }
  if (kept_end > first) blank(text, kept_end, end);
}

// The cells of one line, without their quotes and spaces, and without empty ones at its end.
std::vector<std::string_view> cells_of(std::string_view line, char separator) {
  std::vector<std::string_view> cells;
  bool in_quotes = false;
  for (std::size_t first = 0, at = 0; at <= line.size(); ++at) {
    in_quotes ^= at < line.size() && line[at] == '"';
    if (at < line.size() && (in_quotes || line[at] != separator)) continue;
    std::string_view cell = line.substr(first, at - first);
    cell.remove_prefix(std::min(cell.find_first_not_of(" \t\""), cell.size()));
    cells.push_back(cell.substr(0, cell.find_last_not_of(" \t\"") + 1));
    first = at + 1;
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

// Digits with at most one comma among them, and no point.
bool is_comma_number(std::string_view cell) {
  return cell.find_first_of("0123456789") != std::string_view::npos &&
         cell.find_first_not_of("0123456789,+-eE") == std::string_view::npos &&
         std::ranges::count(cell, ',') <= 1 && cell.back() != ',' &&
         cell.find(",-") == std::string_view::npos;
}

// 1,234 but not 0,234 or 1,23.
bool could_be_thousands(std::string_view cell) {
  if (cell.starts_with('-')) cell.remove_prefix(1);
  const std::size_t comma = cell.find(',');
  return comma >= 1 && comma <= 3 && cell[0] != '0' && cell.size() == comma + 4;
}

// The cells that hold a comma, if the text is rows of two numbers, perhaps among lines of words.
std::optional<std::vector<std::string_view>> comma_cells(std::string_view text, char separator) {
  std::vector<std::string_view> found;
  std::size_t rows = 0;
  for (std::size_t first = 0; first < text.size();) {
    const std::size_t end = std::min(text.find('\n', first), text.size());
    const std::vector<std::string_view> cells =
        cells_of(text.substr(first, end - first), separator);
    first = end + 1;
    const auto starts_a_number = [](std::string_view cell) {
      return !cell.empty() && is_one_of(cell[0], "0123456789+-.([{");
    };
    if (std::ranges::none_of(cells, starts_a_number)) continue;
    if (cells.size() != 2 || !std::ranges::all_of(cells, is_comma_number)) return std::nullopt;
    ++rows;
    for (const std::string_view cell : cells) {
      if (cell.find(',') != std::string_view::npos) found.push_back(cell);
    }
  }
  // Two rows of decimals are too few points for any question, so 0,0;4,4 is then two points.
  if (found.empty() || (rows < 3 && found.size() == 2 * rows)) return std::nullopt;
  return found;
}

}  // namespace

std::string plain_text(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
    return plain_text(decoded_text(std::string(bytes)));
  }
  if (bytes.starts_with("\ufeff")) bytes.remove_prefix(3);
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    Spelling spelling{bytes.substr(0, 1), bytes[0]};
    if (bytes[0] == '\r' || (bytes[0] & 0x80) != 0) {
      const auto* known =
          std::ranges::find_if(spellings, [&](Spelling s) { return bytes.starts_with(s.from); });
      if (known != spellings.end()) spelling = *known;
      // In Windows-1252 these two are an en dash and a no-break space. In UTF-8 neither follows
      // ASCII.
      const bool follows_ascii = text.empty() || (text.back() & 0x80) == 0;
      if (follows_ascii && is_one_of(bytes[0], "\x96\xa0")) {
        spelling.to = bytes[0] == '\x96' ? '-' : ' ';
      }
    }
    text += spelling.to;
    bytes.remove_prefix(spelling.from.size());
  }
  return text;
}

bool blank_all_but_coordinates(std::string& text) {
  bool has_polygon = false;
  if (text.find("coordinates") == std::string::npos) return false;
  for (std::size_t first = text.find('{'); first != std::string::npos;) {
    const std::size_t end = brackets_end(text, first);
    if (end == std::string::npos) refuse_at(text, first, "this '{' is never closed");
    blank_object(text, first, end, has_polygon);
    first = text.find('{', end);
  }
  return has_polygon;
}

bool replace_decimal_commas(std::string& text) {
  for (const char separator : {';', '\t', ','}) {
    if (separator == ',' && text.find('"') == std::string::npos) continue;
    const std::optional<std::vector<std::string_view>> cells = comma_cells(text, separator);
    if (!cells) continue;
    const auto offset = [&](std::string_view cell) {
      return static_cast<std::size_t>(cell.data() - text.data());
    };
    // Semicolons come from the countries that write decimal commas; tabs and quotes come from all.
    if (separator != ';' && std::ranges::all_of(*cells, could_be_thousands)) {
      refuse_at(text, offset(cells->front()),
                "the comma in '" + std::string(cells->front()) +
                    "' could be a decimal comma or a thousands separator; write a point, or leave "
                    "it out");
    }
    for (const std::string_view cell : *cells) text[offset(cell) + cell.find(',')] = '.';
    return true;
  }
  return false;
}

}  // namespace seamfuzz::fuzz
