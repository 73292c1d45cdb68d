#include "level/readers/mesh_text.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "level/readers/coordinate.hpp"

namespace seamfuzz::level {
namespace {

enum class Column { coordinate, corners, list, other };

// So many rows of one sort.
struct Table {
  std::string name;
  std::uint64_t rows;
  std::vector<Column> columns{};
};

class MeshText {
 public:
  MeshText(std::string_view text, LevelFormat format) : text_(text), format_(format) {}

  void check() {
    if (format_ == LevelFormat::stl) return check_facets();
    for (const Table& table : format_ == LevelFormat::off ? off_header() : ply_header()) {
      for (std::uint64_t row = 0; row < table.rows; ++row) {
        if (!next_line())
          refuse("it is cut short after " + std::to_string(row) + " of its " +
                 std::to_string(table.rows) + " " + in_quotes(table.name) + " rows");
        for (const Column column : table.columns) check_cell(column);
        // An OFF may add colours.
        if (format_ == LevelFormat::ply && !word().empty())
          refuse("this row has more numbers than the header says");
      }
    }
    if (next_line()) refuse("there are more rows than the header counts");
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const { refuse_word(text_, last_, cause); }

  // Goes to the next line that has a word.
  bool next_line() {
    while (next_ < text_.size()) {
      const std::size_t end = std::min(text_.find('\n', next_), text_.size());
      rest_ = text_.substr(next_, end - next_);
      next_ = end + 1;
      if (format_ == LevelFormat::off) rest_ = rest_.substr(0, rest_.find('#'));
      if (const std::size_t first = rest_.find_first_not_of(blanks); first < rest_.size()) {
        last_ = rest_.substr(first);
        return true;
      }
    }
    return false;
  }

  // Empty at the line's end.
  std::string_view word() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(blanks), rest_.size()));
    last_ = rest_.substr(0, rest_.find_first_of(blanks));
    rest_.remove_prefix(last_.size());
    return last_;
  }

  std::string_view number() {
    if (word().empty()) refuse("it is cut short, or this line lacks a number");
    return last_;
  }

  std::uint64_t whole_number() {
    const std::string_view digits = number();
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
    if (error != std::errc() || end != digits.end())
      refuse(in_quotes(digits) + " is no count or index");
    return value;
  }

  void check_cell(Column column) {
    if (column == Column::coordinate) {
      read_coordinate(text_, number());
    } else if (column == Column::other) {
      number();
    } else {
      const std::uint64_t size = whole_number();
      if (format_ == LevelFormat::off && (size == 0 || size > 9))
        refuse("a face has no corner, or more than the 9 that can be read from an OFF");
      for (std::uint64_t i = 0; i < size; ++i) {
        if (column == Column::list) {
          number();
        } else if (whole_number() >= vertices_) {
          refuse("vertex " + std::string(last_) + " is out of range: the file has " +
                 std::to_string(vertices_) + ", counted from 0");
        }
      }
    }
  }

  std::vector<Table> off_header() {
    next_line();
    if (rest_.find("OFF") != std::string_view::npos) word();
    if (rest_.find_first_not_of(blanks) == std::string_view::npos) next_line();
    vertices_ = whole_number();
    return {{"vertex", vertices_, std::vector(3, Column::coordinate)},
            {"face", whole_number(), {Column::corners}}};
  }

  std::vector<Table> ply_header() {
    std::vector<Table> tables;
    while (next_line()) {
      const std::string keyword = lower_case(word());
      if (keyword == "end_header") return tables;
      if (keyword == "element") {
        const Table& table = tables.emplace_back(Table{lower_case(word()), whole_number()});
        if (table.name == "vertex") vertices_ = table.rows;
      } else if (keyword == "property" && !tables.empty()) {
        tables.back().columns.push_back(ply_column(tables.back().name));
      }
    }
    refuse("it is cut short or malformed: there is no end_header");
  }

  Column ply_column(const std::string& table) {
    if (lower_case(word()) == "list")
      return table == "face" && rest_.find("vertex_ind") != std::string_view::npos ? Column::corners
                                                                                   : Column::list;
    const std::string name = lower_case(word());
    return table == "vertex" && (name == "x" || name == "y" || name == "z") ? Column::coordinate
                                                                            : Column::other;
  }

  void check_facets() {
    int corners = 0;
    while (next_line()) {
      // What follows `solid` and `endsolid` is a name.
      while (!word().empty() && !last_.ends_with("solid")) {
        if (last_ == "vertex") {
          for (int i = 0; i < 3; ++i) check_cell(Column::coordinate);
          ++corners;
        } else if (last_ == "endfacet" && std::exchange(corners, 0) != 3) {
          refuse("this facet does not have three vertices");
        }
      }
    }
  }

  static constexpr std::string_view blanks{" \t\0", 3};

  std::string_view text_;
  LevelFormat format_;
  std::size_t next_ = 0;
  std::string_view rest_ = text_.substr(0, 0);  // of the line
  std::string_view last_ = rest_;               // where a complaint points
  std::uint64_t vertices_ = 0;
};

}  // namespace

void require_whole_mesh(std::string_view text, LevelFormat format) {
  MeshText(text, format).check();
}

}  // namespace seamfuzz::level
