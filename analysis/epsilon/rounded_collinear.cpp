// Rounding moves collinear points furthest apart when each lies just inside a corner of its cell.
// The search draws real points there, in long doubles, and redoes each improvement in rationals.
#include <boost/multiprecision/cpp_int.hpp>

#include "analysis/epsilon/sites.hpp"
#include "analysis/epsilon/witness.hpp"

namespace seamfuzz::analysis {
namespace {

using Rational = boost::multiprecision::number<boost::multiprecision::cpp_rational_backend,
                                               boost::multiprecision::et_off>;

constexpr int attempts = 400000;
// Exact arithmetic is a thousand times slower, and few candidates should need it.
constexpr int max_confirmations = 300;

// A real coordinate: a value of the type, and what is lost in rounding to it.
struct Real {
  double value;
  double offset;

  long double from(Real origin) const {
    return (static_cast<long double>(value) - origin.value) +
           (static_cast<long double>(offset) - origin.offset);
  }
  Rational exact() const { return Rational(value) + Rational(offset); }
};

class CollinearSearch {
 public:
  CollinearSearch(Type type, const Conditions& conditions)
      : type_(type),
        extent_(extent_of(conditions)),
        space_(type, {{extent_.low, extent_.high, true}}),
        sites_(sites_in(space_, extent_)),
        width_(std::min(extent_.high - extent_.low, extent_.max_edge)) {}

  std::optional<Witness> run() {
    for (int i = 0; i < attempts && confirmations_ < max_confirmations; ++i) {
      attempt(random_.pick(sites_));
    }
    return best_;
  }

 private:
  // Just inside one edge of the value's cell, and much nearer to it than the longest edge is long.
  Real hugging(double value) {
    const int side = random_.sign();
    const double half = (next_value(type_, value, side) - value) / 2;
    const double gap =
        std::ldexp(random_.between(1, 4),
                   std::ilogb(std::min(std::abs(half), width_) + facts(type_).least) - 7);
    return {value, half - side * gap};
  }

  bool is_in_range(Real x) const {
    return x.from({extent_.low, 0}) >= 0 && x.from({extent_.high, 0}) <= 0;
  }

  void attempt(const Site& site) {
    const double spread = site.any_spread(random_);
    const double direction =
        site.from == site.to ? random_.sign() : std::copysign(1.0, site.to - site.from);
    // A site may be narrower than one cell, so each end also wanders by a cell or two.
    const auto start = [&] {
      return hugging(
          space_.step(space_.snap(site.near(site.from, spread, random_)), random_.between(-2, 2)));
    };
    const auto beyond = [&](Real origin, double distance) {
      // The distance is itself a double, so without a further step the difference would never
      // round.
      const double value = space_.snap(origin.value + (origin.offset + direction * distance));
      return hugging(distance > 16 * space_.ulp(value) ? space_.step(value, random_.between(-2, 2))
                                                       : value);
    };
    const auto far_from = [&](Real origin) {
      const double room =
          std::abs(direction > 0 ? extent_.high - origin.value : origin.value - extent_.low);
      return std::min(width_, room) - random_.unit() * std::min(spread, width_ / 2);
    };
    const Point<Real> a{start(), start()};
    const Point<Real> c{beyond(a.x, far_from(a.x)), beyond(a.y, far_from(a.y))};
    const Real x = beyond(a.x, random_.one_in(4) ? random_.unit() * width_ : far_from(a.x));
    const long double run = c.x.from(a.x);
    const long double rise = c.y.from(a.y);
    const long double t = x.from(a.x) / run;
    if (!(t > 0 && t < 1) || std::max(std::abs(run), std::abs(rise)) > extent_.max_edge) return;
    if (!is_in_range(a.x) || !is_in_range(a.y) || !is_in_range(c.x) || !is_in_range(c.y)) return;

    // A long double keeps a long step whole, and a double a short one that is added last.
    const long double above_a = a.y.offset + t * rise;
    const Point2d b{x.value, space_.snap(std::abs(above_a) < 1024 * space_.ulp(a.y.value)
                                             ? a.y.value + static_cast<double>(above_a)
                                             : static_cast<double>(a.y.value + above_a))};
    const double cross =
        computed_cross(type_, false, {a.x.value, a.y.value}, b, {c.x.value, c.y.value});
    if (std::abs(cross) > best_cross_) confirm(a, x, b, c, cross);
  }

  bool rounds_to(const Rational& x, double value) const {
    return 2 * x > Rational(value) + Rational(next_value(type_, value, -1)) &&
           2 * x < Rational(value) + Rational(next_value(type_, value, 1)) &&
           x >= Rational(extent_.low) && x <= Rational(extent_.high);
  }

  void confirm(Point<Real> a, Real b_x, Point2d b, Point<Real> c, double cross) {
    ++confirmations_;
    const Point<Rational> first{a.x.exact(), a.y.exact()};
    const Point<Rational> last{c.x.exact(), c.y.exact()};
    if (first.x == last.x) return;
    const Rational t = (b_x.exact() - first.x) / (last.x - first.x);
    const std::array<Point<Rational>, 3> real{
        first, Point<Rational>{b_x.exact(), first.y + t * (last.y - first.y)}, last};
    const std::array<Point2d, 3> rounded{Point2d{a.x.value, a.y.value}, b,
                                         Point2d{c.x.value, c.y.value}};
    if (t < 0 || t > 1) return;
    if (std::isfinite(extent_.max_edge) &&
        std::max(abs(last.x - first.x), abs(last.y - first.y)) > Rational(extent_.max_edge)) {
      return;
    }
    for (std::size_t i = 0; i < 3; ++i) {
      if (!rounds_to(real[i].x, rounded[i].x) || !rounds_to(real[i].y, rounded[i].y)) return;
    }
    best_cross_ = std::abs(cross);
    best_ = witness_of(rounded[0], rounded[1], rounded[2], cross);
    for (const Point<Rational>& p : real) best_->unrounded.push_back({p.x.str(), p.y.str()});
  }

  Type type_;
  Extent extent_;
  fuzz::Space space_;
  std::vector<Site> sites_;
  double width_;
  fuzz::Random random_{1};
  int confirmations_ = 0;
  double best_cross_ = 0;
  std::optional<Witness> best_;
};

}  // namespace

std::optional<Witness> find_rounded_collinear(Type type, const Conditions& conditions) {
  return CollinearSearch(type, conditions).run();
}

}  // namespace seamfuzz::analysis
