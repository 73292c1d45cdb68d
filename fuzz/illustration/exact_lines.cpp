#include <set>

#include "fuzz/cases/regions.hpp"
#include "fuzz/illustration/illustrate.hpp"
#include "oracle/depth.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr std::size_t max_lines = 8;

// A box in the cells of a map, counted from its middle.
struct Window {
  Point2d low;
  Point2d high;
};

class Tracer {
 public:
  Tracer(const Case& input, const PointMap& map)
      : middle_(input.xy()[map.point]),
        pitch_{map.pitch[0], map.pitch[1]},
        half_(static_cast<double>(map.rows.size()) / 2) {}

  // The line on which the ring has no area, as its vertex `moved` goes over the map.
  void add_zero_area(std::vector<Point2d> ring, std::size_t moved) {
    add(std::move(ring), moved, {{-half_, -half_}, {half_, half_}});
  }

  void add_line(Point2d a, Point2d b) { add_zero_area({a, b, middle_}, 2); }

  void add_segment(Point2d a, Point2d b) {
    const auto cells = [&](Point2d p) {
      return Point2d{std::clamp((p.x - middle_.x) / pitch_.x, -half_, half_),
                     std::clamp((p.y - middle_.y) / pitch_.y, -half_, half_)};
    };
    constexpr double slack = 1e-6;
    const Point2d from = cells(a);
    const Point2d to = cells(b);
    add({a, b, middle_}, 2,
        {{std::min(from.x, to.x) - slack, std::min(from.y, to.y) - slack},
         {std::max(from.x, to.x) + slack, std::max(from.y, to.y) + slack}});
  }

  const std::vector<Coordinates>& lines() const { return lines_; }

 private:
  // The area is linear in one vertex. The oracle gives it at the middle, where its terms cancel.
  void add(std::vector<Point2d> ring, std::size_t moved, Window window) {
    const Point2d chord =
        half_step(ring[(moved + ring.size() - 1) % ring.size()], Points2d(ring).after(moved));
    if (reach(chord) == 0) return;
    // Scaled to about one for each cell, so that nothing overflows or underflows.
    const int shift =
        std::clamp(-exponent_of(reach(chord)) - exponent_of(reach(pitch_)), -1070, 1020);
    const auto per_cell = [&](long double side, double pitch) {
      return static_cast<double>(std::ldexp(side * pitch, shift));
    };
    const Point2d slope{per_cell(chord.y, pitch_.x), -per_cell(chord.x, pitch_.y)};
    const double at_middle = oracle::area(ring, std::ldexp(1.0, shift));

    std::vector<Point2d> ends;
    for (const auto& [along, across] :
         {std::pair(&Point2d::x, &Point2d::y), std::pair(&Point2d::y, &Point2d::x)}) {
      for (const Point2d corner : {window.low, window.high}) {
        Point2d end = corner;
        end.*across = -(at_middle + slope.*along * corner.*along) / (slope.*across);
        if (end.*across >= window.low.*across - 1e-9 && end.*across <= window.high.*across + 1e-9) {
          ends.push_back({std::rint(end.x * 100) / 100 + 0.0, std::rint(end.y * 100) / 100 + 0.0});
        }
      }
    }
    if (ends.empty()) return;
    const auto [first, last] = std::minmax_element(ends.begin(), ends.end());
    const Coordinates line{first->x, first->y, last->x, last->y};
    if (*first != *last && lines_.size() < max_lines && std::ranges::count(lines_, line) == 0) {
      lines_.push_back(line);
    }
  }

  Point2d middle_;
  Point2d pitch_;
  double half_;
  std::vector<Coordinates> lines_;
};

// Where the true answer to one call changes between neighbouring cells, as a stroke through each
// square of four. Close to the locus, the margin is in proportion to the distance from it.
void add_contour(const Operation& operation, const Case& input, const PointMap& map,
                 std::set<Coordinates>& strokes) {
  const int radius = static_cast<int>(map.rows.size() / 2);
  if (operation.margin(input.points) > 2 * radius * std::ranges::max(map.pitch)) return;
  const auto move_to = [&](Point2d cell) {
    PointList moved =
        moved_on_map(operation, input, map, {cell.x * map.pitch[0], cell.y * map.pitch[1]}).points;
    for (double& x : moved.coordinates()) x = nearest_value(Type::f64, x);
    return moved;
  };
  std::map<Point2d, bool> known;
  const auto is_negative = [&](Point2d cell) {
    const auto [entry, is_new] = known.emplace(cell, false);
    if (is_new)
      entry->second = operation.exact(move_to(cell), {}).word == operation.signature.words[0];
    return entry->second;
  };
  for (int column = -radius; column < radius; ++column) {
    for (int row = -radius; row < radius; ++row) {
      const Point2d low{static_cast<double>(column), static_cast<double>(row)};
      const std::vector square{low, low + Point2d{1, 0}, low + Point2d{1, 1}, low + Point2d{0, 1}};
      Coordinates ends;
      for (std::size_t i = 0; i < 4; ++i) {
        const Point2d next = square[(i + 1) % 4];
        if (is_negative(square[i]) == is_negative(next)) continue;
        const double here = operation.margin(move_to(square[i]));
        const double both = here + operation.margin(move_to(next));
        const Point2d end = along(square[i], next, both > 0 ? here / both : 0.5);
        ends.insert(ends.end(),
                    {std::rint(end.x * 100) / 100 + 0.0, std::rint(end.y * 100) / 100 + 0.0});
      }
      if (ends.size() == 4) strokes.insert(ends);
    }
  }
}

std::vector<Coordinates> contours(const Operation& operation, const Case& input,
                                  const PointMap& map) {
  std::set<Coordinates> strokes;
  if (input.scene == Scene::none && operation.signature.takes(input.points.size()))
    add_contour(operation, input, map, strokes);
  for (const Indices& part : input.parts) {
    if (part.size() != 3 || part[0] == 0) continue;
    const Triangle3d face = input.face(part);
    add_contour(operation, {std::vector{input.xyz()[0], input.xyz()[1], face[0], face[1], face[2]}},
                map, strokes);
  }
  return {strokes.begin(), strokes.end()};
}

}  // namespace

std::vector<Coordinates> exact_lines(const Target& target, const Case& input, const PointMap& map) {
  const Operation& operation = *target.operation;
  if (operation.degeneracy() != Degeneracy::collinear) return contours(operation, input, map);
  Tracer tracer(input, map);
  const auto add_edges = [&](Points2d ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) tracer.add_segment(ring[i], ring.after(i));
  };
  if (operation.signature.returns == Returns::measure) {
    tracer.add_zero_area(input.xy(), map.point);
  } else if (operation.signature.has_region()) {
    for (const Region& region : regions_of(input)) std::ranges::for_each(region, add_edges);
  } else if (operation.lead(input) == 1) {
    if (input.parts.empty()) add_edges(Points2d(input.xy()).from(1));
    for (const Indices& face : input.parts) add_edges(input.points_of(face));
  } else {
    const std::size_t size = std::min<std::size_t>(input.points.size(), 16);
    for (std::size_t a = 0; a < size; ++a) {
      for (std::size_t b = a + 1; b < size; ++b) {
        if (a != map.point && b != map.point) tracer.add_line(input.xy()[a], input.xy()[b]);
      }
    }
  }
  return tracer.lines();
}

}  // namespace seamfuzz::fuzz
