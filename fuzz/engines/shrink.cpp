#include "fuzz/engines/shrink.hpp"

#include "fuzz/cases/order.hpp"
#include "fuzz/generators/generator.hpp"
#include "fuzz/generators/mutator.hpp"
#include "fuzz/operations/operation.hpp"

namespace seamfuzz::fuzz {
namespace {

// A zero keeps its sign.
double scaled(double x, double factor) { return x == 0 ? x : x * factor; }

class Shrinker {
 public:
  Shrinker(Workbench& bench, Tally& tally, const Tally::Entry& entry, const Budget& budget)
      : bench_(bench),
        tally_(tally),
        entry_(entry),
        budget_(budget),
        type_(bench.target.function.name.type) {}

  void run() {
    descend();
    // A rounding failure seldom survives a change of digits, so descent stops early. Jumps start
    // afresh from short numbers, with the same near miss.
    while (!is_spent()) {
      if (bench_.canvas.random().one_in(2) ? jump_to_fresh_case() : jump_to_short_line()) descend();
    }
  }

 private:
  const Case& best() const { return entry_.smallest.input; }
  bool is_spent() const { return budget_.is_spent(effort_ / cost_of_judging); }

  // Judges the candidate if it is smaller than the best. True if it has become the best.
  bool attempt(Case candidate) {
    if (is_spent()) return false;
    ++effort_;
    bench_.target.snap(candidate);
    const Specimen known{best().points, best().parts, 0, false};
    if (!is_smaller(type_, {candidate.points, candidate.parts, 0, false}, known,
                    entry_.smallest.length)) {
      return false;
    }
    if (!bench_.target.admits(candidate)) return false;
    effort_ += cost_of_judging;
    bench_.judge.run(candidate, [&](const Trial& trial) { tally_.offer(trial); });
    return best() == candidate && entry_.smallest.length == written_length(type_, candidate.points);
  }

  template <class Map>
  bool attempt_on_all(Map map) {
    Case candidate = best();
    for (P& p : candidate.points) p = map(p);
    return attempt(std::move(candidate));
  }

  void descend() {
    while (!is_spent() && (remove_points() || move_whole_case() || shorten_coordinates())) {
    }
  }

  bool remove_points() {
    const int lead = bench_.target.function.operation->lead(best());
    const auto size = [&] { return static_cast<int>(best().points.size()); };
    const int before = size();
    for (int run = std::max(1, size() / 2); run > 0; run /= 2) {
      for (int first = size() - run; first >= lead; first = std::min(first, size()) - run) {
        Case candidate = best();
        for (int i = first + run - 1; i >= first; --i) {
          if (i < std::ssize(candidate.points)) remove_point(candidate, i, lead);
        }
        attempt(std::move(candidate));
      }
    }
    return size() < before;
  }

  bool move_whole_case() {
    bool improved = false;
    double size = 0;
    for (const P p : best().points) size = std::max(size, reach(p));
    // Powers of two keep a float's digits, and bring a huge or tiny case to a size that reads well.
    for (int target = 0; target < 10 && size > 0 && !improved; ++target) {
      const int exponent = target - exponent_of(size);
      improved = attempt_on_all([&](P p) {
        return P{times_power_of_two(p.x, exponent), times_power_of_two(p.y, exponent)};
      });
    }
    for (std::size_t i = 0; i < std::min<std::size_t>(best().points.size(), 8); ++i) {
      const P origin = best().points[i];
      improved |= attempt_on_all([&](P p) { return p - origin; });
    }
    for (const P factor : {P{-1, -1}, P{-1, 1}, P{1, -1}, P{0.5, 0.5}, P{0.5, 1}, P{1, 0.5},
                           P{2, 2}, P{10, 10}, P{0.1, 0.1}}) {
      improved |= attempt_on_all([&](P p) {
        return P{scaled(p.x, factor.x), scaled(p.y, factor.y)};
      });
    }
    for (int digits = 1; digits < 17; ++digits) {
      if (attempt_on_all([&](P p) {
            return P{with_digits(p.x, digits), with_digits(p.y, digits)};
          })) {
        return true;
      }
    }
    return improved;
  }

  bool shorten_coordinates() {
    bool improved = false;
    for (std::size_t i = 0; i < best().points.size(); ++i) {
      improved |= shorten(i, &P::x);
      improved |= shorten(i, &P::y);
    }
    return improved;
  }

  bool shorten(std::size_t index, double P::*axis) {
    if (index >= best().points.size() || is_spent()) return false;
    const double x = best().points[index].*axis;
    // Alone, and then with every coordinate that equals it, which keeps repeats and axis-aligned
    // edges.
    const auto attempt_value = [&](double value) {
      Case candidate = best();
      candidate.points[index].*axis = value;
      if (attempt(candidate)) return true;
      const auto shares = [&](P p) { return p.*axis == x; };
      if (std::ranges::none_of(candidate.points, shares)) return false;
      for (P& p : candidate.points) p.*axis = shares(p) ? value : p.*axis;
      return attempt(std::move(candidate));
    };
    for (const double value : {0.0, 1.0, -1.0, 2.0, std::abs(x), std::trunc(x), std::trunc(x / 2),
                               std::trunc(x) - std::copysign(1.0, x)}) {
      if ((value != x || (std::signbit(x) && !std::signbit(value))) && attempt_value(value))
        return true;
    }
    for (int digits = 1; digits < 17 && nearest_value(type_, with_digits(x, digits)) != x;
         ++digits) {
      if (attempt_value(with_digits(x, digits))) return true;
    }
    return false;
  }

  bool jump_to_fresh_case() {
    ++effort_;
    Case candidate;
    return generate(bench_.canvas, candidate, short_families(), entry_.scene) &&
           attempt(std::move(candidate));
  }

  // Rounds the case to a coarse grid, then puts one point back on its line at a short fraction.
  bool jump_to_short_line() {
    Random& random = bench_.canvas.random();
    Case candidate = best();
    std::vector<P>& points = candidate.points;
    ++effort_;
    if (points.size() < 3) return false;
    const std::size_t index = random.below(points.size());
    const Alignment line = align(points, index);
    const int digits = random.between(1, 3);
    for (P& p : points) {
      const double wobble = random.one_in(2) ? 1 : 1 + random.signed_unit() / 4;
      p = {with_digits(p.x * wobble, digits), with_digits(p.y * wobble, digits)};
    }
    const int parts = random.one_in(2) ? 10 : 100;
    const P on_line = along(points[line.a], points[line.b],
                            random.between(1, parts - 1) / static_cast<double>(parts));
    points[index] = {with_digits(on_line.x, digits + 3), with_digits(on_line.y, digits + 3)};
    return attempt(std::move(candidate));
  }

  // A candidate that is turned away unjudged costs one unit.
  static constexpr std::uint64_t cost_of_judging = 8;

  Workbench& bench_;
  Tally& tally_;
  const Tally::Entry& entry_;
  Budget budget_;
  Type type_;
  std::uint64_t effort_ = 0;
};

}  // namespace

void shrink(Workbench& bench, Tally& tally, const Tally::Entry& entry, const Budget& budget) {
  Shrinker(bench, tally, entry, budget).run();
}

}  // namespace seamfuzz::fuzz
