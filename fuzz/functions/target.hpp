// A function together with the space in which it is tried.
#pragma once

#include "fuzz/cases/space.hpp"
#include "fuzz/functions/operation.hpp"

namespace seamfuzz::fuzz {

class Seams;

struct Target {
  // See make_target.
  Target(Function subject, const Operation& judge, const Conditions& where);

  // The space of one point of a case, taken as a position.
  const Space& space_of(const Case& input, std::size_t index) const;

  // A level's own vertices stay where they are.
  bool can_move(const Case& input, std::size_t index) const {
    return !seams || operation->is_query(input, index);
  }

  // Whether the function may be judged on this case: it is well formed, in the function's domain,
  // and each coordinate is a value of the space, so that kernel and oracle see the same points.
  bool admits(const Case& input) const;

  // The same for a case that is well formed, and whose coordinates are known to be values of the
  // space.
  bool admits_shape(const Case& input) const;

  // Moves each point to the nearest one of its space. A float's zero keeps its sign.
  void snap(Case& input) const;

  // A mesh or a region has some corners several times. Where one of those has moved since `before`,
  // the others follow it.
  void keep_welded(const Case& before, Case& after) const;

  // A run with nothing counted yet.
  Run empty_run() const;

  Function function;
  const Operation* operation;
  Conditions conditions;
  Space queries;
  Space walls;                // the same, unless the function needs whole-number walls
  Space directions;           // of a ray: half of any step within the range
  std::vector<Case> seeds;    // cases that are known to fail, which the first lane starts with
  std::vector<Case> learned;  // what libFuzzer has kept in earlier campaigns
  std::optional<Gate> gate;   // if it is not the campaign's
  std::optional<OwnBudget> budget;
  std::shared_ptr<const Seams> seams;  // if set, all cases come from these
  std::uint64_t seam_count = 0;
  std::optional<FixedCases> baseline_cases;
  // Its baseline has no diagnoses. The search then stays as it was when that was made, since any
  // new finding would fail unchanged code.
  bool is_gated_by_depth = false;
  // The first crash and the first hang that any judge in this process has met. They may not recur.
  mutable std::map<Kind, Example> losses;
  // Failures that probing has seen, and that their points alone do not bring back.
  std::vector<Finding> unrepeatable;

  // In a diff, these are asked and compared with each other. `function` is then the first one's,
  // but with the type and the domain of the cases that all of them take.
  std::vector<Target> sides;
  std::optional<DiffSetup> diff;
};

}  // namespace seamfuzz::fuzz
