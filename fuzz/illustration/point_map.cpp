// Moves one point of a failing case over a grid, and notes what the function says in each cell.

#include "fuzz/illustration/illustrate.hpp"
#include "fuzz/judging/judge.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr std::size_t max_answers = 26;

std::string single_answer(const Evaluation& evaluation) {
  const Reply reply = evaluation.got(0);
  if (reply.indices) return std::to_string(reply.indices->size()) + " corners";
  if (!reply.word.empty()) return reply.word;
  if (!reply.value) return "no hit";
  return std::isnan(*reply.value) ? "NaN" : "hit";
}

// The face that claims the point, or the wall or frame that stops the shot.
std::string owner(const Evaluation& evaluation) {
  const bool faces = evaluation.target().operation->lead(evaluation.input()) == 1;
  std::string part = faces || evaluation.input().points.dimension() == 3 ? "face" : "wall";
  if (evaluation.input().scene == Scene::flight) part = "frame";
  if (evaluation.function().signature->has_region()) part = "region";
  std::optional<std::size_t> first;
  for (std::size_t i = 0; i < evaluation.size(); ++i) {
    if (evaluation.answer(i).code == 0) continue;
    if (first && (faces || evaluation.answer(i).value == evaluation.answer(*first).value)) {
      return "several " + part + "s";
    }
    if (!first || evaluation.answer(i).value < evaluation.answer(*first).value) first = i;
  }
  return first ? part + " " + std::to_string(*first + 1) : "no " + part;
}

bool moves_with_shot(const Operation& operation, const Case& input, std::size_t point) {
  return operation.signature.shoots_in_space() && operation.is_query(input, point) &&
         !operation.signature.is_direction(point);
}

class Mapper {
 public:
  Mapper(const Target& target, Judge& judge, const Finding& finding)
      : target_(target),
        judge_(judge),
        finding_(finding),
        input_(case_of(finding.smallest, finding.scene)) {}

  // Chooses the query if there is one, or else the point and the two axes that the failure depends
  // on most.
  std::size_t choose_point(int radius) {
    const Signature& signature = *target_.function.signature;
    if (signature.shoots_in_space()) {
      const std::vector<Point3d>& p = input_.xyz();
      const std::size_t along = main_axis(signature.is_direction(1) ? p[1] : half_step(p[0], p[1]));
      axes_ = {along == 0 ? 1U : 0U, along == 2 ? 1U : 2U};
      return 0;
    }
    const std::size_t candidates = target_.operation->lead(input_) == 1 ? 1 : 8;
    if (candidates == 1 && signature.dimension == 2) return 0;
    constexpr std::array<Axes, 3> planes{{{0, 1}, {0, 2}, {1, 2}}};
    std::tuple<std::size_t, std::size_t, Axes> best{0, 0, axes_};
    for (const Axes plane : std::span(planes).first(input_.points.dimension() == 2 ? 1 : 3)) {
      axes_ = plane;
      for (std::size_t i = 0; i < std::min<std::size_t>(input_.points.size(), candidates); ++i) {
        if (const std::size_t merit = merit_of(i, radius); merit > std::get<0>(best))
          best = {merit, i, plane};
      }
    }
    axes_ = std::get<Axes>(best);
    return std::get<1>(best);
  }

  // One ulp, unless the point is near an axis, where values crowd, or the line would be out of
  // view.
  Point2d pitch_for(std::size_t point, int radius) const {
    const Space& space = target_.space_of(input_, point);
    double size = PointSpan(input_.points).reach();
    if (size == 0) size = space.max_half();
    const double needed = std::min(finding_.smallest.depth, size) * 1.5 / radius;
    const double least = needed > 0 ? std::ldexp(2.0, std::ilogb(needed)) : 0;
    const auto pitch = [&](std::size_t axis) {
      double x = input_.points.at(point, axis);
      for (std::size_t i = 0; i < input_.points.size(); ++i) {
        if (moves_with_shot(*target_.operation, input_, i))
          x = std::max(std::abs(x), std::abs(input_.points.at(i, axis)));
      }
      const double spacing = space.ulp(std::abs(x) < size / 64 ? size / 2 : x);
      return std::max(spacing, least);
    };
    return {pitch(axes_[0]), pitch(axes_[1])};
  }

