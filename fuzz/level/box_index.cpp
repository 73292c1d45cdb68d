#include "fuzz/level/box_index.hpp"

#include <algorithm>

#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

namespace seamfuzz::fuzz {
namespace {

namespace geometry = boost::geometry;
using Box = geometry::model::box<geometry::model::point<double, 2, geometry::cs::cartesian>>;
using Entry = std::pair<Box, Id>;

Box box_of(P a, P b, double margin) {
  return {{std::min(a.x, b.x) - margin, std::min(a.y, b.y) - margin},
          {std::max(a.x, b.x) + margin, std::max(a.y, b.y) + margin}};
}

}  // namespace

struct BoxIndex::Tree {
  geometry::index::rtree<Entry, geometry::index::linear<16>> boxes;
};

BoxIndex::BoxIndex(std::span<const Line> lines, std::span<const P> vertices) {
  std::vector<Entry> entries;
  entries.reserve(lines.size());
  for (const Line& line : lines)
    entries.emplace_back(box_of(vertices[line.from], vertices[line.to], 0),
                         static_cast<Id>(entries.size()));
  tree_ = std::make_unique<Tree>(Tree{{entries.begin(), entries.end()}});
}

BoxIndex::BoxIndex(const Map& map) {
  std::vector<Entry> entries;
  entries.reserve(map.faces.size());
  for (const Face& face : map.faces) {
    P low = map.vertices[map.corners[face.first]];
    P high = low;
    for (const Id vertex : map.corners_of(face)) {
      const P p = map.vertices[vertex];
      low = {std::min(low.x, p.x), std::min(low.y, p.y)};
      high = {std::max(high.x, p.x), std::max(high.y, p.y)};
    }
    entries.emplace_back(box_of(low, high, 0), static_cast<Id>(entries.size()));
  }
  tree_ = std::make_unique<Tree>(Tree{{entries.begin(), entries.end()}});
}

BoxIndex::~BoxIndex() = default;

std::span<const Id> BoxIndex::near(P a, P b, double margin) {
  found_.clear();
  tree_->boxes.query(geometry::index::intersects(box_of(a, b, margin)),
                     boost::make_function_output_iterator(
                         [&](const Entry& entry) { found_.push_back(entry.second); }));
  std::ranges::sort(found_);
  return found_;
}

}  // namespace seamfuzz::fuzz
