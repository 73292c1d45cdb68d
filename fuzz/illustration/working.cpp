// Runs a built-in function again on taped numbers.
#include <seamfuzz/algorithms/area.hpp>
#include <seamfuzz/algorithms/hull.hpp>
#include <seamfuzz/algorithms/point_in_polygon.hpp>
#include <seamfuzz/algorithms/point_in_triangle.hpp>
#include <seamfuzz/games/doom.hpp>
#include <seamfuzz/games/mario64.hpp>

#include "fuzz/illustration/illustrate.hpp"
#include "fuzz/illustration/taped_number.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr std::size_t max_points = 32;

// Any built-in kernel but the games and the exact ones.
template <bool divides>
struct TapedKernel {
  using Coordinate = Taped<divides>;
  using Number = Taped<divides>;
  using Vector = Point<Number>;

  std::string_view name;
  std::optional<double> epsilon;

  Number cross(Vector u, Vector v) const {
    if (name == "fma") return Number::of(Operator::fused_subtract, u.x, v.y, u.y * v.x);
    return u.x * v.y - u.y * v.x;
  }

  Turn orient(Vector a, Vector b, Vector c) const {
    if (name == "canonical" && b < a) return opposite(orient(b, a, c));
    const Number value = seamfuzz::cross(*this, a, b, c);
    if (!epsilon) return turn_of(value);
    return turn_of(value.replaced(std::abs(value.rounded()) < *epsilon ? 0 : value.rounded(),
                                  "{}, or 0 within epsilon"));
  }
};

using Real = Taped<true>;

// The methods of point_in_polygon.hpp that need the maths library, and so take only floats there.
void run_angle_sum(const TapedKernel<true>& kernel, Point<Real> p, Points<Real> ring, Type type) {
  Real sum;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Point<Real> u = difference<TapedKernel<true>>(ring[i], p);
    const Point<Real> v = difference<TapedKernel<true>>(ring.after(i), p);
    sum = sum + Real::of(Operator::angle, kernel.cross(u, v), u.x * v.x + u.y * v.y);
  }
  const Real pi = Real::at(current_tape->given("π", nearest_value(type, std::numbers::pi)));
  static_cast<void>((sum.rounded() < 0 ? Real() - sum : sum) > pi);
}

void run_half_plane(const TapedKernel<true>& kernel, Point<Real> p, Points<Real> ring) {
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Point<Real> edge = difference<TapedKernel<true>>(ring.after(i), ring[i]);
    const Real length = Real::of(Operator::root, edge.x * edge.x + edge.y * edge.y);
    const Point<Real> offset = difference<TapedKernel<true>>(p, ring[i]);
    if (kernel.cross({edge.x / length, edge.y / length}, offset) > Real()) return;
  }
}

void run_colour_map(const TapedKernel<true>& kernel, Point<Real> p, Points<Real> ring, Type type) {
  const auto centre = [&](Real x) {
    return x.replaced(nearest_value(type, std::floor(x.rounded()) + 0.5), "floor({}) + 0.5");
  };
  ray_casting(kernel, {centre(p.x), centre(p.y)}, ring);
}

void run_doom(const FunctionName& function, Points<Real> p) {
  using Model = doom::Model<Real, Real>;
  if (function.method == "wall-side") Model::wall_side(p[0], p[1], p[2]);
  if (function.method == "shot-side") Model::shot_side(p[0], p[1], p[2]);
  if (function.op == "intercept") Model::intercept(p[0], p[1], p[2], p[3]);
}

void run_mario64(const TapedKernel<false>& kernel, Points<Taped<false>> p) {
  const auto cell = [](Taped<false> x) {
    return x.replaced(mario64::to_cell(static_cast<float>(x.rounded())), "int16({})");
  };
  const Point<Taped<false>> position{cell(p[0].x), cell(p[0].y)};
  const Points<Taped<false>> floor = p.from(1);
  for (std::size_t i = 0; i < floor.size(); ++i) {
    if (cross(kernel, floor[i], floor.after(i), position) < Taped<false>()) return;
  }
}

