// point-in-region: is p inside polygons that may have holes?
#include "fuzz/cases/regions.hpp"
#include "fuzz/generators/layouts.hpp"
#include "fuzz/judging/answers.hpp"
#include "fuzz/judging/laws.hpp"
#include "oracle/depth.hpp"
#include "oracle/region.hpp"
#include "oracle/typed.hpp"
#include "values/region.hpp"

namespace seamfuzz::fuzz {
namespace {

bool is_too_large(Points2d call) {
  return closed_rings(call, 1).size() * call.size() > max_rings_times_points;
}

bool admits_region(const Domain& domain, Points2d call) {
  if (is_too_large(call)) return false;
  const std::vector<RegionRing<double>> rings = oracle::rings_of(call);
  if (rings.empty() || call.size() - 1 - rings.size() > domain.max_vertices ||
      (domain.order && oracle::winding(rings[0]) != *domain.order) ||
      (domain.one_outline && std::ranges::count(rings, false, &RegionRing<double>::is_hole) > 1))
    return false;
  return oracle::is_valid_region(rings) &&
         (!domain.convex || std::ranges::all_of(rings, oracle::is_convex));
}

bool touches(Points2d hole, Points2d outline) {
  return std::any_of(hole.begin(), hole.end(), [&](Point2d corner) {
    return oracle::point_in_polygon(corner, outline) == Location::boundary;
  });
}

// Both wind one way, and share an edge. A neighbour that fills a hole has all of that hole's edges.
bool are_neighbours(Scene scene, const std::vector<Region>& regions) {
  const Region& first = regions[0];
  const Region& second = regions[1];
  if (oracle::winding(first[0]) != oracle::winding(second[0])) return false;
  const std::set<RegionEdge> edges = edges_of({first});
  const auto is_shared = [&](const RegionEdge& e) { return edges.contains({e.second, e.first}); };
  if (scene == Scene::edge) return std::ranges::any_of(edges_of({second}), is_shared);
  return (scene == Scene::filled_hole || scene == Scene::touching_hole) &&
         std::ranges::all_of(edges_of({{second[0]}}), is_shared) &&
         touches(second[0], first[0]) == (scene == Scene::touching_hole);
}

class PointInRegion final : public Operation {
 public:
  PointInRegion()
      : Operation("point-in-region", {{Scene::none, 6, draw_region_and_point},
                                      {Scene::filled_hole, 2, draw_filled_hole},
                                      {Scene::touching_hole, 1, draw_filled_hole}}) {}

  bool admits(const Function& function, const Case& input) const override {
    if (input.scene == Scene::none) return admits_region(function.domain, input.xy());
    const auto is_region = [&](Indices part) {
      part.insert(part.begin(), 0);
      return std::ranges::count(part, 0) == 1 &&
             admits_region(function.domain, input.points_of(part));
    };
    return input.parts.size() == 2 && std::ranges::all_of(input.parts, is_region) &&
           are_neighbours(input.scene, regions_of(input));
  }

  // A ring goes with its third last corner.
  void remove(Case& input, int index) const override {
    if (index == 0) return;
    std::vector<Region> regions = regions_of(input);
    for (Region& region : regions) {
      for (std::vector<Point2d>& ring : region) std::erase(ring, input.at(index));
      std::erase_if(region, [](const std::vector<Point2d>& ring) { return ring.size() < 3; });
    }
    set_regions(input, input.at(0), regions);
  }

  // As given, with each ring from another corner, and backwards unless the domain fixes its
  // direction.
  void ask(const Function& function, const Case& input, Calls& calls) const override {
    for (const Indices& region : input.parts) calls.add(input, {0}, region);
    if (input.scene != Scene::none) return;
    const std::vector<RingPlace> rings = closed_rings(input.xy(), 1);
    for (std::size_t order = 0; order < (function.domain.order ? 2 : 3); ++order) {
      calls.push(input, 0);
      for (const auto [first, size] : rings) {
        for (std::size_t i = 0; i <= size; ++i) {
          const std::size_t step = order == 2 ? size - i : i + order * (size / 2);
          calls.push(input, static_cast<int>(first + (order == 0 ? i : step % size)));
        }
      }
      calls.end_call();
    }
  }

  void judge(Evaluation& evaluation) const override {
    const bool is_single = evaluation.input().scene == Scene::none;
    std::vector<Location> exact(is_single ? 1 : evaluation.size());
    for (std::size_t i = 0; i < exact.size(); ++i)
      exact[i] = oracle::point_in_region(evaluation.call(i));
    const auto code = [&](std::size_t i) { return evaluation.answer(i).code; };
    const auto fault_of = [&](std::size_t i) -> std::optional<Failure> {
      const std::optional<Kind> kind =
          location_kind(evaluation.function(), exact[is_single ? 0 : i], code(i));
      return kind ? std::optional(Failure{*kind, margin(evaluation.points(i))}) : std::nullopt;
    };
    if (is_single) return judge_orders(evaluation, code, fault_of);
    judge_each_call(evaluation, fault_of);
    judge_seams(evaluation, exact);
  }

  Reply read(const Evaluation& evaluation, std::size_t i) const override {
    return word_for(signature.words, evaluation.answer(i).code);
  }
  Reply exact(PointSpan call, const Conventions&) const override {
    return word_for(signature.words, static_cast<int>(oracle::point_in_region(call.xy())));
  }
  Reply as_typed(const oracle::Typed& points) const override {
    return word_for(signature.words, static_cast<int>(points.point_in_region()));
  }
  std::string caveat(PointSpan call) const override {
    if (admits_region({}, call.xy())) return "";
    return std::string(is_too_large(call.xy())
                           ? "There are too many rings to check how they lie"
                           : "The rings cross, touch more than once, or are not outlines that are "
                             "each followed by their own holes") +
           ", so no kernel is asked. The answer is by the even-odd rule over all of them.";
  }
  double margin(PointSpan call) const override { return oracle::distance_to_region(call.xy()); }

  bool is_axis_aligned(PointSpan call) const override {
    return std::ranges::all_of(oracle::rings_of(call.xy()),
                               [](Points2d ring) { return count_slanted(ring) == 0; });
  }
};

}  // namespace

const Operation& point_in_region_operation() { return instance_of<PointInRegion>(); }

}  // namespace seamfuzz::fuzz
