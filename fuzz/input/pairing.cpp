#include "fuzz/input/pairing.hpp"

#include <optional>
#include <span>

#include "fuzz/input/source.hpp"

namespace seamfuzz::fuzz {
namespace {

using Numbers = std::span<NumberToken>;

// Cuts the numbers before each one for which starts_part(previous, number) holds.
template <class StartsPart>
std::vector<Numbers> split(Numbers numbers, StartsPart starts_part) {
  std::vector<Numbers> parts;
  std::size_t first = 0;
  for (std::size_t i = 1; i <= numbers.size(); ++i) {
    if (i < numbers.size() && !starts_part(numbers[i - 1], numbers[i])) continue;
    parts.push_back(numbers.subspan(first, i - first));
    first = i;
  }
  return parts;
}

std::vector<Numbers> split_at(Numbers numbers, Gap least) {
  return split(numbers,
               [&](const NumberToken&, const NumberToken& next) { return next.gap >= least; });
}

bool all_have_size(const std::vector<Numbers>& parts, std::size_t size) {
  return std::ranges::all_of(parts, [&](Numbers part) { return part.size() == size; });
}

bool is_x_or_y(Axis axis) { return axis == Axis::x || axis == Axis::y; }

// Both commas are one kind of separator.
Gap kind_of(Gap gap) { return gap == Gap::tight_comma ? Gap::comma : gap; }

class Pairer {
 public:
  Pairer(std::string_view text, Tokens& tokens, bool are_segments)
      : text_(text), tokens_(tokens), are_segments_(are_segments) {}

  void run() {
    const std::vector<Numbers> runs =
        split(tokens_.numbers,
              [](const NumberToken& a, const NumberToken& b) { return a.group != b.group; });
    for (const Numbers run : runs) {
      if (is_x_or_y(tokens_.groups[run[0].group].axis) && run[0].axis == Axis::none) {
        refuse(run[0], "this is a list of one coordinate; give x and y together for each point");
      }
      if (std::ranges::any_of(run,
                              [](const NumberToken& number) { return is_x_or_y(number.axis); })) {
        order_by_labels(run);
      } else {
        check_layout(run, runs.size() > 1);
      }
    }
    if (runs.size() == 2) check_two_lists(runs[0], runs[1]);
  }

 private:
  [[noreturn]] void refuse(const NumberToken& number, const std::string& cause) const {
    refuse_at(text_, number.offset, cause);
  }

  [[noreturn]] void refuse_count(Numbers numbers, const std::string& where) const {
    const std::string count = numbers.size() == 1
                                  ? "there is 1 number "
                                  : "there are " + std::to_string(numbers.size()) + " numbers ";
    refuse(numbers.size() <= 3 ? numbers.front() : numbers.back(),
           count + where + ", an odd count; each point needs an x and a y, and nothing else");
  }

  void order_by_labels(Numbers run) const {
    for (std::size_t i = 0; i < run.size(); i += 2) {
      if (i + 1 < run.size() && run[i].axis == Axis::y) std::swap(run[i], run[i + 1]);
      if (i + 1 == run.size() || run[i].axis != Axis::x || run[i + 1].axis != Axis::y) {
        refuse(run[i],
               "the labels here do not make one x and one y; give each point's two together, and "
               "nothing else");
      }
    }
  }

