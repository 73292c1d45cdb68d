// A function together with the space in which it is tried.
#pragma once

#include "fuzz/cases/space.hpp"
#include "fuzz/functions/function.hpp"

namespace seamfuzz::fuzz {

class Seams;

struct Target {
  // Throws std::runtime_error, naming the kernel, if the conditions do not suit its type.
  Target(Function subject, const Conditions& where);

  // The space of one point of a case.
  const Space& space_of(const Case& input, std::size_t index) const;

  // Whether the function may be judged on this case: it is well formed, in the function's domain,
  // and each coordinate is a value of the space, so that kernel and oracle see the same points.
  bool admits(const Case& input) const;

  // The same for a case that is well formed, and whose coordinates are known to be values of the
  // space.
  bool admits_shape(const Case& input) const;

  // Moves each point to the nearest one of its space. A float's zero keeps its sign.
  void snap(Case& input) const;

  // A run with nothing counted yet.
  Run empty_run() const;

  Function function;
  Conditions conditions;
  Space queries;
  Space walls;                // the same, unless the function needs whole-number walls
  std::vector<Case> seeds;    // cases that are known to fail, which the first lane starts with
  std::vector<Case> learned;  // what libFuzzer has kept in earlier campaigns
  std::optional<Gate> gate;   // if it is not the campaign's
  std::optional<OwnBudget> budget;
  std::shared_ptr<const Seams> seams;  // if set, all cases come from these
  std::uint64_t seam_count = 0;
};

}  // namespace seamfuzz::fuzz
