#include "fuzz/diagnosis/relatives.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "fuzz/judging/clearance.hpp"
#include "oracle/orient3d.hpp"
#include "values/positions.hpp"

namespace seamfuzz::fuzz {
namespace {

struct ExactSigns {
  int operator()(Point2d a, Point2d b, Point2d c) const {
    return static_cast<int>(oracle::orient(a, b, c));
  }
  int operator()(const std::array<Point3d, 4>& p) const {
    return static_cast<int>(oracle::orient3d(p));
  }
};

// Quicker, and as exact for small whole numbers.
struct WholeSigns {
  static int sign(double x) { return static_cast<int>(x > 0) - static_cast<int>(x < 0); }
  int operator()(Point2d a, Point2d b, Point2d c) const { return sign(cross(b - a, c - a)); }
  int operator()(const std::array<Point3d, 4>& p) const {
    return sign(dot(cross(p[1] - p[0], p[2] - p[0]), p[3] - p[0]));
  }
};

template <class Orient>
std::vector<int> turns_in(const Signature& signature, PointSpan points, Orient orient) {
  std::vector<int> turns;
  const auto add_turns = [&](Points2d p) {
    for (std::size_t i = 0; i < p.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        for (std::size_t k = 0; k < j; ++k) turns.push_back(orient(p[i], p[j], p[k]));
      }
    }
  };
  if (points.dimension() == 3) {
    for (const auto& corners : tetrahedra_of(signature, points)) turns.push_back(orient(corners));
    // Faces in one plane meet as they do when seen along an axis.
    if (!signature.has_faces() || signature.has_mesh() ||
        std::ranges::count(turns, 0) < std::ssize(turns))
      return turns;
    PointList positions = positions_of(signature, points);
    std::vector<Point2d> seen(points.size());
    for (std::size_t axis = 0; axis < 3; ++axis) {
      std::ranges::transform(positions.xyz(), seen.begin(),
                             [&](Point3d p) { return without_axis(axis, p); });
      add_turns(seen);
    }
    return turns;
  }
  const Points2d p = points.xy();
  add_turns(p);
  // Whether two segments are parallel.
  if (signature.has_two_segments() && p.size() == 4)
    turns.push_back(orient({}, half_step(p[0], p[1]), half_step(p[2], p[3])));
  return turns;
}

// The values on one axis, zero among them, by their order alone.
struct AxisOrder {
  AxisOrder(PointSpan points, std::size_t axis) {
    std::vector<double> values{0};
    for (std::size_t i = 0; i < points.size(); ++i) values.push_back(points[i][axis]);
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    const auto rank = [&](double x) {
      return static_cast<std::size_t>(std::ranges::lower_bound(values, x) - values.begin());
    };
    for (std::size_t i = 0; i < points.size(); ++i) ranks.push_back(rank(points[i][axis]));
    zero = rank(0);
    count = values.size();
  }

  std::vector<std::size_t> ranks;
  std::size_t zero;
  std::size_t count;

  bool operator==(const AxisOrder&) const = default;
};

std::vector<AxisOrder> axis_orders(PointSpan points) {
  std::vector<AxisOrder> orders;
  for (std::size_t axis = 0; axis < points.dimension(); ++axis) orders.emplace_back(points, axis);
  return orders;
}

}  // namespace

bool have_one_answer(const Target& target, const Case& a, const Case& b) {
  if (a.scene != Scene::none || !target.function.signature->takes(a.points.size())) return true;
  const Reply first = target.operation->exact(a.points, target.function.conventions);
  const Reply second = target.operation->exact(b.points, target.function.conventions);
  return first.word == second.word && first.indices == second.indices &&
         first.value.has_value() == second.value.has_value();
}

bool lie_in_one_plane(const Signature& signature, const Case& input) {
  return std::ranges::all_of(tetrahedra_of(signature, input.points),
                             [](const auto& corners) { return ExactSigns{}(corners) == 0; });
}

bool are_related(const Target& target, const Case& a, const Case& b) {
  const Signature& signature = *target.function.signature;
  return have_one_answer(target, a, b) &&
         (signature.builds_collider() || !has_few_points(signature, a.points) ||
          (axis_orders(a.points) == axis_orders(b.points) &&
           turns_in(signature, a.points, ExactSigns{}) ==
               turns_in(signature, b.points, ExactSigns{})));
}

// It draws the gaps between the values on each axis, and then redraws one at a time for as long as
// that spoils no more turns than it mends.
std::optional<Case> small_relative(const Target& target, const Case& input, Random& random) {
  const Signature& signature = *target.function.signature;
  if (!has_few_points(signature, input.points)) return std::nullopt;
  const std::vector<int> wanted = turns_in(signature, input.points, ExactSigns{});
  const std::vector<AxisOrder> orders = axis_orders(input.points);
  const auto any_gap = [&] { return static_cast<double>(random.between(1, 7)); };
  std::vector<std::vector<double>> gaps;
  for (const AxisOrder& order : orders)
    std::ranges::generate(gaps.emplace_back(order.count), any_gap);

  Case relative{input.points, input.scene, input.parts};
  std::vector<double> values;
  const auto count_wrong_turns = [&] {
    for (std::size_t axis = 0; axis < orders.size(); ++axis) {
      values.clear();
      std::partial_sum(gaps[axis].begin(), gaps[axis].end(), std::back_inserter(values));
      for (std::size_t i = 0; i < input.points.size(); ++i) {
        if (input.points.at(i, axis) != 0)
          relative.points.at(i, axis) = values[orders[axis].ranks[i]] - values[orders[axis].zero];
      }
    }
    std::vector<int> turns = turns_in(signature, relative.points, WholeSigns{});
    turns.resize(wanted.size(), 2);
    return std::inner_product(turns.begin(), turns.end(), wanted.begin(), 0, std::plus(),
                              std::not_equal_to());
  };
  for (int tries = 0, wrong = INT32_MAX; tries < 200; ++tries) {
    double& gap = random.pick(random.pick(gaps));
    const double before = std::exchange(gap, any_gap());
    const int now_wrong = count_wrong_turns();
    if (now_wrong == 0 && have_one_answer(target, input, relative)) return relative;
    if (now_wrong > wrong && !random.one_in(8)) {
      gap = before;
    } else {
      wrong = now_wrong;
    }
  }
  return std::nullopt;
}

}  // namespace seamfuzz::fuzz
