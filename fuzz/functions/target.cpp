#include "fuzz/functions/target.hpp"

#include <stdexcept>

#include "fuzz/operations/operation.hpp"

namespace seamfuzz::fuzz {
namespace {

Space make_space(const Function& function, const Conditions& conditions,
                 std::optional<double> whole) {
  try {
    const Space space(function.name.type, conditions);
    return whole ? space.whole_numbers(*whole) : space;
  } catch (const std::runtime_error& error) {
    throw std::runtime_error("kernel '" + function.name.kernel + "': " + error.what());
  }
}

bool parts_are_well_formed(const Case& input) {
  if (input.parts.empty() != (input.scene == Scene::none)) return false;
  const auto is_point = [&](int index) {
    return index >= 0 && static_cast<std::size_t>(index) < input.points.size();
  };
  return std::ranges::all_of(input.parts, [&](const Indices& part) {
    return part.size() >= 2 && std::ranges::all_of(part, is_point);
  });
}

}  // namespace

Target::Target(Function subject, const Conditions& where)
    : function(std::move(subject)),
      conditions(where),
      queries(make_space(function, where, std::nullopt)),
      walls(make_space(function, where, function.domain.whole_walls)) {}

const Space& Target::space_of(const Case& input, std::size_t index) const {
  return function.domain.whole_walls && !function.operation->is_query(input, index) ? walls
                                                                                    : queries;
}

bool Target::admits(const Case& input) const {
  if (input.points.empty() || !parts_are_well_formed(input)) return false;
  for (std::size_t i = 0; i < input.points.size(); ++i) {
    if (!space_of(input, i).holds(input.points[i])) return false;
  }
  return admits_shape(input);
}

bool Target::admits_shape(const Case& input) const {
  return (!conditions.max_edge || queries.spans(input.points)) &&
         function.operation->admits(function, input);
}

void Target::snap(Case& input) const {
  for (std::size_t i = 0; i < input.points.size(); ++i) {
    const Space& space = space_of(input, i);
    for (double* x : {&input.points[i].x, &input.points[i].y}) {
      if (*x != 0 || !is_float(space.type()) || !space.holds(0.0)) *x = space.snap(*x);
    }
  }
}

Run Target::empty_run() const {
  Run run;
  run.function = function.name;
  run.source = function.source;
  run.conditions = conditions;
  run.conventions = function.conventions.text;
  run.domain = function.domain.text;
  run.flawed = function.flawed;
  run.gate = gate;
  run.budget = budget;
  run.seams = seam_count;
  return run;
}

}  // namespace seamfuzz::fuzz
