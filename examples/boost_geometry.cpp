// seamfuzz run boost_geometry.cpp
#include <boost/geometry/algorithms/convex_hull.hpp>
#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/geometries/geometries.hpp>
#include <boost/geometry/geometries/point_xy.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <seamfuzz/adapter.hpp>

namespace bg = boost::geometry;
using Point = bg::model::d2::point_xy<double>;
using Ring = bg::model::ring<Point>;  // clockwise and closed

template <class Container>
Container to_boost(seamfuzz::Points<double> points) {
  Container result;
  for (const auto p : points) result.emplace_back(p.x, p.y);
  return result;
}

SEAMFUZZ_KERNEL(kernel, "boost", double) {
  kernel
      .point_in_polygon([](auto p, auto points) {
        Ring ring = to_boost<Ring>(points);
        ring.push_back(ring.front());
        return bg::covered_by(Point(p.x, p.y), ring);
      })
      .clockwise_only();

  kernel.hull([](auto points) {
    Ring hull;
    bg::convex_hull(to_boost<bg::model::multi_point<Point>>(points), hull);
    std::vector<seamfuzz::Point<double>> corners;
    for (const Point& p : hull) corners.push_back({p.x(), p.y()});
    return corners;
  });
}
