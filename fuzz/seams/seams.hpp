// The places in a level at which a function can be put to the test.
#pragma once

#include <memory>

#include "level/polygons.hpp"
#include "level/rims.hpp"
#include "level/shells.hpp"
#include "values/signature.hpp"

namespace seamfuzz::fuzz {

using level::Id;
using level::Line;
using level::Topology;

struct Seam {
  enum Sort : std::uint8_t {
    line,        // a: one of the edges
    corner,      // a, b: an open line, and one that starts at its end
    shared,      // a: a side whose twin runs back along it
    rim,         // a: any other side
    fan,         // a: a corner that faces close round
    t_junction,  // a, b: an open line, and a vertex exactly on it; in a solid, two contacts
    face,        // a: its first corner; b: in a solid, the number of its closed shell, if needed
    shell,       // b: the number of a shell, or none for the whole solid
  };
  Sort sort;
  Id map;
  Id a;
  Id b = level::no_id;
};

// The corners of the faces round a corner's vertex. Empty unless from 3 to 16 faces close round it.
std::vector<Id> fan_at(const Topology& topology, Id corner);

inline bool has_seams(const Signature& signature) {
  return signature.returns != Returns::sign || signature.is_turn();
}

class Seams {
 public:
  // For an operation on a triangle, the maps must have been cut into triangles. For one in space,
  // there is one map, which is a solid.
  Seams(std::shared_ptr<const level::Topologies> topologies, const Signature& signature);
  std::size_t size() const { return seams_.size(); }
  const Seam& operator[](std::size_t i) const { return seams_[i]; }
  const Topology& topology_of(const Seam& seam) const { return topologies_->of_maps[seam.map]; }

  // Only for an operation on regions.
  const level::Polygons& polygons_of(const Seam& seam) const { return polygons_[seam.map]; }
  const level::Shell& shell(Id number) const { return shells_[number]; }
  // What is left out of a solid for this operation, as a phrase. Empty if nothing is.
  const std::string& left_out() const { return left_out_; }
  const level::RimContact& contact(Id number) const { return contacts_[number]; }

  // The seam of one visit. Any size() visits in a row go to each seam once, and a few are spread
  // over the whole level. Requires a seam.
  std::size_t visited(std::uint64_t visit, std::uint64_t seed) const;

 private:
  void add_seams_of(const Topology& topology, Id map, const Signature& signature);
  void add_seams_of_solid(const Topology& topology, const Signature& signature);

  std::shared_ptr<const level::Topologies> topologies_;
  std::vector<Seam> seams_;
  std::vector<level::Polygons> polygons_;
  std::vector<level::Shell> shells_;
  std::vector<level::RimContact> contacts_;
  std::string left_out_;
  std::uint64_t stride_ = 1;
};

}  // namespace seamfuzz::fuzz
