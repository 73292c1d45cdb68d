// The sign is most wrong when the true cross product is zero or barely negative, both factors of
// the left product round up by a whole half step, and both of the right product round down.
#include "analysis/epsilon/sites.hpp"
#include "analysis/epsilon/witness.hpp"

namespace seamfuzz::analysis {
namespace {

constexpr int sign_attempts = 150000;

class SignSearch {
 public:
  SignSearch(Type type, const Conditions& conditions, bool fused)
      : type_(type),
        fused_(fused),
        space_(type, {{conditions.range.low, conditions.range.high, true}, conditions.max_edge}),
        sites_(sites_in(space_, extent_of(conditions))) {}

  std::optional<Witness> run(double epsilon) {
    for (int i = 0; i < sign_attempts && next_value(type_, best_cross_, 1) < epsilon; ++i) {
      attempt(random_.pick(sites_));
    }
    return best_;
  }

 private:
  // The next value of the site's grid, `steps` towards its start.
  double inward(const Site& site, double x, int steps) const {
    return space_.snap(
        x + steps * std::copysign(std::max(site.grain, space_.ulp(x)), site.from - site.to));
  }

  // Of the few values at x and inward of it, the one whose difference from `a` rounds furthest away
  // from zero (direction 1) or towards it (-1).
  double rounding_most(const Site& site, double a, double x, int direction) const {
    double best = space_.snap(x);
    long double best_error = -INFINITY;
    for (int steps = 0; steps < 4; ++steps) {
      const double candidate = inward(site, x, steps);
      const long double exact = std::abs(static_cast<long double>(candidate) - a);
      const long double error = direction * (nearest_value(type_, std::abs(candidate - a)) - exact);
      if (error > best_error) {
        best = candidate;
        best_error = error;
      }
    }
    return best;
  }

  void attempt(const Site& site) {
    const double spread = site.any_spread(random_);
    const auto at = [&](double end) { return space_.snap(site.near(end, spread, random_)); };
    const Point2d a{at(site.from), at(site.from)};
    const Point2d b{rounding_most(site, a.x, at(site.to), 1),
                    rounding_most(site, a.y, at(site.to), -1)};
    const long double run = static_cast<long double>(b.x) - a.x;
    const long double rise = static_cast<long double>(b.y) - a.y;
    if (run == 0 || rise == 0) return;

    double x = random_.one_in(8) ? b.x : at(site.to);
    if (random_.one_in(2)) {
      // Where products are coarser than their errors, they must also lie either side of a midpoint.
      const long double product = rise * (x - a.x);
      const long double step = ulp(type_, static_cast<double>(product));
      x = space_.snap(
          static_cast<double>(a.x + (std::floor(product / step - 0.5L) + 0.5L) * step / rise));
    }
    if (!random_.one_in(4)) x = rounding_most(site, a.x, x, -1);
    const double on_line =
        space_.snap(static_cast<double>(a.y + rise * (static_cast<long double>(x) - a.x) / run));
    for (int steps = -1; steps < 3; ++steps) consider(a, b, {x, inward(site, on_line, steps)});
  }

  void consider(Point2d a, Point2d b, Point2d c) {
    const double cross = computed_cross(type_, fused_, a, b, c);
    if (!(std::abs(cross) > best_cross_) || oracle::orient(a, b, c) == turn_of(cross)) return;
    if (!space_.spans(std::vector{a, b, c})) return;
    best_cross_ = std::abs(cross);
    best_ = witness_of(a, b, c, cross);
  }

  Type type_;
  bool fused_;
  fuzz::Space space_;
  std::vector<Site> sites_;
  fuzz::Random random_{1};
  double best_cross_ = 0;
  std::optional<Witness> best_;
};

}  // namespace

std::optional<Witness> find_wrong_sign(Type type, const Conditions& conditions, bool fused,
                                       double epsilon) {
  return SignSearch(type, conditions, fused).run(epsilon);
}

std::optional<Witness> find_overflow(Type type, const Conditions& conditions, bool fused) {
  const fuzz::Space space(
      type, {{conditions.range.low, conditions.range.high, true}, conditions.max_edge});
  const double near = conditions.max_edge ? space.snap(-*conditions.max_edge / 2) : space.low();
  const double edge = conditions.max_edge.value_or(INFINITY);
  for (const double far : {space.snap(near + edge), space.step(space.snap(near + edge), -1),
                           space.snap(near - edge), space.step(space.snap(near - edge), 1)}) {
    const Point2d a{near, near};
    const Point2d b{far, far};
    const double cross = computed_cross(type, fused, a, b, b);
    if (!std::isfinite(cross) && space.spans(std::vector{a, b})) return witness_of(a, b, b, cross);
  }
  return std::nullopt;
}

}  // namespace seamfuzz::analysis
