#include "fuzz/probing/probe.hpp"

#include "fuzz/judging/judge.hpp"
#include "fuzz/operations/operation.hpp"
#include "fuzz/probing/probes.hpp"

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
  std::optional<Finding> example{};  // the smallest that is plainly wrong

  // A lenient convention need only be borne out by one sort of probe.
  std::size_t surprises() const {
    std::size_t least = atypical.empty() ? 0 : SIZE_MAX;
    for (const auto& [scene, count] : atypical) least = std::min(least, count);
    return wrong + least;
  }
  bool explains_enough() const { return 10 * plainly_wrong <= clear_cut; }
};

class Prober {
 public:
  explicit Prober(Target& target)
      : target_(target), judge_(target, exchange_, Isolation::process) {}

  Score best_at(double step) {
    std::vector<Probe> probes = make_probes(target_, step);
    std::optional<Score> best;
    for (const Properties& conventions : candidates_for(target_.function)) {
      Score score = try_out(conventions, probes, step);
      if (!best || score.surprises() < best->surprises()) best = std::move(score);
    }
    return *best;
  }

  const std::vector<Case>& unanswered() const { return unanswered_; }

 private:
  // Drops the probes that get no answer: they are findings whatever the convention.
  Score try_out(const Properties& conventions, std::vector<Probe>& probes, double step) {
    target_.function.conventions = Conventions(conventions);
    Score score{conventions};
    std::erase_if(probes, [&](const Probe& probe) {
      bool is_answered = !judge_.caller().is_worn_out();
      if (is_answered) {
        judge_.run(probe.input,
                   [&](const Trial& trial) { is_answered = count(trial, probe, step, score); });
      }
      return !is_answered;
    });
    return score;
  }

  bool count(const Trial& trial, const Probe& probe, double step, Score& score) {
    const std::vector<Failure>& failures = trial.verdict().failures;
    if (!failures.empty() && class_of(failures[0].kind) == Class::crash) {
      if (unanswered_.empty()) unanswered_.push_back(probe.input);
      return false;
    }
    if (trial.verdict().skipped) return trial.answer(0).status == abi::answered;
    // A value that is a little off is a finding, but says nothing about conventions.
    const auto is_plain = [&](const Failure& failure) {
      return failure.call && failure.depth >= step / 64;
    };
    const auto counts = [&](const Failure& failure) {
      return failure.kind != Kind::inaccurate || is_plain(failure);
    };
    const bool is_wrong = std::ranges::any_of(failures, counts);
    score.wrong += is_wrong ? 1 : 0;
    score.atypical[probe.input.scene] +=
        is_wrong || trial.function().operation->is_typical(trial) ? 0 : 1;
    if (!failures.empty()) score.failed.push_back(probe.input);
    if (!probe.is_clear_cut) return true;

    ++score.clear_cut;
    const auto wrong = std::ranges::find_if(failures, is_plain);
    if (wrong == failures.end()) return true;
    ++score.plainly_wrong;
    if (!score.example || probe.input.points.size() < score.example->smallest.points.size()) {
      score.example = {trial.function().name, wrong->kind, "", 1, trial.example(*wrong), {}};
    }
    return true;
  }

  Target& target_;
  Exchange exchange_;
  Judge judge_;
  std::vector<Case> unanswered_;
};

void probe_in_place(Target& target) {
  Prober prober(target);
  std::optional<Score> score;
  for (const double step : probe_steps(target.walls)) {
    Score found = prober.best_at(step);
    // At a scale where nothing is answered, nothing is learned.
    if (score && found.clear_cut == 0) continue;
    target.seeds.insert(target.seeds.end(), found.failed.begin(), found.failed.end());
    score = std::move(found);
    if (score->clear_cut > 0 && score->explains_enough()) break;
  }
  if (!score->explains_enough()) {
    throw ProbeError(target.function.name.id() + " is wrong on " +
                         std::to_string(score->plainly_wrong) + " of " +
                         std::to_string(score->clear_cut) +
                         " clear-cut cases under its best convention, so the adapter is probably "
                         "wrong. Check the order of its arguments, "
                         "or declare its domain; declare its conventions to fuzz it as it is",
                     *score->example);
  }
  target.function.conventions = Conventions(score->conventions);
  target.seeds.insert(target.seeds.end(), prober.unanswered().begin(), prober.unanswered().end());
}

}  // namespace

void probe(Target& target) {
  if (target.function.undeclared.empty()) return;
  if (has_room_for_probes(target.walls)) return probe_in_place(target);
  // A few values hold too few shapes to tell conventions apart, and those do not depend on the
  // range.
  Target roomy(target.function, {{-probe_cells, probe_cells}});
  probe_in_place(roomy);
  target.function.conventions = roomy.function.conventions;
}

}  // namespace seamfuzz::fuzz
