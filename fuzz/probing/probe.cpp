#include "fuzz/probing/probe.hpp"

#include "fuzz/judging/judge.hpp"
#include "fuzz/process/clock.hpp"

namespace seamfuzz::fuzz {
namespace {

// Every choice of the undeclared conventions, the defaults first.
std::vector<Properties> candidates_for(const Function& function) {
  std::vector<Properties> candidates{function.conventions.text};
  for (const std::string& key : function.undeclared) {
    std::vector<Properties> extended;
    for (const std::string_view value : convention_values(key)) {
      for (Properties candidate : candidates) {
        candidate[key] = value;
        extended.push_back(std::move(candidate));
      }
    }
    candidates = std::move(extended);
  }
  return candidates;
}

struct Score {
  Properties conventions;
  std::size_t wrong = 0;                    // probes whose answers are wrong under them
  std::map<Scene, std::size_t> atypical{};  // or are allowed, but not what they predict
  std::size_t clear_cut = 0;
  std::size_t plainly_wrong = 0;  // of the clear-cut ones
  std::vector<Case> failed{};
  std::optional<Finding> example{};      // the smallest that is plainly wrong
  std::optional<Finding> first_wrong{};  // of a single call

  // A lenient convention need only be borne out by one sort of probe.
  std::size_t surprises() const {
    std::size_t least = atypical.empty() ? 0 : SIZE_MAX;
    for (const auto& [scene, count] : atypical) least = std::min(least, count);
    return wrong + least;
  }
  bool explains_enough() const { return 10 * plainly_wrong <= clear_cut; }
};

Finding finding_of(const Evaluation& evaluation, const Failure& failure) {
  const Example example = evaluation.example(failure);
  return {evaluation.function().name, failure.kind, "", 1, example, example};
}

class Prober {
 public:
  Prober(Target& target, std::function<void(const Progress&)> on_progress)
      : target_(target),
        on_progress_(std::move(on_progress)),
        judge_(target, batch_, Isolation::process) {}

  void measure_setup() {
    if (target_.function.setup_seconds) return;
    for (const Probe& probe : make_probes(target_, probe_steps(target_.walls).front(), 1)) {
      judge_.caller().start();
      const double start = now();
      judge_.run(probe.input, [](const Evaluation&) {});
      // With room for a busier machine.
      target_.function.setup_seconds =
          target_.losses.contains(Kind::hang) ? 0 : 3 * (now() - start);
    }
  }

  Score best_at(double step) {
    std::vector<Score> scores;
    for (Properties& conventions : candidates_for(target_.function))
      scores.push_back({std::move(conventions)});
    const std::vector<Probe> probes = make_probes(target_, step);
    for (std::size_t i = 0; i < probes.size() && !judge_.caller().is_worn_out(); ++i) {
      // A slow function gets a few of each sort, and more of those that tell conventions apart.
      const bool is_slow = seconds_ > std::max(1.0, 0.001 * calls_);
      if (is_slow && probes[i].rank >= (probes[i].is_clear_cut ? 3 : 8)) continue;
      ask(probes[i], step, scores);
      if (on_progress_) {
        on_progress_({.share = static_cast<double>(i + 1) / static_cast<double>(probes.size()),
                      .cases = judge_.cases_judged(),
                      .function = target_.function.name.id(),
                      .is_probing = true});
      }
    }
    return *std::ranges::min_element(scores, {}, &Score::surprises);
  }

  const std::vector<Case>& unanswered() const { return unanswered_; }

 private:
  // A probe that gets no answer is a finding whatever the convention, and does not count.
  void ask(const Probe& probe, double step, std::vector<Score>& scores) {
    const double start = now();
    judge_.run(probe.input, [&](const Evaluation& evaluation) {
      if (evaluation.outcome() != abi::answered) return;
      seconds_ += now() - start;
      calls_ += static_cast<double>(evaluation.size());
    });
    for (Score& score : scores) {
      target_.function.conventions = Conventions(score.conventions);
      bool counts = true;
      judge_.reconsider(probe.input, [&](const Evaluation& evaluation) {
        counts = count(evaluation, probe, step, score);
      });
      if (!counts) return;
    }
  }

