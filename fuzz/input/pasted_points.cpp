#include "fuzz/input/pasted_points.hpp"

#include <utility>

#include "fuzz/input/dialects.hpp"
#include "fuzz/input/numeral.hpp"
#include "fuzz/input/pairing.hpp"
#include "fuzz/input/source.hpp"

namespace seamfuzz::fuzz {
namespace {

// Consecutive points that share their innermost brackets of more than one point.
struct List {
  std::size_t first;
  std::size_t size;
};

std::vector<List> lists_in(const Tokens& tokens) {
  std::vector<std::size_t> numbers_in(tokens.groups.size());
  for (const NumberToken& number : tokens.numbers) ++numbers_in[number.group];
  for (std::size_t group = tokens.groups.size(); group-- > 1;) {
    numbers_in[tokens.groups[group].parent] += numbers_in[group];
  }

  std::vector<List> lists;
  std::size_t previous = SIZE_MAX;
  for (std::size_t point = 0; 2 * point < tokens.numbers.size(); ++point) {
    std::size_t group = tokens.numbers[2 * point].group;
    while (group != 0 && numbers_in[group] <= 2) group = tokens.groups[group].parent;
    if (std::exchange(previous, group) != group) lists.push_back({point, 0});
    ++lists.back().size;
  }
  return lists;
}

class Reader {
 public:
  Reader(std::string_view bytes, const Operation& operation)
      : text_(plain_text(bytes)), operation_(operation), arity_(operation.arity()) {}

  PastedPoints read(Type type) {
    const bool is_geojson_polygon = blank_all_but_coordinates(text_);
    if (replace_decimal_commas(text_)) {
      result_.remarks.emplace_back("The commas were read as decimal commas.");
    }
    tokens_ = find_tokens(text_, 2 * max_pasted_points);
    if (tokens_.numbers.empty()) {
      throw std::runtime_error("there are no numbers in the text; " + what_it_takes());
    }
    pair_numbers(text_, tokens_, arity_.lead == 2);
    if (arity_.is_ring && arity_.lead + arity_.most != 3) {
      find_ring(is_geojson_polygon || tokens_.names_a_polygon);
    }
    convert(type);
    if (tokens_.has_f32_suffix && type == Type::f64) {
      result_.remarks.emplace_back(
          "Some numbers are marked as floats, but were read as doubles. Add --type f32 to judge "
          "floats.");
    }

    const std::size_t least = arity_.lead + arity_.least;
    std::vector<P>& points = result_.points;
    if (arity_.is_ring && points.size() > least && is_closed()) {
      points.pop_back();
      result_.numerals.pop_back();
      result_.remarks.emplace_back("The last point closes the ring, and was dropped.");
    }
    if (points.size() < least || points.size() - arity_.lead > arity_.most) {
      const std::size_t place =
          points.size() < least ? tokens_.numbers.size() - 1 : 2 * (arity_.lead + arity_.most);
      refuse_at(text_, tokens_.numbers[place].offset,
                "there " +
                    (points.size() == 1 ? "is 1 point"
                                        : "are " + std::to_string(points.size()) + " points") +
                    ", but " + what_it_takes());
    }
    return std::move(result_);
  }

 private:
  std::string what_it_takes() const {
    const std::string_view summary = operation_.summary();
    return std::string(operation_.name()) + " takes " +
           (arity_.most > arity_.least ? "at least " : "") +
           std::to_string(arity_.lead + arity_.least) + " (" +
           std::string(summary.substr(0, summary.find(':'))) + ")";
  }

  // The ring must be one list, with the query, if there is one, before or after it.
  void find_ring(bool names_a_polygon) {
    const std::vector<List> lists = lists_in(tokens_);
    std::vector<NumberToken>& numbers = tokens_.numbers;
    if (const std::size_t query = tokens_.query.value_or(0);
        arity_.lead == 1 && lists.size() == 1 && query > 0 && query % 2 == 0 &&
        query < numbers.size()) {
      const auto first = numbers.begin() + static_cast<std::ptrdiff_t>(query);
      std::rotate(numbers.begin(), first, first + 2);
      result_.remarks.emplace_back("The point that is labelled p is the one to test.");
      return;
    }
    if (lists.size() == 1) {
      if (arity_.lead == 1 && names_a_polygon) {
        refuse_at(text_, numbers[0].offset,
                  "this is a polygon alone; put the point to test before it");
      }
      return;
    }
    if (arity_.lead == 1 && lists.size() == 2 && lists[0].size == 1) return;
    if (arity_.lead == 1 && lists.size() == 2 && lists[1].size == 1) {
      std::rotate(numbers.begin(), numbers.end() - 2, numbers.end());
      result_.remarks.emplace_back("The point that follows the ring is the one to test.");
      return;
    }
    const List& extra = lists[arity_.lead == 1 && lists[0].size == 1 ? 2 : 1];
    refuse_at(text_, numbers[2 * extra.first].offset,
              "another list of points starts here, but " + std::string(operation_.name()) +
                  " takes one ring, without holes");
  }

  void convert(Type type) {
    const auto value = [&](const NumberToken& number) {
      try {
        return value_of(number.numeral, type);
      } catch (const std::range_error& error) {
        refuse_at(text_, number.offset, error.what());
      }
    };
    for (std::size_t i = 0; i < tokens_.numbers.size(); i += 2) {
      NumberToken& x = tokens_.numbers[i];
      NumberToken& y = tokens_.numbers[i + 1];
      result_.points.push_back({value(x), value(y)});
      result_.numerals.push_back({std::move(x.numeral), std::move(y.numeral)});
    }
  }

  bool is_closed() const { return result_.points.back() == result_.points[arity_.lead]; }

  std::string text_;
  const Operation& operation_;
  Arity arity_;
  Tokens tokens_;
  PastedPoints result_;
};

}  // namespace

PastedPoints read_points(std::string_view bytes, const Operation& operation, Type type) {
  return Reader(bytes, operation).read(type);
}

}  // namespace seamfuzz::fuzz
