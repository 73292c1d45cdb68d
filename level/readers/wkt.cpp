// Well-known text, with PostGIS's extensions.
#include <algorithm>

#include "level/readers/coordinate.hpp"
#include "level/readers/features.hpp"

namespace seamfuzz::level {
namespace {

class WktParser {
 public:
  explicit WktParser(std::string_view text) : text_(text) {}

  Level read() {
    for (std::size_t line = 1, counted = 0; skip_space() < text_.size();) {
      if (take(';') || take(',') || take('"') || take('\'')) continue;
      line +=
          static_cast<std::size_t>(std::ranges::count(text_.substr(counted, at_ - counted), '\n'));
      counted = at_;
      features_.begin("line " + std::to_string(line));
      read_geometry(1);
    }
    return features_.finish(1);
  }

 private:
  // Gives the place of the next word or sign.
  std::size_t skip_space() {
    while ((at_ = std::min(text_.find_first_not_of(" \t\n", at_), text_.size())) < text_.size()) {
      const std::string_view rest = text_.substr(at_);
      if (!rest.starts_with('#') && !rest.starts_with("-- ") && !rest.starts_with("//")) break;
      at_ = text_.find('\n', at_);
    }
    return at_;
  }

  bool take(char sign) {
    if (skip_space() == text_.size() || text_[at_] != sign) return false;
    ++at_;
    return true;
  }

  [[noreturn]] void expected(const std::string& what) {
    refuse_at(text_, skip_space(),
              (skip_space() == text_.size() ? "it is cut short, and needs " : "expected ") + what);
  }

  std::string_view next_word() {
    skip_space();
    return text_.substr(at_, text_.find_first_of(" \t\n(),;=\"'", at_) - at_);
  }

  void skip_word() {
    const std::size_t size = next_word().size();
    at_ += size;
  }

  bool take(std::string_view word) {
    if (input::lower_case(next_word()) != word) return false;
    at_ += word.size();
    return true;
  }

  // EMPTY, or items in brackets.
  template <class ReadItem>
  void read_list(ReadItem read_item) {
    if (take("empty")) return;
    if (!take('(')) expected("'(' or EMPTY");
    do read_item();
    while (take(','));
    if (!take(')')) expected("',' or ')'");
  }

  std::array<Coordinate, 2> read_position() {
    std::array<Coordinate, 2> position;
    for (Coordinate& coordinate : position) {
      const std::string_view word = next_word();
      if (word.empty()) expected("a number");
      coordinate = read_coordinate(text_, word);
      at_ += word.size();
    }
    // A height and a measure. GEOS writes NaN for one that is missing.
    for (int more = 0; more < 2 && !next_word().empty(); ++more) {
      if (take("nan")) continue;
      read_coordinate(text_, next_word());
      skip_word();
    }
    return position;
  }

  template <class End>
  void read_path(End end) {
    const std::size_t start = skip_space();
    read_list([&] {
      const auto [x, y] = read_position();
      features_.add_vertex({x.wide, y.wide}, {x.single, y.single});
    });
    if (const std::string fault = end(); !fault.empty()) refuse_at(text_, start, fault);
  }

  void read_line() {
    read_path([&] { return features_.end_line(); });
  }

  void read_polygon() {
    int rings = 0;
    read_list([&] { read_path([&] { return features_.end_ring(rings++ > 0); }); });
  }

  void read_point() {
    if (take("empty")) return;
    const bool is_bracketed = take('(');
    read_position();
    if (is_bracketed && !take(')')) expected("')'");
    features_.leave_out_point();
  }

  void read_geometry(int depth) {
    if (depth > max_level_nesting)
      refuse_at(text_, at_, "collections are nested more deeply than the limit of 64");
    if (take("srid")) {
      if (!take('=')) expected("'='");
      skip_word();
      if (!take(';')) expected("';'");
    }
    const std::string_view word = next_word();
    if (word.empty()) expected("a geometry, such as POLYGON");
    at_ += word.size();
    // The dimensions may be joined to the name, which itself never ends in z or m.
    std::string type = input::lower_case(word);
    type.erase(type.find_last_not_of("zm") + 1);
    for (const char* dimensions : {"zm", "z", "m"}) take(dimensions);

    if (type == "point" || type == "multipoint") return read_list([&] { read_point(); });
    if (type == "linestring" || type == "linearring") return read_line();
    if (type == "multilinestring") return read_list([&] { read_line(); });
    if (type == "polygon" || type == "triangle") return read_polygon();
    if (type == "multipolygon" || type == "tin" || type == "polyhedralsurface")
      return read_list([&] { read_polygon(); });
    if (type == "geometrycollection") return read_list([&] { read_geometry(depth + 1); });
    refuse_word(text_, word,
                in_quotes(word) + " is not a geometry of points, straight lines or polygons");
  }

  std::string_view text_;
  std::size_t at_ = 0;
  Features features_{"WKT", "geometry"};
};

}  // namespace

Level read_wkt(std::string_view text) { return WktParser(text).read(); }

}  // namespace seamfuzz::level
