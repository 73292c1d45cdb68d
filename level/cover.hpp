// Faces that lie over each other, seen from above.
#pragma once

#include "level/box_index.hpp"

namespace seamfuzz::level {

// Two faces that cover the same ground on one floor.
struct Overlap {
  Id face;
  Id other;
  Point2d at;
  double width;
};

class Cover {
 public:
  explicit Cover(const Topology& topology)
      : topology_(topology), map_(topology.map), index_(map_) {}

  // One for each pair of faces, but none of those in `accounted_for`, which is by face.
  std::vector<Overlap> overlaps(const std::vector<bool>& accounted_for);

  // Whether a face that winds against most others is a ceiling or an underside, and so meant to.
  bool is_underside(Id face);

 private:
  bool contains(Id face, Point2d p) const;
  bool is_level_with(Id face, Point2d p, double height) const;
  bool is_usual(Id face) const {
    return !map_.faces[face].is_hole && topology_.winding[face] == map_.winding;
  }

  const Topology& topology_;
  const Map& map_;
  BoxIndex index_;
};

}  // namespace seamfuzz::level
