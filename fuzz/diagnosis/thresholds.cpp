#include "fuzz/diagnosis/thresholds.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <map>

#include "fuzz/cases/order.hpp"
#include "fuzz/diagnosis/widening.hpp"

namespace seamfuzz::fuzz {
namespace {

template <class CaseAt>
Flip bisect(Experiments& experiments, Symptom symptom, int steps, CaseAt case_at) {
  double fails = 0;
  double passes = 1;
  for (int i = 0; i < steps; ++i) {
    const double middle = (fails + passes) / 2;
    (experiments.run(case_at(middle), symptom).fails ? fails : passes) = middle;
  }
  Flip flip{case_at(fails), case_at(passes)};
  experiments.unlimited.snap(flip.fails);
  experiments.unlimited.snap(flip.passes);
  return flip;
}

// What code compares with a tolerance, the likeliest first.
enum class Quantity {
  determinant,
  cross,
  distance,
  length,
  difference,
  ratio,
  sine,
  flatness,
  share
};
constexpr std::array quantity_names{"the determinant",
                                    "a cross product",
                                    "a distance",
                                    "a length",
                                    "a difference of coordinates",
                                    "a ratio of cross products, such as t",
                                    "the sine of an angle",
                                    "a distance over a length",
                                    "a determinant over the size of its terms"};

using Values = std::multimap<Quantity, double>;

// The differences of close doubles are exact, and their products are kept to 64 bits.
double cross_length(Point3d u, Point3d v) {
  const auto minor = [](long double a, long double b, long double c, long double d) {
    return static_cast<double>(a * b - c * d);
  };
  return std::hypot(minor(u.y, v.z, u.z, v.y), minor(u.z, v.x, u.x, v.z),
                    minor(u.x, v.y, u.y, v.x));
}

// From the point `origin`, of four points on a circle or a plane.
void add_determinant(PointSpan points, std::size_t origin, Values& values) {
  std::array<Point3d, 3> rows{};
  for (std::size_t i = 0; i < 3; ++i) {
    rows[i] = points.in_space((origin + i + 1) % 4) - points.in_space(origin);
    if (points.dimension() == 2) rows[i].z = dot(rows[i], rows[i]);
  }
  const double determinant = std::abs(dot(rows[0], cross(rows[1], rows[2])));
  values.emplace(Quantity::determinant, determinant);
  double terms = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    const Point3d u = rows[(i + 1) % 3];
    const Point3d v = rows[(i + 2) % 3];
    terms += std::abs(rows[i].z) * (std::abs(u.x * v.y) + std::abs(u.y * v.x));
    if (points.dimension() == 2) continue;
    values.emplace(Quantity::distance, determinant / cross_length(u, v));
    values.emplace(Quantity::sine, determinant / cross_length(u, v) / length(rows[i]));
  }
  values.emplace(Quantity::share, determinant / terms);
  values.emplace(Quantity::share,
                 determinant / length(rows[0]) / length(rows[1]) / length(rows[2]));
}

// Of five points on a sphere, from the last.
void add_sphere_determinant(Points3d p, Values& values) {
  double sum = 0;
  for (std::size_t i = 0; i < 4; ++i) {
    const auto row = [&](std::size_t k) { return p[(i + k) % 4] - p[4]; };
    sum = dot(row(0), row(0)) * dot(row(1), cross(row(2), row(3))) - sum;
  }
  values.emplace(Quantity::determinant, std::abs(sum));
}

// What is computed for a shot from `from` by `step` at a triangle.
void add_shot(Point3d from, Point3d step, const Triangle3d& face, Values& values) {
  const Point3d normal = cross(face[1] - face[0], face[2] - face[0]);
  const double whole = dot(normal, step);
  values.insert({{Quantity::determinant, std::abs(whole)},
                 {Quantity::sine, std::abs(whole) / length(normal) / length(step)}});
  const double height = dot(normal, from - face[0]);
  for (const double part : {height, height + whole}) {
    values.insert({{Quantity::determinant, std::abs(part)},
                   {Quantity::distance, std::abs(part) / length(normal)},
                   {Quantity::distance, std::abs(part / whole) * length(step)},
                   {Quantity::ratio, std::abs(part / whole)}});
  }
  for (std::size_t i = 0; i < 3; ++i) {
    const double volume = dot(step, cross(face[i] - from, face[(i + 1) % 3] - from));
    values.insert(
        {{Quantity::determinant, std::abs(volume)}, {Quantity::ratio, std::abs(volume / whole)}});
  }
}

void add_faces(const Signature& signature, Points3d p, Values& values) {
  if (signature.shoots_in_space())
    return add_shot(p[0], signature.is_direction(1) ? p[1] : p[1] - p[0], {p[2], p[3], p[4]},
                    values);
  for (std::size_t i = 0; i < 6; ++i)
    add_shot(p[i], p[i / 3 * 3 + (i + 1) % 3] - p[i], as_triangles(p)[1 - i / 3], values);
}

void add_angle(Point3d u, Point3d v, Values& values) {
  const double area = cross_length(u, v);
  const double left = std::abs(u.x * v.y);
  const double right = std::abs(u.y * v.x);
  values.insert({{Quantity::cross, area},
                 {Quantity::sine, area / length(u) / length(v)},
                 {Quantity::share, area / (left + right)},
                 {Quantity::share, area / std::max(left, right)}});
  for (const double side : {length(u), length(v)})
    values.insert({{Quantity::distance, area / side}, {Quantity::flatness, area / side / side}});
}

Values values_in(const Signature& signature, Cause cause, PointSpan points) {
  Values values;
  const auto step = [&](std::size_t i, std::size_t j) {
    return points.in_space(j) - points.in_space(i);
  };
  const std::size_t size = std::min<std::size_t>(points.size(), 6);
  if (signature.has_faces()) add_faces(signature, points.xyz(), values);
  if (signature.first_shape() == Shape::sphere) add_sphere_determinant(points.xyz(), values);
  for (std::size_t i = 0; i < size; ++i) {
    if (signature.returns == Returns::sign && size == 4) add_determinant(points, i, values);
    for (std::size_t j = 0; j < size; ++j) {
      if (j == i) continue;
      values.emplace(Quantity::length, length(step(i, j)));
      for (const double x : {step(i, j).x, step(i, j).y, step(i, j).z})
        values.emplace(Quantity::difference, std::abs(x));
      for (std::size_t k = 0; k < j; ++k) {
        if (k != i) add_angle(step(i, j), step(i, k), values);
      }
    }
  }
  if (signature.has_two_segments()) add_angle(step(0, 1), step(2, 3), values);
  if (size == 4) {
    const double whole = signature.has_two_segments() ? cross_length(step(0, 1), step(2, 3))
                                                      : cross_length(step(1, 2), step(1, 3));
    for (std::size_t i = 0; i < 4; ++i)
      values.emplace(Quantity::ratio,
                     cross_length(step(i, (i + 1) % 4), step(i, (i + 2) % 4)) / whole);
  }
  std::erase_if(values, [&](const auto& item) {
    const bool is_relative = item.first >= Quantity::ratio;
    return !std::isnormal(item.second) || is_relative != (cause == Cause::relative_tolerance) ||
           (is_relative && item.second > 0.125);
  });
  return values;
}

bool agree(double a, double b, double share) { return std::abs(a - b) <= share * a; }

// As people write tolerances.
bool is_round(double x) {
  return agree(x, with_digits(x, 1), 0.01) || agree(x, FLT_EPSILON, 0.01) ||
         agree(x, DBL_EPSILON, 0.01);
}

}  // namespace

