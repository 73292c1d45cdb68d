// Runs a built-in function again on taped numbers.
#include <seamfuzz/games/doom.hpp>
#include <seamfuzz/games/mario64.hpp>

#include "fuzz/builtin/declare.hpp"
#include "fuzz/illustration/illustrate.hpp"
#include "fuzz/illustration/tape.hpp"
#include "fuzz/process/shared_batch.hpp"

template <bool divides>
constexpr bool seamfuzz::adapter_detail::is_coordinate<seamfuzz::fuzz::Taped<divides>> = true;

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
  Type type;  // of floating-point results

  friend Number wider_cross(const TapedKernel& kernel, Vector u, Vector v) {
    const double wide = u.x.value() * v.y.value() - u.y.value() * v.x.value();
    return kernel.cross(u, v).replaced(nearest_value(kernel.type, wide),
                                       "{}, done again in doubles");
  }

  Number cross(Vector u, Vector v) const {
    if (name == "fma") return Number::of(Operator::fused_subtract, u.x, v.y, u.y * v.x);
    return u.x * v.y - u.y * v.x;
  }

  Turn orient(Vector a, Vector b, Vector c) const {
    if (name == "canonical" && b < a) return opposite(orient(b, a, c));
    const Number value = seamfuzz::cross(*this, a, b, c);
    if (!epsilon) return turn_of(value);
    return turn_of(value.replaced(std::abs(value.value()) < *epsilon ? 0 : value.value(),
                                  "{}, or 0 within epsilon"));
  }
};

using Real = Taped<true>;

// The methods of point_in_polygon.hpp that need the maths library, and so take only floats there.
void run_angle_sum(const TapedKernel<true>& kernel, Point<Real> p, Points<Real> ring) {
  Real sum;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Point<Real> u = difference<TapedKernel<true>>(ring[i], p);
    const Point<Real> v = difference<TapedKernel<true>>(ring.after(i), p);
    sum = sum + Real::of(Operator::angle, kernel.cross(u, v), u.x * v.x + u.y * v.y);
  }
  const Real pi = Real::at(current_tape->given("π", nearest_value(kernel.type, std::numbers::pi)));
  static_cast<void>((sum.value() < 0 ? Real() - sum : sum) > pi);
}

void run_half_plane(const TapedKernel<true>& kernel, Point<Real> p, Points<Real> ring) {
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Point<Real> edge = difference<TapedKernel<true>>(ring.after(i), ring[i]);
    const Real length = Real::of(Operator::root, edge.x * edge.x + edge.y * edge.y);
    const Point<Real> offset = difference<TapedKernel<true>>(p, ring[i]);
    if (kernel.cross({edge.x / length, edge.y / length}, offset) > Real()) return;
  }
}

void run_colour_map(const TapedKernel<true>& kernel, Point<Real> p, Points<Real> ring) {
  const auto centre = [&](Real x) {
    return x.replaced(nearest_value(kernel.type, std::floor(x.value()) + 0.5), "floor({}) + 0.5");
  };
  ray_casting(kernel, {centre(p.x), centre(p.y)}, ring);
}

void run_doom(const FunctionName& function, Points<Real> p) {
  using Model = doom::Model<Real, Real>;
  if (function.method == "wall-side") Model::wall_side(p[0], p[1], p[2]);
  if (function.method == "shot-side") Model::shot_side(p[0], p[1], p[2]);
  if (function.method.empty()) Model::intercept(p[0], p[1], p[2], p[3]);
}

void run_mario64(const TapedKernel<false>& kernel, Points<Taped<false>> p) {
  const auto cell = [](Taped<false> x) {
    return x.replaced(mario64::to_cell(static_cast<float>(x.value())), "int16({})");
  };
  const Point<Taped<false>> position{cell(p[0].x), cell(p[0].y)};
  for (const Taped<false> x : {position.x, position.y}) {
    const bool is_beyond = std::abs(x.value()) >= mario64::level_bound;
    if (is_beyond &&
        (x <= Taped<false>(-mario64::level_bound) || Taped<false>(mario64::level_bound) <= x))
      return;
  }
  const Points<Taped<false>> floor = p.from(1);
  for (std::size_t i = 0; i < floor.size(); ++i) {
    if (cross(kernel, floor.after(i), floor[i], position) < Taped<false>()) return;
  }
}

