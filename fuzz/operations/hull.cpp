// hull: which points are the strict corners of the convex hull?
#include <numeric>

#include "fuzz/generators/layouts.hpp"
#include "fuzz/judging/answers.hpp"
#include "oracle/depth.hpp"
#include "oracle/typed.hpp"

namespace seamfuzz::fuzz {
namespace {

using Corners = std::vector<Point2d>;

Corners corners_of(Points2d points) {
  Corners corners;
  for (const std::size_t i : oracle::hull(points)) corners.push_back(points[i]);
  return corners;
}

Corners sorted(Points2d points) {
  Corners result(points.begin(), points.end());
  std::sort(result.begin(), result.end());
  return result;
}

// Call i's hull with its conventions taken out: counter-clockwise from its least point, and open.
Corners hull_of(const Evaluation& evaluation, std::size_t i) {
  Corners hull(evaluation.output(i).xy().begin(), evaluation.output(i).xy().end());
  if (evaluation.conventions().repeats_first && hull.size() > 1 && hull.front() == hull.back()) {
    hull.pop_back();
  }
  if (evaluation.conventions().clockwise_hull) std::reverse(hull.begin(), hull.end());
  std::rotate(hull.begin(), std::min_element(hull.begin(), hull.end()), hull.end());
  return hull;
}

// What a hull has beside the corners, if it follows their boundary once round.
struct Extras {
  bool repeats = false;
  bool straight_corners = false;
};

std::optional<Extras> trace(Points2d hull, Points2d corners) {
  if (hull.empty() || hull[0] != corners[0]) return std::nullopt;
  Extras extras;
  std::size_t passed = 0;
  for (std::size_t i = 0; i < hull.size(); ++i) {
    const Point2d next = hull.after(i);
    if (next == hull[i]) {
      extras.repeats = true;
    } else if (passed < corners.size() && next == corners.after(passed)) {
      ++passed;
    } else if (passed < corners.size() &&
               oracle::segments(hull[i], corners.after(passed), next, next) == Contact::touch) {
      extras.straight_corners = true;
    } else {
      return std::nullopt;
    }
  }
  return passed == corners.size() ? std::optional(extras) : std::nullopt;
}

// The greatest distance to the ring from those points that are not its vertices. For input far
// larger than any campaign's, only the first few are measured, to keep the time linear.
double farthest_stray(Points2d points, Points2d ring) {
  const Corners vertices = sorted(ring);
  std::size_t measures = 4 * max_generated_points * max_generated_points / ring.size() + 1;
  double depth = 0;
  for (const Point2d p : points) {
    if (std::binary_search(vertices.begin(), vertices.end(), p)) continue;
    depth = std::max(depth, oracle::distance_to_ring(p, ring));
    if (--measures == 0) break;
  }
  return depth;
}

// How far a lost corner lies outside the hull, a dent inside it, or a step of it turns the wrong
// way.
double depth_of(Points2d hull, Points2d corners) {
  if (hull.empty()) return farthest_stray(corners, Points2d(corners.data(), 1));
  double depth = std::max(farthest_stray(corners, hull), farthest_stray(hull, corners));
  for (std::size_t i = 0; i < hull.size(); ++i) {
    const Point2d c = hull.after((i + 1) % hull.size());
    if (oracle::orient(hull[i], hull.after(i), c) == Turn::right) {
      depth = std::max(depth, oracle::height(hull[i], hull.after(i), c));
    }
  }
  return depth;
}

class HullJudge {
 public:
  explicit HullJudge(const Evaluation& evaluation)
      : evaluation_(evaluation), corners_(corners_of(evaluation.input().xy())) {}

  std::optional<Failure> fault(std::size_t i) const {
    const Corners hull = hull_of(evaluation_, i);
    const bool is_whole =
        static_cast<std::size_t>(evaluation_.answer(i).code) == evaluation_.output(i).size();
    const bool is_flat = corners_.size() < 3;
    if (is_whole && hull == corners_) return std::nullopt;
    if (is_whole && has_only_given_points(hull)) {
      if (is_flat && is_fair_for_flat_input(hull)) return std::nullopt;
      if (const std::optional<Extras> extras = is_flat ? std::nullopt : trace(hull, corners_)) {
        // A point that was given twice is one more point on the boundary.
        if (evaluation_.conventions().keeps_collinear &&
            (!extras->repeats || has_repeats(evaluation_.input().xy()))) {
          return std::nullopt;
        }
        return Failure{extras->repeats ? Kind::degenerate : Kind::missed_collinear};
      }
    }
    return Failure{is_flat ? Kind::degenerate : Kind::wrong_answer, depth_of(hull, corners_)};
  }

