#include "level/box_index.hpp"

#include <algorithm>

#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

namespace seamfuzz::level {
namespace {

namespace geometry = boost::geometry;
using Box = geometry::model::box<geometry::model::point<double, 3, geometry::cs::cartesian>>;
using Entry = std::pair<Box, Id>;

struct Bounds {
  void add(Point3d p) {
    low = make_point<Point3d>([&](auto k) { return std::min(low.*k, p.*k); });
    high = make_point<Point3d>([&](auto k) { return std::max(high.*k, p.*k); });
  }
  Box box(double margin = 0) const {
    return {{low.x - margin, low.y - margin, low.z - margin},
            {high.x + margin, high.y + margin, high.z + margin}};
  }

  Point3d low{INFINITY, INFINITY, INFINITY};
  Point3d high{-INFINITY, -INFINITY, -INFINITY};
};

Bounds bounds_of(std::initializer_list<Point3d> points) {
  Bounds bounds;
  for (const Point3d p : points) bounds.add(p);
  return bounds;
}

}  // namespace

struct BoxIndex::Tree {
  template <class Item, class BoundsOf>
  Tree(std::span<const Item> items, BoundsOf bounds) {
    std::vector<Entry> entries;
    entries.reserve(items.size());
    for (const Item& item : items)
      entries.emplace_back(bounds(item).box(), static_cast<Id>(entries.size()));
    boxes = {entries.begin(), entries.end()};
  }

  geometry::index::rtree<Entry, geometry::index::linear<16>> boxes;
};

BoxIndex::BoxIndex(std::span<const Line> lines, std::span<const Point2d> vertices)
    : tree_(std::make_unique<Tree>(lines, [&](const Line& line) {
        return bounds_of({in_space(vertices[line.from]), in_space(vertices[line.to])});
      })) {}

BoxIndex::BoxIndex(std::span<const Line> lines, const Map& solid)
    : tree_(std::make_unique<Tree>(lines, [&](const Line& line) {
        return bounds_of({solid.position(line.from), solid.position(line.to)});
      })) {}

BoxIndex::BoxIndex(const Map& map)
    : tree_(std::make_unique<Tree>(std::span(map.faces), [&](const Face& face) {
        Bounds bounds;
        for (const Id vertex : map.corners_of(face))
          bounds.add(map.is_solid ? map.position(vertex) : in_space(map.vertices[vertex]));
        return bounds;
      })) {}

BoxIndex::~BoxIndex() = default;

std::span<const Id> BoxIndex::near(Point3d a, Point3d b, double margin) {
  found_.clear();
  tree_->boxes.query(geometry::index::intersects(bounds_of({a, b}).box(margin)),
                     boost::make_function_output_iterator(
                         [&](const Entry& entry) { found_.push_back(entry.second); }));
  std::ranges::sort(found_);
  return found_;
}

std::span<const Id> BoxIndex::near(const Triangle3d& face) {
  const Bounds bounds = bounds_of({face[0], face[1], face[2]});
  return near(bounds.low, bounds.high, 0);
}

}  // namespace seamfuzz::level
