#include <utility>

#include "fuzz/engines/engines.hpp"

#include "fuzz/cases/order.hpp"
#include "fuzz/generators/generator.hpp"
#include "fuzz/generators/mutator.hpp"
#include "values/positions.hpp"

namespace seamfuzz::fuzz {
namespace {

// A zero keeps its sign.
double scaled(double x, double factor) { return x == 0 ? x : x * factor; }

class Shrinker {
 public:
  Shrinker(LaneContext& context, Tally& tally, const Tally::Entry& entry, const Budget& budget)
      : context_(context),
        tally_(tally),
        entry_(entry),
        budget_(budget),
        type_(context.target.function.name.type) {}

  void run() {
    // A level's own vertices are never moved.
    while (context_.target.seams) {
      if (is_spent() || !remove_points()) return;
    }
    descend();
    // A rounding failure seldom survives a change of digits, so descent stops early. Jumps start
    // afresh from short numbers, with the same near miss.
    while (!is_spent()) {
      const bool has_lines = context_.target.operation->degeneracy() == Degeneracy::collinear;
      if (!has_lines || context_.sampler.random().one_in(2) ? jump_to_fresh_case()
                                                            : jump_to_short_line())
        descend();
    }
  }

 private:
  const Case& best() const { return entry_.smallest.input; }
  bool is_spent() const { return budget_.is_spent(effort_ / cost_of_judging); }

  // Judges the candidate if it is smaller than the best. True if it has become the best.
  bool attempt(Case candidate) {
    if (is_spent()) return false;
    ++effort_;
    context_.target.snap(candidate);
    const Specimen known{best().points, best().parts, 0, false};
    if (!is_smaller(type_, {candidate.points, candidate.parts, 0, false}, known,
                    entry_.smallest.length)) {
      return false;
    }
    if (!context_.target.admits(candidate)) return false;
    effort_ += cost_of_judging * (context_.target.seams ? 1 : context_.weight_of(candidate));
    context_.judge.run(candidate, [&](const Evaluation& evaluation) { tally_.offer(evaluation); });
    return best() == candidate && entry_.smallest.length == written_length(type_, candidate.points);
  }

  template <class Map>
  bool attempt_on_all(Map map) {
    Case candidate = best();
    for (std::size_t i = 0; double& x : candidate.points.coordinates())
      x = map(x, i++ % candidate.points.dimension());
    return attempt(std::move(candidate));
  }

  void descend() {
    while (!is_spent() && (remove_points() || move_whole_case() || shorten_coordinates())) {
    }
  }

  bool remove_points() {
    const int lead = context_.target.operation->lead(best());
    const auto size = [&] { return static_cast<int>(best().points.size()); };
    const int before = size();
    // An edge of a mesh takes six points with it.
    const bool is_mesh = context_.target.function.signature->is_slow();
    for (int run = is_mesh ? 1 : std::max(1, size() / 2); run > 0; run /= 2) {
      for (int first = size() - run; first >= lead && !is_spent();
           first = std::min(first, size()) - run) {
        Case candidate = best();
        for (int i = first + run - 1; i >= first; --i) {
          if (std::cmp_less(i, candidate.points.size()))
            context_.target.operation->remove(candidate, i);
        }
        attempt(std::move(candidate));
      }
    }
    return size() < before;
  }

  bool move_whole_case() {
    bool improved = false;
    const double size = PointSpan(best().points).reach();
    // Powers of two keep a float's digits, and bring a huge or tiny case to a size that reads well.
    for (int target = 0; target < 10 && size > 0 && !improved; ++target) {
      const int exponent = target - exponent_of(size);
      improved = attempt_on_all([&](double x, auto) { return times_power_of_two(x, exponent); });
    }
    for (std::size_t i = 0; i < std::min<std::size_t>(best().points.size(), 8); ++i) {
      Case moved = best();
      move_origin(*context_.target.function.signature, moved.points,
                  PointSpan(moved.points).in_space(i));
      improved |= attempt(std::move(moved));
    }
    for (const Point2d factor :
         {Point2d{-1, -1}, Point2d{-1, 1}, Point2d{1, -1}, Point2d{0.5, 0.5}, Point2d{0.5, 1},
          Point2d{1, 0.5}, Point2d{2, 2}, Point2d{10, 10}, Point2d{0.1, 0.1}}) {
      improved |= attempt_on_all(
          [&](double x, std::size_t axis) { return scaled(x, axis == 0 ? factor.x : factor.y); });
    }
    for (int digits = 1; digits < 17; ++digits) {
      if (attempt_on_all([&](double x, auto) { return with_digits(x, digits); })) {
        return true;
      }
    }
    return improved;
  }

  bool shorten_coordinates() {
    bool improved = false;
    for (std::size_t i = 0; i < best().points.size(); ++i) {
      for (std::size_t axis = 0; axis < best().points.dimension(); ++axis)
        improved |= shorten(i, axis);
    }
    return improved;
  }

  bool shorten(std::size_t index, std::size_t axis) {
    if (index >= best().points.size() || is_spent()) return false;
    const double x = best().points.at(index, axis);
    // Alone, and then with every coordinate that equals it, which keeps repeats and axis-aligned
    // edges.
    const auto attempt_value = [&](double value) {
      Case candidate = best();
      candidate.points.at(index, axis) = value;
      context_.target.keep_welded(best(), candidate);
      if (attempt(candidate)) return true;
      bool is_shared = false;
      for (std::size_t i = 0; i < candidate.points.size(); ++i) {
        if (candidate.points.at(i, axis) != x) continue;
        candidate.points.at(i, axis) = value;
        is_shared = true;
      }
      return is_shared && attempt(std::move(candidate));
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
    return generate(context_.sampler, candidate,
                    locus_of(context_.target.operation->degeneracy()).families.first(2),
                    entry_.scene) &&
           attempt(std::move(candidate));
  }

  // Rounds the case to a coarse grid, then puts one point back on its line at a short fraction.
  bool jump_to_short_line() {
    Random& random = context_.sampler.random();
    Case candidate = best();
    std::vector<Point2d>& points = candidate.xy();
    ++effort_;
    if (points.size() < 3) return false;
    const std::size_t index = random.below(points.size());
    const Alignment line = align(points, index);
    const int digits = random.between(1, 3);
    for (Point2d& p : points) {
      const double wobble = random.one_in(2) ? 1 : 1 + random.signed_unit() / 4;
      p = {with_digits(p.x * wobble, digits), with_digits(p.y * wobble, digits)};
    }
    const int parts = random.one_in(2) ? 10 : 100;
    const Point2d on_line = along(points[line.a], points[line.b],
                                  random.between(1, parts - 1) / static_cast<double>(parts));
    points[index] = {with_digits(on_line.x, digits + 3), with_digits(on_line.y, digits + 3)};
    return attempt(std::move(candidate));
  }

  // A candidate that is turned away unjudged costs one unit.
  static constexpr std::uint64_t cost_of_judging = 8;

  LaneContext& context_;
  Tally& tally_;
  const Tally::Entry& entry_;
  Budget budget_;
  Type type_;
  std::uint64_t effort_ = 0;
};

}  // namespace

void shrink(LaneContext& context, Tally& tally, const Tally::Entry& entry, const Budget& budget) {
  Shrinker(context, tally, entry, budget).run();
}

}  // namespace seamfuzz::fuzz
