// The places where a solid's rims meet, or were meant to. docs/levels.md gives the rules.
#pragma once

#include "level/topology.hpp"

namespace seamfuzz::level {

// How many more pairs of neighbours a search may look at. It keeps the time in proportion to the
// size, where very many faces crowd round one place.
class Allowance {
 public:
  explicit Allowance(std::size_t items)
      : left_(50'000'000 + 100 * static_cast<std::int64_t>(items)) {}

  bool spend(std::size_t pairs) { return (left_ -= static_cast<std::int64_t>(pairs)) >= 0; }
  bool is_spent() const { return left_ < 0; }

 private:
  std::int64_t left_;
};

// A vertex on or beside an open line, with an open line of its own that runs along that one.
struct RimContact {
  Id line;
  Id vertex;
  Id own;
  bool is_exact;  // it is on the line
  bool is_over;   // it lies over the line's face
};

// Sorted by vertex, and then by line. The positions are those of `at`, which has the topology's
// vertices. `width` replaces the rule for how near is near.
std::vector<RimContact> find_rim_contacts(const Topology& topology, const Map& at,
                                          Allowance& allowance, std::optional<double> width = {});

}  // namespace seamfuzz::level