template <bool divides>
void run(const TapedKernel<divides>& k, const FunctionName& function, Points<Taped<divides>> p) {
  if constexpr (divides) {
    if (function.kernel == "doom") return run_doom(function, p);
    if (function.method == "angle-sum") run_angle_sum(k, p[0], p.from(1));
    if (function.method == "half-plane") run_half_plane(k, p[0], p.from(1));
    if (function.method == "colour-map") run_colour_map(k, p[0], p.from(1));
  } else if (function.kernel == "mario64") {
    return run_mario64(k, p);
  }
  Registry registry;
  declare_all(registry, function.kernel, k);
  const abi::Table& table = *registry.table();
  for (const abi::Entry* entry : std::span(table.entries, table.count)) {
    if (FunctionName{function.kernel, function.type, entry->operation, entry->method} != function)
      continue;
    const std::array<std::uint32_t, 2> offsets{0, static_cast<std::uint32_t>(p.size())};
    std::vector<Point<Taped<divides>>> output(abi::output_offset(offsets.data(), 1));
    abi::Answer answer{};
    std::uint32_t current = 0;
    abi::Batch batch{sizeof(abi::Batch), 0,       1, offsets.data(), p.data(), &answer,
                     output.data(),      &current};
    std::vector<std::uint8_t> marks(p.size());
    if (function.signature().has_region()) {
      std::vector<Point2d> plain;
      for (const auto& corner : p) plain.push_back({corner.x.value(), corner.y.value()});
      mark_rings(plain, marks.data());
      batch.ring_marks = marks.data();
    }
    entry->call(entry->context, &batch);
  }
  // What decides a measure is its sign.
  if (function.signature().returns == Returns::measure)
    turn_of(Taped<divides>::at(current_tape->last()));
}

Arithmetic arithmetic_of(const FunctionName& function) {
  if (function.kernel == "int32" || function.kernel == "mario64") return Arithmetic::wrapping32;
  if (is_integer(function.type)) return Arithmetic::wrapping64;
  if (function.type == Type::q16) return Arithmetic::fixed;
  return function.type == Type::f32 && function.kernel != "double" ? Arithmetic::f32
                                                                   : Arithmetic::f64;
}

// Runs the function on the points. `names` has one for each.
void record(Tape& tape, const Target& target, const std::vector<Coordinates>& points,
            const std::vector<std::string>& names) {
  const FunctionName& function = target.function.name;
  const Arithmetic arithmetic = arithmetic_of(function);
  const auto run_on = [&]<bool divides>(std::vector<Taped<divides>> coordinates) {
    for (std::size_t i = 0; i < points.size(); ++i) {
      for (std::size_t k = 0; k < points[i].size(); ++k)
        coordinates.push_back(
            Taped<divides>::at(tape.given(names[i] + "." + "xyz"[k], points[i][k])));
    }
    // Only the adapter reads points in space, and it knows their size.
    run<divides>(
        {function.kernel, target.conditions.epsilon,
         arithmetic == Arithmetic::f32 ? Type::f32 : Type::f64},
        function,
        {reinterpret_cast<const Point<Taped<divides>>*>(coordinates.data()), points.size()});
  };
  current_tape = &tape;
  if (arithmetic == Arithmetic::wrapping32 || arithmetic == Arithmetic::wrapping64) {
    run_on(std::vector<Taped<false>>());
  } else {
    run_on(std::vector<Taped<true>>());
  }
  current_tape = nullptr;
}

Working trace(const Target& target, const Finding& finding, std::size_t call) {
  std::vector<Coordinates> points;
  std::vector<std::string> names;
  for (const int i : finding.smallest.calls[call].points) {
    points.push_back(finding.smallest.points[static_cast<std::size_t>(i)]);
    names.push_back(point_name(static_cast<std::size_t>(i)));
  }
  Tape tape(arithmetic_of(finding.function));
  record(tape, target, points, names);
  const bool is_about_a_value = finding.kind == Kind::inaccurate ||
                                finding.kind == Kind::hit_order || finding.kind == Kind::non_finite;
  Working working = is_about_a_value ? tape.last_result() : tape.deciding_comparison();
  working.call = call;
  return working;
}

}  // namespace

std::vector<Step> formula_of(const Target& target) {
  const Signature& signature = *target.function.signature;
  std::vector<std::string> names;
  for (const Argument& argument : signature.arguments)
    names.insert(names.end(), argument.names.begin(), argument.names.end());
  Tape tape(arithmetic_of(target.function.name));
  record(tape, target, {names.size(), Coordinates(signature.dimension)}, names);
  return tape.last_result().steps;
}

std::optional<Working> show_working(const Target& target, const Finding& finding) {
  const std::vector<Call>& calls = finding.smallest.calls;
  if (target.function.source || target.diff || finding.smallest.points.size() > max_points)
    return std::nullopt;

  // A call whose answer is not the true one comes first, and then one that rounding has decided.
  const auto merit = [&](const Working& working) {
    return std::pair(!calls[working.call].is_plainly_right(), working.diverges);
  };
  std::optional<Working> best;
  for (std::size_t i = 0; i < calls.size() && !(best && merit(*best) == std::pair(true, true));
       ++i) {
    Working working = trace(target, finding, i);
    if (!working.steps.empty() && (!best || merit(working) > merit(*best)))
      best = std::move(working);
  }
  return best;
}

}  // namespace seamfuzz::fuzz
