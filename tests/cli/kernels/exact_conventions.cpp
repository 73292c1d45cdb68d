// Exact kernels with every convention that probing must find. None declares any.
#include <seamfuzz/adapter.hpp>
#include <seamfuzz/algorithms/area.hpp>
#include <seamfuzz/algorithms/hull.hpp>
#include <seamfuzz/algorithms/intercept.hpp>
#include <seamfuzz/algorithms/point_in_polygon.hpp>
#include <seamfuzz/algorithms/point_in_triangle.hpp>
#include <seamfuzz/kernels/integer.hpp>

using namespace seamfuzz;

// Exact, since the range is the default one.
constexpr Integer<> k;
using P = Point<std::int32_t>;

SEAMFUZZ_KERNEL(kernel, "y-down", std::int32_t) {
  kernel.orient([](P a, P b, P c) { return -cross(k, a, b, c).value(); });
  kernel.area([](auto ring) { return -shoelace(k, ring).value(); });
  kernel.hull([](auto points) {
    std::vector<P> hull = monotone_chain(k, points);
    hull.push_back(hull.front());
    return std::vector<P>(hull.rbegin(), hull.rend());
  });
}

SEAMFUZZ_KERNEL(kernel, "closed", std::int32_t) {
  kernel.segments(
      [](P a, P b, P c, P d) { return four_turns(k, a, b, c, d) != Contact::disjoint; });
  kernel.intercept([](P from, P to, P a, P b) { return swept_intercept(k, from, to, a, b); });
  kernel.point_in_triangle(
      [](P p, P a, P b, P c) { return three_turns(k, p, a, b, c) != Location::outside; });
  kernel.point_in_polygon([](P p, auto ring) { return winding(k, p, ring) != Location::outside; });
  kernel.area([](auto ring) { return static_cast<double>(shoelace(k, ring).value()) / 2; });
}

SEAMFUZZ_KERNEL(kernel, "open", std::int32_t) {
  kernel.point_in_triangle(
      [](P p, P a, P b, P c) { return three_turns(k, p, a, b, c) == Location::inside; });
  kernel.point_in_polygon([](P p, auto ring) {
    return winding(k, p, ring) != Location::boundary && ray_casting(k, p, ring);
  });
  kernel.area([](auto ring) { return static_cast<int>(turn_of(shoelace(k, ring))); });
}

SEAMFUZZ_KERNEL(kernel, "half-open", std::int32_t) {
  kernel.point_in_triangle([](P p, P a, P b, P c) {
    return ray_casting(k, p, std::vector{a, b, c});
  });
  kernel.point_in_polygon([](P p, auto ring) { return ray_casting(k, p, ring); });
}

SEAMFUZZ_KERNEL(kernel, "half-open-shot", std::int32_t) {
  kernel.intercept([](P from, P to, P a, P b) {
    const std::optional<double> t = swept_intercept(k, from, to, a, b);
    return t == 1 ? std::nullopt : t;
  });
}

SEAMFUZZ_KERNEL(kernel, "half-open-wall", std::int32_t) {
  kernel.segments([](P a, P b, P c, P d) {
    return four_turns(k, a, b, c, d) != Contact::disjoint &&
           four_turns(k, a, b, d, d) == Contact::disjoint;
  });
}

// Pops only on a right turn.
struct Keeping {
  using Coordinate = std::int32_t;
  Turn orient(P a, P b, P c) const {
    return k.orient(a, b, c) == Turn::right ? Turn::right : Turn::left;
  }
};

SEAMFUZZ_KERNEL(kernel, "keeping", std::int32_t) {
  kernel.hull([](auto points) { return monotone_chain(Keeping{}, points); });
}
