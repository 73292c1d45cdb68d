// Finds the lines or faces near a place. It is an R-tree of Boost.Geometry, which is slow to
// compile.
#pragma once

#include <memory>

#include "level/topology.hpp"

namespace seamfuzz::level {

class BoxIndex {
 public:
  BoxIndex(std::span<const Line> lines, std::span<const Point2d> vertices);
  BoxIndex(std::span<const Line> lines, const Map& solid);
  explicit BoxIndex(const Map& map);  // of its faces
  ~BoxIndex();

  // The numbers of those whose boxes come within `margin` of the box with corners a and b. They
  // last until the next call.
  std::span<const Id> near(Point3d a, Point3d b, double margin);
  std::span<const Id> near(Point2d a, Point2d b, double margin) {
    return near(in_space(a), in_space(b), margin);
  }
  // Those whose boxes meet the triangle's.
  std::span<const Id> near(const Triangle3d& face);

 private:
  struct Tree;
  std::unique_ptr<Tree> tree_;
  std::vector<Id> found_;
};

}  // namespace seamfuzz::level