template <bool divides>
void run(const TapedKernel<divides>& k, const FunctionName& function, Points<Taped<divides>> p,
         Type arithmetic) {
  const std::string question = function.question();
  if constexpr (divides) {
    if (function.kernel == "doom") return run_doom(function, p);
    if (function.method == "angle-sum") run_angle_sum(k, p[0], p.from(1), arithmetic);
    if (function.method == "half-plane") run_half_plane(k, p[0], p.from(1));
    if (function.method == "colour-map") run_colour_map(k, p[0], p.from(1), arithmetic);
  } else if (function.kernel == "mario64") {
    return run_mario64(k, p);
  }
  if (question == "orient") k.orient(p[0], p[1], p[2]);
  if (question == "segments:four-turns") four_turns(k, p[0], p[1], p[2], p[3]);
  if (question == "segments:sign-product") sign_product(k, p[0], p[1], p[2], p[3]);
  if (question == "segments:parametric") parametric(k, p[0], p[1], p[2], p[3]);
  if (question == "intercept:four-turns") swept_intercept(k, p[0], p[1], p[2], p[3]);
  if (question == "intercept:parametric") parametric_intercept(k, p[0], p[1], p[2], p[3]);
  if (function.method == "per-frame") per_frame(k, p[0], p[1], p[2], p[3]);
  if (function.method == "three-turns") three_turns(k, p[0], p[1], p[2], p[3]);
  if (function.method == "barycentric") barycentric(k, p[0], p[1], p[2], p[3]);
  if (function.method == "ray-casting") ray_casting(k, p[0], p.from(1));
  if (function.method == "winding") winding(k, p[0], p.from(1));
  if (function.method == "shoelace") turn_of(shoelace(k, p));
  if (function.method == "monotone-chain") monotone_chain(k, p);
}

Arithmetic arithmetic_of(const FunctionName& function) {
  if (function.kernel == "int32" || function.kernel == "mario64") return Arithmetic::wrapping32;
  if (is_integer(function.type)) return Arithmetic::wrapping64;
  if (function.type == Type::q16) return Arithmetic::fixed;
  return function.type == Type::f32 && function.kernel != "double" ? Arithmetic::f32
                                                                   : Arithmetic::f64;
}

template <bool divides>
Working trace(const Target& target, const Finding& finding, std::size_t call) {
  const Arithmetic arithmetic = arithmetic_of(finding.function);
  Tape tape(arithmetic);
  current_tape = &tape;
  std::vector<Point<Taped<divides>>> points;
  for (const int i : finding.smallest.calls[call].points) {
    const auto index = static_cast<std::size_t>(i);
    const Coordinates& p = finding.smallest.points[index];
    points.push_back({Taped<divides>::at(tape.given(point_name(index) + ".x", p[0])),
                      Taped<divides>::at(tape.given(point_name(index) + ".y", p[1]))});
  }
  run<divides>({finding.function.kernel, target.conditions.epsilon}, finding.function, points,
               arithmetic == Arithmetic::f32 ? Type::f32 : Type::f64);
  current_tape = nullptr;
  const bool is_about_a_value = finding.kind == Kind::inaccurate ||
                                finding.kind == Kind::hit_order || finding.kind == Kind::non_finite;
  Working working = is_about_a_value ? tape.last_result() : tape.deciding_comparison();
  working.call = call;
  return working;
}

}  // namespace

std::optional<Working> show_working(const Target& target, const Finding& finding) {
  const std::vector<Call>& calls = finding.smallest.calls;
  if (target.function.source || finding.smallest.points.size() > max_points) return std::nullopt;
  const Arithmetic arithmetic = arithmetic_of(finding.function);
  const bool divides = arithmetic != Arithmetic::wrapping32 && arithmetic != Arithmetic::wrapping64;
  // A call whose answer is not the true one comes first, and then one that rounding has decided.
  const auto merit = [&](const Working& working) {
    return std::pair(calls[working.call].got != calls[working.call].exact, working.diverges);
  };
  std::optional<Working> best;
  for (std::size_t i = 0; i < calls.size() && !(best && merit(*best) == std::pair(true, true));
       ++i) {
    Working working = divides ? trace<true>(target, finding, i) : trace<false>(target, finding, i);
    if (!working.steps.empty() && (!best || merit(working) > merit(*best)))
      best = std::move(working);
  }
  return best;
}

}  // namespace seamfuzz::fuzz
