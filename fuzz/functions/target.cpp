#include "fuzz/functions/target.hpp"

#include <stdexcept>

#include "fuzz/functions/proportions.hpp"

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

const Space& values_of(const Target& target, const Case& input, std::size_t index) {
  return target.function.signature->is_direction(index) ? target.directions
                                                        : target.space_of(input, index);
}

Space directions_in(const Space& space, const Range& range) {
  if (range.full) return space;
  const double most = std::max(nearest_value(space.type(), space.max_half()), space.ulp(0));
  return {space.type(), {{-most, most}}};
}

bool spans_positions(const Target& target, const Case& input) {
  if (!target.function.signature->is_direction(1)) return target.queries.spans(input.points);
  PointList positions = input.points;
  if (positions.size() > 1) positions.erase(1);
  return target.queries.spans(positions);
}

bool has_least_proportions(const Target& target, const Case& input) {
  Calls calls;
  target.operation->ask(target.function, input, calls);
  for (std::size_t i = 0; i < calls.size(); ++i) {
    const Proportions found = proportions_of(*target.function.signature, calls.points_of(i));
    if (found.shortest_edge < target.conditions.min_edge ||
        found.least_angle < target.conditions.min_angle)
      return false;
  }
  return true;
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

Target::Target(Function subject, const Operation& judge, const Conditions& where)
    : function(std::move(subject)),
      operation(&judge),
      conditions(where),
      queries(make_space(function, where, std::nullopt)),
      walls(make_space(function, where, function.domain.whole_walls)),
      directions(directions_in(queries, where.range)) {
  if (where.hang_limit) function.hang_seconds = *where.hang_limit;
}

const Space& Target::space_of(const Case& input, std::size_t index) const {
  return function.domain.whole_walls && !operation->is_query(input, index) ? walls : queries;
}

bool Target::admits(const Case& input) const {
  const PointSpan points = input.points;
  if (points.size() == 0 || points.dimension() != function.signature->dimension ||
      !parts_are_well_formed(input))
    return false;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Space& space = values_of(*this, input, i);
    if (!space.holds(points[i][0]) || !space.holds(points[i][1]) ||
        (points.dimension() == 3 && !space.holds(points[i][2])))
      return false;
  }
  return admits_shape(input);
}

bool Target::admits_shape(const Case& input) const {
  return (!conditions.max_edge || spans_positions(*this, input)) &&
         operation->admits(function, input) &&
         std::ranges::all_of(sides,
                             [&](const Target& side) {
                               return side.function.domain.text == function.domain.text ||
                                      side.admits(input);
                             }) &&
         (!(conditions.min_edge || conditions.min_angle) || has_least_proportions(*this, input));
}

void Target::snap(Case& input) const {
  for (std::size_t i = 0; i < input.points.size(); ++i) {
    const Space& space = values_of(*this, input, i);
    for (double& x : input.points.coordinates().subspan(i * input.points.dimension(),
                                                        input.points.dimension())) {
      if (x != 0 || !is_float(space.type()) || !space.holds(0.0)) x = space.snap(x);
    }
  }
}

void Target::keep_welded(const Case& before, Case& after) const {
  if (!function.signature->repeats_corners() || before.points.size() != after.points.size()) return;
  after.points.visit([&]<class P>(std::vector<P>& is) {
    const std::span<const P> was = PointSpan(before.points).as<P>();
    std::map<P, P> moves;
    const std::size_t lead = function.signature->lead();
    for (std::size_t i = lead; i < was.size(); ++i) {
      if (is[i] != was[i]) moves.emplace(was[i], is[i]);
    }
    for (std::size_t i = lead; i < was.size(); ++i) {
      if (const auto move = moves.find(was[i]); move != moves.end()) is[i] = move->second;
    }
  });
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
  run.is_diagnosed = !diff;
  run.diff = diff;
  return run;
}

}  // namespace seamfuzz::fuzz
