// The places in a level at which a function can be put to the test.
#pragma once

#include <deque>
#include <memory>

#include "fuzz/level/topology.hpp"
#include "fuzz/operations/operation.hpp"

namespace seamfuzz::fuzz {

// What an operation takes of a map.
enum class Subject { lines, walls, triangles, polygons, rings };
Subject subject_of(const Operation& operation);

struct Seam {
  enum Sort : std::uint8_t {
    line,        // a: one of the edges
    corner,      // a, b: an open line, and one that starts at its end
    shared,      // a: a side whose twin runs back along it
    rim,         // a: any other side
    fan,         // a: a corner that faces close round
    t_junction,  // a, b: an open line, and a vertex exactly on it
    face,        // a: its first corner
  };
  Sort sort;
  Id map;
  Id a;
  Id b = no_id;
};

// The corners of the faces round a corner's vertex. Empty unless from 3 to 16 faces close round it.
std::vector<Id> fan_at(const Topology& topology, Id corner);

class Seams {
 public:
  Seams(std::shared_ptr<const Level> level, Subject subject);

  Subject subject() const { return subject_; }
  std::size_t size() const { return seams_.size(); }
  const Seam& operator[](std::size_t i) const { return seams_[i]; }
  const Topology& topology_of(const Seam& seam) const { return topologies_[seam.map]; }

  // The seam of one visit. Any size() visits in a row go to each seam once, and a few are spread
  // over the whole level. Requires a seam.
  std::size_t visited(std::uint64_t visit, std::uint64_t seed) const;

 private:
  void add_seams_of(const Topology& topology, Id map);

  std::shared_ptr<const Level> level_;
  Subject subject_;
  std::deque<Map> triangles_;
  std::deque<Topology> topologies_;
  std::vector<Seam> seams_;
  std::uint64_t stride_ = 1;
};

}  // namespace seamfuzz::fuzz