  PointMap map(std::size_t point, int radius, Point2d pitch) {
    const std::size_t side = 2 * static_cast<std::size_t>(radius) + 1;
    PointMap result{
        point, {pitch.x, pitch.y}, {}, {side, std::string(side, PointMap::not_tried)}, {}, axes_};
    std::vector<Case> cases;
    std::vector<char*> cells;
    for (std::size_t row = 0; row < side; ++row) {
      for (std::size_t column = 0; column < side; ++column) {
        const Point2d offset{(static_cast<double>(column) - radius) * pitch.x,
                             (radius - static_cast<double>(row)) * pitch.y};
        Case& moved = cases.emplace_back(moved_on_map(*target_.operation, input_, result, offset));
        // A small coordinate of one end of a shot may not hold the other end's step.
        if (target_.function.signature->shoots_in_space()) {
          for (double& x : moved.points.coordinates())
            x = nearest_value(target_.function.name.type, x);
        }
        if (target_.admits(moved)) {
          cells.push_back(&result.rows[row][column]);
        } else {
          cases.pop_back();
        }
      }
    }
    std::size_t next = 0;
    for (std::span<const Case> left = cases; !left.empty() && !judge_.caller().is_worn_out();) {
      const std::size_t count = std::min<std::size_t>(left.size(), 128);
      judge_.run(left.first(count), [&](const Evaluation& evaluation) {
        *cells[next++] = cell(evaluation, result.answers);
      });
      left = left.subspan(count);
    }
    return result;
  }

  const Case& input() const { return input_; }

 private:
  using Axes = std::array<std::size_t, 2>;

  Point2d seen(std::size_t point) const {
    return {input_.points.at(point, axes_[0]), input_.points.at(point, axes_[1])};
  }

  std::size_t merit_of(std::size_t point, int radius) {
    const Point2d pitch = pitch_for(point, radius);
    std::size_t failing = 0;
    std::size_t sound = 0;
    for (const std::string& row : map(point, 2, pitch).rows) {
      for (const char cell : row) {
        if (cell != PointMap::not_tried) ++(PointMap::fails_in(cell) ? failing : sound);
      }
    }
    const Space& space = target_.space_of(input_, point);
    // A whole-number wall moves in steps that hide what happens to a fraction.
    if (space.is_whole() && !target_.queries.is_whole()) return 0;
    // A point whose own values are coarse is the one that was rounded.
    const bool is_plain = pitch == Point2d{space.ulp(seen(point).x), space.ulp(seen(point).y)};
    return (failing * sound + 1) * (is_plain ? 3 : 1);
  }

  char cell(const Evaluation& evaluation, std::vector<std::string>& answers) const {
    const Verdict& verdict = evaluation.verdict();
    if (verdict.skipped) return PointMap::not_tried;
    const bool is_one_call = finding_.smallest.calls.size() == 1;
    const bool fails =
        is_one_call ? verdict.first_call_is_wrong
                    : std::ranges::count(verdict.failures, finding_.kind, &Failure::kind) > 0;
    const std::string answer = describe(evaluation, fails);
    const auto index =
        static_cast<std::size_t>(std::ranges::find(answers, answer) - answers.begin());
    if (index == max_answers) return PointMap::not_tried;
    if (index == answers.size()) answers.push_back(answer);
    return PointMap::cell(index, fails);
  }

  std::string describe(const Evaluation& evaluation, bool fails) const {
    if (evaluation.outcome() != abi::answered) return "no answer";
    switch (finding_.kind) {
      case Kind::walk_cycle: return fails ? "never arrives" : "the walk ends";
      case Kind::transitivity: return fails ? "impossible signs" : "possible signs";
      case Kind::permutation: return fails ? "depends on the order" : single_answer(evaluation);
      default: return input_.scene == Scene::none ? single_answer(evaluation) : owner(evaluation);
    }
  }

  const Target& target_;
  Judge& judge_;
  const Finding& finding_;
  Case input_;
  Axes axes_{0, 1};
};

}  // namespace

Case moved_on_map(const Operation& operation, Case input, const PointMap& map, Point2d offset) {
  for (std::size_t i = 0; i < input.points.size(); ++i) {
    if (i != map.point && !moves_with_shot(operation, input, i)) continue;
    input.points.at(i, map.axes[0]) += offset.x;
    input.points.at(i, map.axes[1]) += offset.y;
  }
  return input;
}

void illustrate(const Target& target, const std::vector<Finding*>& findings, Detail detail) {
  SharedBatch batch;
  Judge judge(target, batch, Isolation::process);
  for (Finding* finding : findings) {
    // Each failing cell of these would cost a process.
    if (finding->kind == Kind::crash || finding->kind == Kind::hang) continue;
    // A collider's flaw is drawn at its witness instead.
    if (target.function.signature->builds_collider()) continue;
    Mapper mapper(target, judge, *finding);
    const int radius = detail == Detail::hurried || mapper.input().points.size() > 16 ? 5 : 16;
    const std::size_t point = mapper.choose_point(radius);
    PointMap map = mapper.map(point, radius, mapper.pitch_for(point, radius));
    map.lines = exact_lines(target, mapper.input(), map);
    finding->illustration = {std::move(map), show_working(target, *finding)};
  }
}

}  // namespace seamfuzz::fuzz
