#include "input/pasted_points.hpp"

#include <utility>

#include "input/pasted_rings.hpp"
#include "input/text.hpp"
#include "input/tokens.hpp"

namespace seamfuzz::input {
namespace {

// Consecutive points that share their innermost brackets of more than one point.
struct List {
  std::size_t first;
  std::size_t size;
  std::size_t parent;  // the brackets round its own
};

std::vector<List> lists_in(const Tokens& tokens, std::size_t dimension) {
  std::vector<std::size_t> numbers_in(tokens.groups.size());
  for (const NumberToken& number : tokens.numbers) ++numbers_in[number.group];
  for (std::size_t group = tokens.groups.size(); group-- > 1;) {
    numbers_in[tokens.groups[group].parent] += numbers_in[group];
  }

  std::vector<List> lists;
  std::size_t previous = SIZE_MAX;
  for (std::size_t point = 0; dimension * point < tokens.numbers.size(); ++point) {
    std::size_t group = tokens.numbers[dimension * point].group;
    while (group != 0 && numbers_in[group] <= dimension) group = tokens.groups[group].parent;
    if (std::exchange(previous, group) != group)
      lists.push_back({point, 0, tokens.groups[group].parent});
    ++lists.back().size;
  }
  return lists;
}

class Reader {
 public:
  Reader(std::string_view bytes, const Signature& signature)
      : text_(plain_text(bytes)), signature_(signature), lead_(signature.lead()) {}

