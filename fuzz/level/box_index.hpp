// Finds the lines or faces near a place. It is an R-tree of Boost.Geometry, which is slow to
// compile.
#pragma once

#include <memory>

#include "fuzz/level/topology.hpp"

namespace seamfuzz::fuzz {

class BoxIndex {
 public:
  BoxIndex(std::span<const Line> lines, std::span<const P> vertices);
  explicit BoxIndex(const Map& map);  // of its faces
  ~BoxIndex();

  // The numbers of those whose boxes come within `margin` of the box with corners a and b. They
  // last until the next call.
  std::span<const Id> near(P a, P b, double margin);

 private:
  struct Tree;
  std::unique_ptr<Tree> tree_;
  std::vector<Id> found_;
};

}  // namespace seamfuzz::fuzz