  bool count(const Evaluation& evaluation, const Probe& probe, double step, Score& score) {
    const std::vector<Failure>& failures = evaluation.verdict().failures;
    if (!failures.empty() && class_of(failures[0].kind) == Class::crash) {
      if (unanswered_.empty()) unanswered_.push_back(probe.input);
      return false;
    }
    if (evaluation.verdict().skipped) return evaluation.answer(0).status == abi::answered;
    // A value that is a little off is a finding, but says nothing about conventions. Nor does a
    // misplaced hit point, which is the same in any order of the arguments.
    const auto is_plain = [&](const Failure& failure) {
      if (failure.kind == Kind::inaccurate && failure.call &&
          evaluation.answer(*failure.call).code == abi::hit_at_point)
        return false;
      return failure.call && (failure.depth >= step / 64 || failure.kind == Kind::missed_collinear);
    };
    const auto counts = [&](const Failure& failure) {
      return failure.kind != Kind::inaccurate || is_plain(failure);
    };
    const bool is_wrong = std::ranges::any_of(failures, counts);
    score.wrong += is_wrong ? 1 : 0;
    score.atypical[probe.input.scene] +=
        is_wrong || evaluation.target().operation->is_typical(evaluation) ? 0 : 1;
    if (!failures.empty()) score.failed.push_back(probe.input);
    for (const Failure& failure : failures) {
      if (failure.call && !score.first_wrong) score.first_wrong = finding_of(evaluation, failure);
    }
    if (!probe.is_clear_cut) return true;

    ++score.clear_cut;
    const auto wrong = std::ranges::find_if(failures, is_plain);
    if (wrong == failures.end()) return true;
    ++score.plainly_wrong;
    if (!score.example || probe.input.points.size() < score.example->smallest.points.size()) {
      score.example = finding_of(evaluation, *wrong);
    }
    return true;
  }

  Target& target_;
  std::function<void(const Progress&)> on_progress_;
  SharedBatch batch_;
  Judge judge_;
  std::vector<Case> unanswered_;
  double seconds_ = 0;  // that these many calls have taken
  double calls_ = 0;
};

bool depends_on_earlier_calls(const Target& target, const Example& example) {
  bool differs = false;
  judge_alone(target, case_of(example, ""), [&](const Evaluation& evaluation) {
    const auto is_nan = [](const Reply& reply) { return std::isnan(reply.value.value_or(0)); };
    const Reply alone = evaluation.got(0);
    differs = alone != example.calls.front().got && !is_nan(alone);
  });
  return differs;
}

// Those that recur are left for the campaign to find.
void keep_unrepeatable_losses(Target& target) {
  for (const auto& [kind, example] : std::map(target.losses)) {
    SharedBatch batch;
    Judge fresh(target, batch, Isolation::process);
    fresh.caller().set_patient(false);
    const Case input = case_of(example, "");
    if (!target.admits(input)) continue;
    if (is_answered(fresh, input)) {
      target.unrepeatable.push_back({target.function.name, kind, "", 1, example, example});
    } else if (target.function.undeclared.empty()) {
      target.seeds.push_back(input);
    }
  }
  target.losses.clear();
}

void probe_in_place(Target& target, const std::function<void(const Progress&)>& on_progress) {
  Prober prober(target, on_progress);
  prober.measure_setup();
  if (target.function.undeclared.empty()) return keep_unrepeatable_losses(target);
  std::optional<Score> score;
  for (const double step : probe_steps(target.walls)) {
    Score found = prober.best_at(step);
    // At a scale where nothing is answered, nothing is learned.
    if (score && found.clear_cut == 0) continue;
    target.seeds.insert(target.seeds.end(), found.failed.begin(), found.failed.end());
    score = std::move(found);
    if (score->clear_cut > 0 && score->explains_enough()) break;
  }
  target.function.conventions = Conventions(score->conventions);
  for (const std::optional<Finding>& wrong : {score->first_wrong, score->example}) {
    if (wrong && target.unrepeatable.empty() && depends_on_earlier_calls(target, wrong->smallest))
      target.unrepeatable.push_back(*wrong);
  }
  if (!score->explains_enough() && target.unrepeatable.empty()) {
    std::string declared;
    for (const auto& [key, value] : score->conventions) {
      if (key != "ties" && std::ranges::count(target.function.undeclared, key) == 0)
        declared.append(". It declares ").append(key).append("=").append(value);
    }
    const Shape shape = target.function.signature->first_shape();
    const bool has_circle = shape == Shape::circle || shape == Shape::sphere;
    throw ProbeError(
        target.function.name.id() + " is wrong on " + std::to_string(score->plainly_wrong) +
            " of " + std::to_string(score->clear_cut) +
            " clear-cut cases under its best convention, so the adapter is probably "
            "wrong. Check the order of its arguments, or declare its domain; declare "
            "its conventions to fuzz it as it is" +
            declared +
            (has_circle ? ". If it ignores the winding of a b c, declare order=ccw" : ""),
        *score->example);
  }
  target.seeds.insert(target.seeds.end(), prober.unanswered().begin(), prober.unanswered().end());
  keep_unrepeatable_losses(target);
}

}  // namespace

void measure_setup(Target& target) { Prober(target, {}).measure_setup(); }

void probe(Target& target, const std::function<void(const Progress&)>& on_progress) {
  if (has_room_for_probes(target.walls)) return probe_in_place(target, on_progress);
  // A few values hold too few shapes to tell conventions apart, and those do not depend on the
  // range.
  Target roomy(target.function, *target.operation, {{-probe_cells, probe_cells}});
  probe_in_place(roomy, on_progress);
  target.function = roomy.function;
  target.unrepeatable = roomy.unrepeatable;
}

}  // namespace seamfuzz::fuzz
