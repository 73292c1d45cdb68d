// Moves one point of a failing case over a grid, and notes what the function says in each cell.

#include "fuzz/generators/vectors.hpp"
#include "fuzz/illustration/illustrate.hpp"
#include "fuzz/judging/judge.hpp"
#include "fuzz/operations/operation.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr std::size_t max_answers = 26;

std::string single_answer(const Trial& trial) {
  const Reply reply = trial.got(0);
  if (reply.indices) return std::to_string(reply.indices->size()) + " corners";
  if (!reply.word.empty()) return reply.word;
  if (!reply.value) return "no hit";
  return std::isnan(*reply.value) ? "NaN" : "hit";
}

// The face that claims the point, or the wall or frame that stops the shot.
std::string owner(const Trial& trial) {
  const bool faces = trial.function().operation->lead(trial.input()) == 1;
  const std::string part =
      faces ? "face" : (trial.input().scene == Scene::flight ? "frame" : "wall");
  std::optional<std::size_t> first;
  for (std::size_t i = 0; i < trial.size(); ++i) {
    if (trial.answer(i).code == 0) continue;
    if (first && (faces || trial.answer(i).value == trial.answer(*first).value)) {
      return "several " + part + "s";
    }
    if (!first || trial.answer(i).value < trial.answer(*first).value) first = i;
  }
  return first ? part + " " + std::to_string(*first + 1) : "no " + part;
}

class Mapper {
 public:
  Mapper(const Target& target, Judge& judge, const Finding& finding)
      : target_(target),
        judge_(judge),
        finding_(finding),
        input_(case_of(finding.smallest, finding.scene)) {}

  // The query if there is one, or else the point that the failure depends on most.
  std::size_t choose_point(int radius) {
    if (target_.function.operation->lead(input_) == 1) return 0;
    std::size_t best = 0;
    std::size_t best_merit = 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(input_.points.size(), 8); ++i) {
      std::size_t failing = 0;
      std::size_t sound = 0;
      for (const std::string& row : map(i, 2, pitch_for(i, radius)).rows) {
        for (const char cell : row) {
          if (cell != PointMap::not_tried) ++(PointMap::fails_in(cell) ? failing : sound);
        }
      }
      // A point whose own values are coarse is the one that was rounded.
      const P pitch = pitch_for(i, radius);
      const P p = input_.points[i];
      const Space& space = target_.space_of(input_, i);
      const bool is_plain = pitch == P{space.ulp(p.x), space.ulp(p.y)};
      // A whole-number wall moves in steps that hide what happens to a fraction.
      if (space.is_whole() && !target_.queries.is_whole()) continue;
      const std::size_t merit = (failing * sound + 1) * (is_plain ? 3 : 1);
      if (merit > best_merit) std::tie(best, best_merit) = std::pair(i, merit);
    }
    return best;
  }

  // One ulp, unless the point is near an axis, where values crowd, or the line would be out of
  // view.
  P pitch_for(std::size_t point, int radius) const {
    const Space& space = target_.space_of(input_, point);
    double size = 0;
    for (const P p : input_.points) size = std::max(size, reach(p));
    if (size == 0) size = space.max_half();
    const double needed = std::min(finding_.smallest.depth, size) * 1.5 / radius;
    const double least = needed > 0 ? std::ldexp(2.0, std::ilogb(needed)) : 0;
    const auto pitch = [&](double x) {
      const double spacing = space.ulp(std::abs(x) < size / 64 ? size / 2 : x);
      return std::max(spacing, least);
    };
    return {pitch(input_.points[point].x), pitch(input_.points[point].y)};
  }

  PointMap map(std::size_t point, int radius, P pitch) {
    const std::size_t side = 2 * static_cast<std::size_t>(radius) + 1;
    PointMap result{
        point, {pitch.x, pitch.y}, {}, {side, std::string(side, PointMap::not_tried)}, {}};
    const P middle = input_.points[point];
    std::vector<Case> cases;
    std::vector<char*> cells;
    for (std::size_t row = 0; row < side; ++row) {
      for (std::size_t column = 0; column < side; ++column) {
        const P offset{(static_cast<double>(column) - radius) * pitch.x,
                       (radius - static_cast<double>(row)) * pitch.y};
        Case& moved = cases.emplace_back(input_);
        moved.points[point] = middle + offset;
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
      judge_.run(left.first(count),
                 [&](const Trial& trial) { *cells[next++] = cell(trial, result.answers); });
      left = left.subspan(count);
    }
    return result;
  }

  const Case& input() const { return input_; }

 private:
  char cell(const Trial& trial, std::vector<std::string>& answers) const {
    const Verdict& verdict = trial.verdict();
    if (verdict.skipped) return PointMap::not_tried;
    const bool is_one_call = finding_.smallest.calls.size() == 1;
    const bool fails =
        is_one_call ? verdict.first_call_is_wrong
                    : std::ranges::count(verdict.failures, finding_.kind, &Failure::kind) > 0;
    const std::string answer = describe(trial, fails);
    const auto index =
        static_cast<std::size_t>(std::ranges::find(answers, answer) - answers.begin());
    if (index == max_answers) return PointMap::not_tried;
    if (index == answers.size()) answers.push_back(answer);
    return PointMap::cell(index, fails);
  }

  std::string describe(const Trial& trial, bool fails) const {
    for (std::size_t i = 0; i < trial.size(); ++i) {
      if (trial.answer(i).status != abi::answered) return "no answer";
    }
    switch (finding_.kind) {
      case Kind::walk_cycle: return fails ? "never arrives" : "the walk ends";
      case Kind::transitivity: return fails ? "impossible signs" : "possible signs";
      case Kind::permutation: return fails ? "depends on the order" : single_answer(trial);
      default: return input_.scene == Scene::none ? single_answer(trial) : owner(trial);
    }
  }

  const Target& target_;
  Judge& judge_;
  const Finding& finding_;
  Case input_;
};

}  // namespace

void illustrate(const Target& target, const std::vector<Finding*>& findings, Detail detail) {
  Exchange exchange;
  Judge judge(target, exchange, Isolation::process);
  for (Finding* finding : findings) {
    // Each failing cell of these would cost a process.
    if (finding->kind == Kind::crash || finding->kind == Kind::hang) continue;
    Mapper mapper(target, judge, *finding);
    const int radius = detail == Detail::hurried || mapper.input().points.size() > 16 ? 5 : 16;
    const std::size_t point = mapper.choose_point(radius);
    PointMap map = mapper.map(point, radius, mapper.pitch_for(point, radius));
    map.lines = exact_lines(target, mapper.input(), map);
    finding->illustration = {std::move(map), show_working(target, *finding)};
  }
}

}  // namespace seamfuzz::fuzz