  void check_layout(Numbers run, bool has_neighbours) const {
    const bool is_bare = run[0].group == 0;
    const std::vector<Numbers> lines = split_at(run, Gap::line);
    if (is_bare && (!all_have_size(lines, 1) || tokens_.header.size() > 1)) check_table(lines);
    if (const std::vector<Numbers> rows = split_at(run, Gap::column);
        rows.size() == 2 && !(is_bare && are_segments_) && rows[0].size() % 2 == 0) {
      // A list that is merely wrapped has a comma at the end of its first line.
      const std::string_view between =
          text_.substr(rows[0].back().offset, rows[1][0].offset - rows[0].back().offset);
      if (between.find(',') == std::string_view::npos) check_two_lists(rows[0], rows[1]);
    }
    if (run.size() % 2 != 0) refuse_count(run, is_bare ? "here" : "in these brackets");
    for (const Gap gap : {Gap::space, Gap::comma, Gap::column, Gap::line}) {
      if (all_have_size(split_at(run, gap), 3)) {
        refuse(run[0], "these numbers come in threes; give x and y only");
      }
    }
    // A list in brackets may be wrapped anywhere.
    std::optional<Gap> within;
    for (std::size_t i = 1; i < run.size(); i += 2) {
      if (run[i].axis == Axis::other) {
        refuse(run[i], "this number has a label of its own, which is neither x nor y");
      }
      if (run[i].gap == Gap::line) continue;
      if (kind_of(run[i].gap) != within.value_or(kind_of(run[i].gap))) {
        refuse(run[i],
               "the separators do not show which numbers belong together; write each point as x,y");
      }
      within = kind_of(run[i].gap);
      // No one writes a coordinate as 05 or 000.
      const std::string& digits = run[i].numeral;
      if (run[i].gap == Gap::tight_comma && digits.size() > 1 && digits[0] == '0' &&
          is_digit(digits[1])) {
        refuse_comma(run[i - 1], run[i]);
      }
    }
    const bool two_by_two = run.size() == 4 && run[1].gap == Gap::tight_comma &&
                            run[2].gap > Gap::space && run[3].gap == Gap::tight_comma;
    const auto is_whole = [](const NumberToken& number) {
      return number.numeral.find('.') == std::string::npos;
    };
    if (two_by_two && has_neighbours && std::ranges::all_of(run, is_whole)) {
      refuse_comma(run[0], run[1]);
    }

    if (is_bare) order_by_header(run);
  }

  void order_by_header(Numbers run) const {
    const std::string& header = tokens_.header;
    if (header.size() < 2) return;
    for (std::size_t i = 0; i < header.size(); i += 2) {
      const std::string pair = header.substr(i, 2);
      if ((pair != "xy" && pair != "yx") || !header.starts_with(pair)) {
        refuse(run[0], "the header does not name x and y in pairs; give two columns");
      }
    }
    for (std::size_t i = 0; header[0] == 'y' && i < run.size(); i += 2) {
      std::swap(run[i], run[i + 1]);
    }
  }

  [[noreturn]] void refuse_comma(const NumberToken& before, const NumberToken& after) const {
    refuse(before, "'" + before.numeral + "," + after.numeral +
                       "' could be one number or two; write decimals with a point, and no "
                       "thousands separators");
  }

  void check_table(const std::vector<Numbers>& lines) const {
    bool has_columns = false;
    for (const Numbers line : lines) {
      if (line.size() % 2 != 0) refuse_count(line, lines.size() > 1 ? "on this line" : "here");
      has_columns |= split_at(line, Gap::column).size() > 1;
    }
    const auto wide = std::ranges::find_if(lines, [](Numbers line) { return line.size() > 2; });
    if (lines.size() >= 3 && wide != lines.end() &&
        (has_columns || all_have_size(lines, wide->size()))) {
      refuse(wide->front(), "this line has " + std::to_string(wide->size()) +
                                " numbers, which could be points, other columns, or decimals "
                                "split at a comma; give one x and one y on each line");
    }
  }

  // [0, 4, 4, 0] [0, 0, 3, 3]
  void check_two_lists(Numbers first, Numbers second) const {
    const auto is_plain_list = [&](Numbers run) {
      const auto differs = [&](const NumberToken& number) {
        return number.gap != Gap::line && kind_of(number.gap) != kind_of(run[1].gap);
      };
      return run.size() > 2 && !is_x_or_y(run[0].axis) && !tokens_.groups[run[0].group].is_call &&
             std::none_of(run.begin() + 1, run.end(), differs);
    };
    if (first.size() == second.size() && is_plain_list(first) && is_plain_list(second)) {
      refuse(first[0],
             "two lists of one length could be points, or the x values and then the y values; put "
             "each point in brackets of its own");
    }
  }

  std::string_view text_;
  Tokens& tokens_;
  bool are_segments_;
};

}  // namespace

void pair_numbers(std::string_view text, Tokens& tokens, bool are_segments) {
  Pairer(text, tokens, are_segments).run();
}

}  // namespace seamfuzz::fuzz