  PastedPoints read(Type type) {
    const std::size_t dimension = signature_.dimension;
    const bool is_geojson_polygon = blank_all_but_coordinates(text_);
    if (replace_decimal_commas(text_, dimension)) {
      result_.remarks.emplace_back("The commas were read as decimal commas.");
    }
    tokens_ = find_tokens(text_, dimension, max_pasted_points);
    if (tokens_.numbers.empty()) {
      throw std::runtime_error("there are no numbers in the text; " + what_it_takes());
    }
    pair_numbers(text_, tokens_, dimension, lead_ == 2);
    const bool names_a_polygon = is_geojson_polygon || tokens_.names_a_polygon;
    if (signature_.has_ring() || signature_.is_point_and_segment()) find_ring(names_a_polygon);
    const std::vector<PastedList> rings =
        signature_.has_region() ? find_rings(names_a_polygon) : std::vector<PastedList>();
    if (names_a_polygon && (signature_.has_faces() || signature_.has_mesh())) {
      open_triangles();
    } else if (signature_.has_mesh() && lead_ == 1) {
      find_query();
    } else if (signature_.shoots_in_space()) {
      find_shot();
    } else if (names_a_polygon && signature_.arguments.front().names.size() == 3) {
      open_triangle();
    }
    convert(type);
    if (!rings.empty()) close_rings(result_, rings);
    if (tokens_.has_f32_suffix && type == Type::f64) {
      result_.remarks.emplace_back(
          "Some numbers are marked as floats, but were read as doubles. Add --type f32 to judge "
          "floats.");
    }

    const std::size_t least = signature_.least_points();
    PointList& points = result_.points;
    if ((signature_.has_ring() || signature_.is_turn()) && points.size() > least && is_closed()) {
      points.reset(dimension, points.size() - 1);
      result_.numerals.resize(points.coordinates().size());
      result_.remarks.emplace_back("The last point closes the ring, and was dropped.");
    }
    if (!signature_.takes(points.size())) {
      const std::size_t place = points.size() < least || signature_.varies()
                                    ? tokens_.numbers.size() - 1
                                    : dimension * least;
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
    const std::string_view summary = signature_.contract;
    return std::string(signature_.name) + " takes " + (signature_.varies() ? "at least " : "") +
           std::to_string(signature_.least_points()) + " (" +
           std::string(summary.substr(0, summary.find(':'))) + ")";
  }

  // The ring or the segment must be one list, with the query, if there is one, before or after it.
  void find_ring(bool names_a_polygon) {
    const std::string shape = signature_.is_point_and_segment() ? "segment" : "ring";
    const std::vector<List> lists = lists_in(tokens_, 2);
    const std::vector<NumberToken>& numbers = tokens_.numbers;
    if (lead_ == 1 && lists.size() == 1 && starts_a_point(tokens_.query) && *tokens_.query > 0) {
      move_point(*tokens_.query, 0);
      result_.remarks.emplace_back("The point that is labelled p is the one to test.");
      return;
    }
    if (lists.size() == 1) {
      if (lead_ == 1 && names_a_polygon) {
        refuse_at(text_, numbers[0].offset,
                  "this is a polygon alone; put the point to test before it");
      }
      return;
    }
    if (lead_ == 1 && lists.size() == 2 && lists[0].size == 1) return;
    if (lead_ == 1 && lists.size() == 2 && lists[1].size == 1) {
      move_point(numbers.size() - 2, 0);
      result_.remarks.emplace_back("The point that follows the " + shape + " is the one to test.");
      return;
    }
    if (lead_ == 1 && signature_.varies() && names_a_polygon &&
        std::ranges::count(lists, 1, &List::size) == 1)
      throw SeveralRings("there are several rings, but " + what_it_takes());
    const List& extra = lists[lead_ == 1 && lists[0].size == 1 ? 2 : 1];
    refuse_at(text_, numbers[2 * extra.first].offset,
              "another list of points starts here, but " + std::string(signature_.name) +
                  " takes one " + shape + (signature_.has_ring() ? ", without holes" : ""));
  }

  // A region's query is alone before or after its rings, or else first in the only list. In WKT and
  // GeoJSON a polygon's holes share their brackets with its outline.
  std::vector<PastedList> find_rings(bool names_a_polygon) {
    std::vector<List> lists = lists_in(tokens_, 2);
    const std::size_t total = tokens_.numbers.size() / 2;
    if (lists.size() == 1 && !names_a_polygon) {
      find_ring(false);
      return total > 1 ? std::vector<PastedList>{{1, total - 1, {}}} : std::vector<PastedList>();
    }
    const bool is_last = lists.back().size == 1;
    if ((lists.front().size == 1) == is_last)
      refuse_at(text_, tokens_.numbers[0].offset,
                "give one point to test, alone before or after the rings");
    if (is_last) move_point(2 * (total - 1), 0);
    lists.erase(is_last ? lists.end() - 1 : lists.begin());
    std::vector<PastedList> rings;
    for (const List& list : lists) {
      const bool is_hole = !rings.empty() && list.parent == (&list - 1)->parent;
      rings.push_back({list.first + (is_last ? 1 : 0), list.size,
                       names_a_polygon ? std::optional(is_hole) : std::nullopt});
    }
    return rings;
  }

  // Moves the point whose first number is `from` forward, to be that point of the case.
  void move_point(std::size_t from, std::size_t point) {
    const auto at = [&](std::size_t i) {
      return tokens_.numbers.begin() + static_cast<std::ptrdiff_t>(i);
    };
    std::rotate(at(signature_.dimension * point), at(from), at(from + signature_.dimension));
  }

  bool starts_a_point(std::optional<std::size_t> number) const {
    return number && *number % signature_.dimension == 0 && *number < tokens_.numbers.size();
  }

  // A mesh's query is labelled, or is the only point that is alone in its list, or comes first.
  void find_query() {
    const std::vector<List> lists = lists_in(tokens_, 3);
    if (!tokens_.query && lists.back().size == 1 && lists.front().size % 3 == 0)
      tokens_.query = 3 * lists.back().first;
    if (!starts_a_point(tokens_.query) || *tokens_.query == 0) return;
    move_point(*tokens_.query, 0);
    result_.remarks.emplace_back("The point to test was put before the mesh.");
  }

  void find_shot() {
    const std::size_t start = starts_a_point(tokens_.start) ? *tokens_.start : 0;
    const std::size_t aim = starts_a_point(tokens_.aim) ? *tokens_.aim : 3;
    // d is also what a fourth point is called.
    if ((start == 0 && aim == 3) || (!tokens_.start && aim == 9)) return;
    if (!starts_a_point(tokens_.start) || !starts_a_point(tokens_.aim) || start == aim)
      refuse_at(text_, tokens_.numbers[start > 0 ? start : aim].offset,
                "this point is labelled as part of the shot; give the shot's two points first");
    move_point(start, 0);
    move_point(aim < start ? aim + 3 : aim, 1);
    result_.remarks.emplace_back("The shot was found by its labels, and put before the triangle.");
  }

  // The three points of a circle or a plane may come as a closed polygon, before or after the
  // query.
  void open_triangle() {
    const std::vector<List> lists = lists_in(tokens_, signature_.dimension);
    const auto at = [&](std::size_t point) {
      return tokens_.numbers.begin() + static_cast<std::ptrdiff_t>(point * signature_.dimension);
    };
    if (lists.size() == 2 && lists[0].size == 1) std::rotate(at(0), at(1), tokens_.numbers.end());
    const auto are_same = [](const NumberToken& a, const NumberToken& b) {
      return a.numeral == b.numeral;
    };
    if (lists.size() != 2 || lists[0].size * lists[1].size != 4 || lists[0].size == 2 ||
        !std::equal(at(0), at(1), at(3), are_same)) {
      refuse_at(text_, at(0)->offset,
                "with a polygon, give one closed triangle and the point to test");
    }
    tokens_.numbers.erase(at(3), at(4));
    result_.remarks.emplace_back("The triangle comes first, without its closing point.");
  }

  // Faces may come as closed polygons, after the query or the shot.
  void open_triangles() {
    std::vector<NumberToken> kept;
    for (const List& list : lists_in(tokens_, 3)) {
      const auto first = tokens_.numbers.begin() + static_cast<std::ptrdiff_t>(3 * list.first);
      const bool is_closed =
          list.size == 4 && std::ranges::equal(first, first + 3, first + 9, first + 12, {},
                                               &NumberToken::numeral, &NumberToken::numeral);
      const bool is_lead = list.first + list.size <= lead_;
      if (is_closed ? list.first < lead_ % 3 : !is_lead)
        refuse_at(text_, first->offset,
                  "with polygons, give the point or the shot first, and then closed triangles");
      kept.insert(kept.end(), first,
                  first + static_cast<std::ptrdiff_t>(is_closed ? 9 : 3 * list.size));
    }
    tokens_.numbers = std::move(kept);
    result_.remarks.emplace_back("Each triangle's closing point was dropped.");
  }

  void convert(Type type) {
    double* next =
        result_.points.reset(signature_.dimension, tokens_.numbers.size() / signature_.dimension)
            .data();
    for (NumberToken& number : tokens_.numbers) {
      try {
        *next++ = value_of(number.numeral, type);
      } catch (const std::range_error& error) {
        refuse_at(text_, number.offset, error.what());
      }
      result_.numerals.push_back(std::move(number.numeral));
    }
  }

  bool is_closed() const {
    const PointSpan points = result_.points;
    return std::ranges::equal(points[points.size() - 1], points[lead_]);
  }

  std::string text_;
  const Signature& signature_;
  std::size_t lead_;
  Tokens tokens_;
  PastedPoints result_;
};

}  // namespace

PastedPoints read_points(std::string_view bytes, const Signature& signature, Type type) {
  return Reader(bytes, signature).read(type);
}

}  // namespace seamfuzz::input
