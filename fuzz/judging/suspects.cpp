#include "fuzz/judging/suspects.hpp"

#include <algorithm>

namespace seamfuzz::fuzz {
namespace {

// The number of points, and of pairs that are equal on each axis and on all.
std::uint32_t pattern_of(PointSpan points) {
  if (points.size() > few_points) return UINT32_MAX;
  std::array<std::uint32_t, 4> pairs{};
  for (std::size_t i = 0; i < points.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      std::size_t equal = 0;
      for (std::size_t axis = 0; axis < points.dimension(); ++axis) {
        if (points[i][axis] != points[j][axis]) continue;
        ++pairs[axis];
        ++equal;
      }
      pairs[3] += equal == points.dimension() ? 1 : 0;
    }
  }
  std::uint32_t pattern = points.size() > 5 ? 1 : 0;
  for (const std::uint32_t count : pairs) pattern = 4 * pattern + std::min(count, 2U);
  return pattern;
}

// From 0, for a case nearly as large as the range allows, to 4.
std::uint32_t size_class(const Space& space, double extent) {
  const int octaves = exponent_of(space.max_half()) - exponent_of(extent);
  return static_cast<std::uint32_t>(std::ranges::count_if(
      std::array{5, 13, 29, 200}, [&](int limit) { return octaves > limit; }));
}

}  // namespace

bool has_small_whole_numbers(PointSpan points) {
  return std::ranges::all_of(points.coordinates(),
                             [](double x) { return std::abs(x) <= 32 && x == nearest_whole(x); });
}

Case filed_case(const Evaluation& evaluation, const Failure& failure) {
  return {PointList(evaluation.points_of(failure)), evaluation.scene_of(failure),
          evaluation.parts_of(failure), evaluation.input().place, evaluation.input().seam};
}

void Suspects::offer(const Evaluation& evaluation, const Failure& failure) {
  const PointSpan points = evaluation.points_of(failure);
  const Clearance clearance = clearance_of(evaluation, failure);
  const auto count = static_cast<double>(points.size());
  Key key{Sort::degenerate, 0};
  double merit = 0;
  if (clearance.width() > 1) {
    key = {Sort::beyond_rounding, 4 * size_class(evaluation.target().queries, clearance.extent) +
                                      (clearance.is_far() ? 2 : 0) +
                                      (clearance.share_of_extent() < 0x1p-8 ? 1 : 0)};
    merit = clearance.width() / (points.size() > few_points ? 1000 : count * count);
  } else if (clearance.distance > 0 && clearance.slenderness <= 8 &&
             !has_small_whole_numbers(points)) {
    key = {Sort::within_rounding,
           std::min(size_class(evaluation.target().queries, clearance.extent), 1U)};
    merit = clearance.width() / (count * count);
  } else {
    key.second = 2 * pattern_of(points) + (failure.depth > 0 ? 1 : 0);
    merit = (has_small_whole_numbers(points) ? 1 : 0) - count / 4096;
  }
  const auto known = kept_.find(key);
  if (known != kept_.end() && !(merit > known->second.merit)) return;
  kept_[key] = {filed_case(evaluation, failure),
                failure.call ? std::optional(evaluation.answer(*failure.call)) : std::nullopt,
                merit};
}

}  // namespace seamfuzz::fuzz