Flip flip_between(Experiments& experiments, const Case& fails, const Case& passes,
                  Symptom symptom) {
  return bisect(experiments, symptom, 11, [&](double t) { return between(fails, passes, t); });
}

Flip flip_by_scaling(Experiments& experiments, const Case& fails, int exponent, Symptom symptom) {
  const int steps = 11 + exponent_of(exponent);
  // Linear between powers of two, since exp2 differs between machines.
  return bisect(experiments, symptom, steps, [&](double t) {
    const double octaves = std::floor(t * exponent);
    return scaled_by(fails,
                     times_power_of_two(1 + t * exponent - octaves, static_cast<int>(octaves)));
  });
}

Threshold threshold_of(const Signature& signature, Cause cause, const std::vector<Flip>& flips) {
  std::vector<Values> all;
  all.reserve(flips.size());
  for (const Flip& flip : flips) all.push_back(values_in(signature, cause, flip.fails.points));
  std::size_t best = 0;
  std::pair<Quantity, double> common{};
  std::ptrdiff_t support = 0;
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (const auto& item : all[i]) {
      const std::ptrdiff_t count = std::ranges::count_if(all, [&](const Values& other) {
        const auto [first, end] = other.equal_range(item.first);
        return std::any_of(first, end,
                           [&](const auto& x) { return agree(item.second, x.second, 0.004); });
      });
      if (count <= support) continue;
      best = i;
      common = item;
      support = count;
    }
  }
  Threshold threshold{PointSpan(flips[best].fails.points).rows(),
                      PointSpan(flips[best].passes.points).rows()};

  // A bound on a square acts as one on its root does.
  const double value = common.second;
  const bool is_squared = !is_round(value) && is_round(value * value);
  if (support < (is_squared || is_round(value) ? 3 : 4)) return threshold;
  threshold.quantity = std::string(is_squared ? "the square of " : "") +
                       quantity_names[static_cast<std::size_t>(common.first)];
  threshold.constant = with_digits(is_squared ? value * value : value, 2);
  threshold.support = static_cast<std::uint64_t>(support);
  return threshold;
}

}  // namespace seamfuzz::fuzz