 private:
  bool has_only_given_points(Points2d hull) const {
    const Corners given = sorted(evaluation_.input().xy());
    return std::ranges::all_of(
        hull, [&](Point2d p) { return std::binary_search(given.begin(), given.end(), p); });
  }

  // A flat hull has no winding, and libraries pad or close it as they like. Its ends must be there.
  bool is_fair_for_flat_input(Points2d hull) const {
    const auto is_end = [&](Point2d p) { return p == corners_.front() || p == corners_.back(); };
    return std::ranges::count(hull, corners_.front()) > 0 &&
           std::ranges::count(hull, corners_.back()) > 0 &&
           (evaluation_.conventions().keeps_collinear || std::ranges::all_of(hull, is_end));
  }

  const Evaluation& evaluation_;
  Corners corners_;
};

Reply indices_reply(const std::vector<std::size_t>& indices) {
  return {.indices = Indices(indices.begin(), indices.end())};
}

class Hull final : public Operation {
 public:
  Hull() : Operation("hull", {{Scene::none, 1, draw_cloud}}) {}

  bool admits(const Function& function, const Case& input) const override {
    // Most hull code requires three points, so fewer would accuse it unfairly.
    const Points2d points = input.xy();
    if (input.scene != Scene::none || points.size() < 3 ||
        points.size() > function.domain.max_vertices) {
      return false;
    }
    return !function.domain.no_degenerate || !(has_repeats(points) || oracle::is_flat(points));
  }

  // As given, backwards, and from the middle.
  void ask(const Function&, const Case& input, Calls& calls) const override {
    const int size = static_cast<int>(input.points.size());
    for (const auto& [start, step] :
         {std::pair(0, 1), std::pair(size - 1, -1), std::pair(size / 2, 1)}) {
      for (int i = 0; i < size; ++i) calls.push(input, (start + step * i) % size);
      calls.end_call();
    }
  }

  void judge(Evaluation& evaluation) const override {
    const auto non_finite = [&](std::size_t i) {
      return std::ranges::all_of(evaluation.output(i).xy(), is_finite)
                 ? std::nullopt
                 : std::optional(Failure{Kind::non_finite});
    };
    if (judge_each_call(evaluation, non_finite)) return;
    const HullJudge judge(evaluation);
    judge_orders(
        evaluation, [&](std::size_t i) { return hull_of(evaluation, i); },
        [&](std::size_t i) { return judge.fault(i); });
  }

  bool is_typical(const Evaluation& evaluation) const override {
    const Points2d output = evaluation.output(0).xy();
    if (evaluation.conventions().repeats_first &&
        (output.empty() || output[0] != output[output.size() - 1])) {
      return false;
    }
    if (!evaluation.conventions().keeps_collinear) return true;
    const Corners corners = corners_of(evaluation.input().xy());
    const auto on_boundary = std::ranges::count_if(evaluation.input().xy(), [&](Point2d p) {
      return oracle::distance_to_ring(p, corners) == 0;
    });
    return on_boundary == std::ssize(corners) || hull_of(evaluation, 0).size() > corners.size();
  }

  Reply read(const Evaluation& evaluation, std::size_t i) const override {
    const Points2d points = evaluation.call(i);
    Indices by_point(points.size());
    std::iota(by_point.begin(), by_point.end(), 0);
    const auto point = [&](int index) { return points[static_cast<std::size_t>(index)]; };
    std::ranges::stable_sort(by_point, std::less<>(), point);
    Indices indices;
    for (const Point2d p : hull_of(evaluation, i)) {
      const auto found = std::ranges::lower_bound(by_point, p, std::less<>(), point);
      indices.push_back(found != by_point.end() && point(*found) == p ? *found : -1);
    }
    return {.indices = indices};
  }
  Reply exact(PointSpan points, const Conventions&) const override {
    return indices_reply(oracle::hull(points.xy()));
  }
  Reply as_typed(const oracle::Typed& points) const override {
    return indices_reply(points.hull());
  }

  // The least that a corner must move to be lost.
  double margin(PointSpan points) const override {
    const Corners outline = corners_of(points.xy());
    const Points2d corners = outline;
    double least = corners.size() < 3 ? 0 : INFINITY;
    for (std::size_t i = 0; i < corners.size() && least > 0; ++i) {
      least = std::min(least, oracle::distance_to_segment(corners.after(i), corners[i],
                                                          corners.after((i + 1) % corners.size())));
    }
    return least;
  }

  bool is_axis_aligned(PointSpan points) const override {
    const Corners corners = corners_of(points.xy());
    return count_slanted(corners) == 0;
  }
};

}  // namespace

const Operation& hull_operation() { return instance_of<Hull>(); }

}  // namespace seamfuzz::fuzz
