#include "fuzz/generators/vectors.hpp"
#include "fuzz/illustration/illustrate.hpp"
#include "fuzz/operations/operation.hpp"
#include "oracle/depth.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr std::size_t max_lines = 8;

// A box in the cells of a map, counted from its middle.
struct Window {
  P low;
  P high;
};

class Tracer {
 public:
  Tracer(const Case& input, const PointMap& map)
      : middle_(input.points[map.point]),
        pitch_{map.pitch[0], map.pitch[1]},
        half_(static_cast<double>(map.rows.size()) / 2) {}

  // The line on which the ring has no area, as its vertex `moved` goes over the map.
  void add_zero_area(std::vector<P> ring, std::size_t moved) {
    add(std::move(ring), moved, {{-half_, -half_}, {half_, half_}});
  }

  void add_line(P a, P b) { add_zero_area({a, b, middle_}, 2); }

  void add_segment(P a, P b) {
    const auto cells = [&](P p) {
      return P{std::clamp((p.x - middle_.x) / pitch_.x, -half_, half_),
               std::clamp((p.y - middle_.y) / pitch_.y, -half_, half_)};
    };
    constexpr double slack = 1e-6;
    const P from = cells(a);
    const P to = cells(b);
    add({a, b, middle_}, 2,
        {{std::min(from.x, to.x) - slack, std::min(from.y, to.y) - slack},
         {std::max(from.x, to.x) + slack, std::max(from.y, to.y) + slack}});
  }

  const std::vector<Coordinates>& lines() const { return lines_; }

 private:
  // The area is linear in one vertex. The oracle gives it at the middle, where its terms cancel.
  void add(std::vector<P> ring, std::size_t moved, Window window) {
    const P chord =
        half_step(ring[(moved + ring.size() - 1) % ring.size()], Ring(ring).after(moved));
    if (reach(chord) == 0) return;
    // Scaled to about one for each cell, so that nothing overflows or underflows.
    const int shift =
        std::clamp(-std::ilogb(reach(chord)) - std::ilogb(reach(pitch_)), -1070, 1020);
    const auto per_cell = [&](long double side, double pitch) {
      return static_cast<double>(std::ldexp(side * pitch, shift));
    };
    const P slope{per_cell(chord.y, pitch_.x), -per_cell(chord.x, pitch_.y)};
    const double at_middle = oracle::area(ring, std::ldexp(1.0, shift));

    std::vector<P> ends;
    for (const auto& [along, across] : {std::pair(&P::x, &P::y), std::pair(&P::y, &P::x)}) {
      for (const P corner : {window.low, window.high}) {
        P end = corner;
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

  P middle_;
  P pitch_;
  double half_;
  std::vector<Coordinates> lines_;
};

}  // namespace

std::vector<Coordinates> exact_lines(const Target& target, const Case& input, const PointMap& map) {
  Tracer tracer(input, map);
  const Operation& operation = *target.function.operation;
  const auto add_edges = [&](Ring ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) tracer.add_segment(ring[i], ring.after(i));
  };
  if (operation.name() == "area") {
    tracer.add_zero_area(input.points, map.point);
  } else if (operation.lead(input) == 1) {
    if (input.parts.empty()) add_edges(Ring(input.points).from(1));
    for (const Indices& face : input.parts) add_edges(input.points_of(face));
  } else {
    const std::size_t size = std::min<std::size_t>(input.points.size(), 16);
    for (std::size_t a = 0; a < size; ++a) {
      for (std::size_t b = a + 1; b < size; ++b) {
        if (a != map.point && b != map.point) tracer.add_line(input.points[a], input.points[b]);
      }
    }
  }
  return tracer.lines();
}

}  // namespace seamfuzz::fuzz
