#include "fuzz/diagnosis/diagnostician.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <tuple>

#include "fuzz/diagnosis/explanation.hpp"
#include "fuzz/diagnosis/thresholds.hpp"
#include "fuzz/process/clock.hpp"

namespace seamfuzz::fuzz {
namespace {

// A case to examine, for one finding.
struct Task {
  const Tally::Entry* entry;
  Suspect suspect;
  bool is_regression;
  int rank;  // the lower, the sooner
};

// Regressions come first. Then comes one suspect of each sort, whatever its finding, then one for
// each finding, and then the rest.
std::vector<Task> tasks_from(std::span<const Tally* const> tallies, const Tally* regressions) {
  std::vector<Task> tasks;
  std::map<std::pair<bool, Suspects::Key>, int> seen;
  for (const Tally* tally : tallies) {
    const bool is_regression = tally == regressions;
    for (const Tally::Entry& entry : tally->entries()) {
      if (entry.kind == Kind::crash || entry.kind == Kind::hang) continue;
      int own = 0;
      for (const auto& [key, suspect] : entry.suspects.all()) {
        const int repeats = seen[{is_regression, key}]++;
        int rank = key.first == Suspects::Sort::degenerate ? 2 : 0;
        if (repeats > 0) rank = own == 0 ? 3 : 5 + repeats;
        tasks.push_back(
            {&entry, suspect, is_regression, is_regression && repeats == 0 ? -1 : rank});
        ++own;
      }
      tasks.push_back({&entry, {entry.smallest.input}, false, 1});
      if (entry.plainest) tasks.push_back({&entry, {entry.plainest->input}, false, 0});
      if (entry.deepest_ordinary)
        tasks.push_back({&entry, {entry.deepest_ordinary->input}, false, entry.plainest ? 1 : 4});
      tasks.push_back({&entry, {entry.deepest.input}, false, 6});
    }
  }
  std::ranges::stable_sort(tasks, {}, &Task::rank);
  return tasks;
}

class Inquiry {
 public:
  Inquiry(Experiments& experiments, std::uint64_t seed, double excess, Tally& shown)
      : experiments_(experiments),
        target_(experiments.target),
        random_(seed),
        excess_(excess),
        shown_(shown) {}

  Diagnosis plain(const Tally::Entry& entry, Cause cause, std::string evidence) const {
    return {.function = target_.function.name,
            .cause = cause,
            .kind = entry.kind,
            .scene = std::string(name(entry.scene)),
            .shown = entry.smallest.example,
            .evidence = {std::move(evidence)},
            .findings = {id_of(entry.kind, entry.scene)}};
  }

  void add_certain(Diagnosis observed) {
    observed.is_proven = observed.is_blatant = true;
    add_observation(observations_, observed);
  }

  void add_state(const Task& task) {
    Diagnosis observed = plain(*task.entry, Cause::state, std::string(other_answer));
    observed.depth = task.entry->deepest.example.depth;
    observed.ordinary_depth = task.entry->ordinary_depth();
    add_certain(observed);
  }

  void examine(const Task& task) {
    Diagnosis observed = plain(*task.entry, Cause::unexplained, "");
    std::optional<std::pair<Case, Symptom>> subject;
    experiments_.spend(1);
    const bool is_judged =
        experiments_.judge(task.suspect.input, [&](const Evaluation& evaluation) {
          subject = narrow_down(evaluation, *task.entry, observed);
        });
    if (!is_judged || !subject) return;
    const auto& [input, symptom] = *subject;
    auto known = std::ranges::find(explained_, input, &Explained::input);
    if (known == explained_.end() ||
        known->symptom.is_wrong_answer() != symptom.is_wrong_answer()) {
      const Trial start = experiments_.run(input, symptom);
      if (!start.fails) return;
      explained_.push_back(
          {input, symptom,
           explain(experiments_, random_, start, symptom, is_proven(Cause::logic))});
      known = explained_.end() - 1;
      record(*known, task, observed);
      return find_flip(*known);
    }
    record(*known, task, observed);
  }

  std::vector<Diagnosis> finish() {
    const bool has_band = std::ranges::any_of(
        observations_, [](const Diagnosis& d) { return d.cause == Cause::logic && d.threshold; });
    for (const Diagnosis& observed : deep_roundings_) {
      if (!has_band) add_observation(observations_, observed);
    }
    for (Diagnosis& observed : observations_) {
      const auto flips = flips_.find(observed.cause);
      if (flips == flips_.end() || flips->second.empty()) continue;
      observed.threshold = threshold_of(*target_.function.signature, observed.cause, flips->second);
      // Floats underflow at 1e-45, and the squares of numbers at 1e-23.
      observed.is_proven |=
          observed.threshold->constant > (target_.function.name.type == Type::q16 ? 0x1p-6 : 1e-21);
    }
    return observations_;
  }

 private:
  struct Explained {
    Case input;
    Symptom symptom;
    Explanation explanation;
  };

  std::string id_of(Kind kind, Scene scene) const {
    return finding_id(target_.function.name, kind, std::string(name(scene)));
  }

  bool is_proven(Cause cause) const {
    return std::ranges::any_of(observations_,
                               [&](const Diagnosis& d) { return d.cause == cause && d.is_proven; });
  }

  // A failure of several calls is mostly the fault of one of them, and that is then examined.
  std::optional<std::pair<Case, Symptom>> narrow_down(const Evaluation& evaluation,
                                                      const Tally::Entry& entry,
                                                      Diagnosis& observed) const {
    const std::vector<Failure>& failures = evaluation.verdict().failures;
    const auto own = std::ranges::find(failures, entry.kind, &Failure::kind);
    if (own == failures.end()) return std::nullopt;
    observed.depth = own->depth;
    if (is_ordinary(evaluation, *own)) observed.ordinary_depth = own->depth;
    const Failure* culprit = &*own;
    for (const Failure& failure : failures) {
      const bool is_wrong = Symptom::symptom_of(failure).is_wrong_answer();
      if (!own->call && own->kind != Kind::hit_order && is_wrong &&
          (!culprit->call || failure.depth > culprit->depth))
        culprit = &failure;
      if (failure.kind == Kind::permutation && Symptom::symptom_of(*own).is_wrong_answer())
        observed.findings.insert(id_of(failure.kind, Scene::none));
    }
    return std::pair(filed_case(evaluation, *culprit), Symptom::symptom_of(*culprit));
  }

  void record(const Explained& explained, const Task& task, Diagnosis observed) {
    const Explanation& found = explained.explanation;
    observed.cause = found.cause;
    observed.evidence = {found.evidence};
    observed.is_proven = found.is_proven;
    observed.is_blatant = found.is_blatant;
    observed.threshold = found.edge;
    observed.width =
        std::min(found.failing.clearance.width(), found.cause == Cause::rounding ? 1 : 1e300);
    // Noise falls on other cases after any rewrite, and where a product underflows is a matter of
    // how it is bracketed.
    const bool is_noise = found.cause == Cause::cancellation || found.cause == Cause::narrowing ||
                          found.cause == Cause::unexplained;
    if (task.is_regression && found.cause == Cause::logic)
      observed.has_spread = found.is_proven || is_proven(Cause::logic);
    if (task.is_regression &&
        (is_noise || is_tolerance(found.cause) || found.cause == Cause::overflow))
      observed.has_spread = observed.width > 1 && excess_ >= (is_noise ? 16 : 3);
    // A collider that was off by a few ulps may now be off by any amount.
    if (task.is_regression && found.cause == Cause::rounding &&
        target_.function.signature->builds_collider())
      observed.has_spread = found.failing.clearance.width() > 1 && excess_ >= 16;

    // A level's own vertices are never moved, and nothing outside the range is an accusation.
    const bool can_show = found.failing.input == explained.input ||
                          (!target_.seams && target_.admits(found.failing.input));
    const Case& input = can_show ? found.failing.input : explained.input;
    if (!can_show)
      observed.evidence = {
          "A case like this one, further from its degenerate position, was examined.",
          found.evidence};
    experiments_.judge(input, [&](const Evaluation& evaluation) {
      const std::vector<Failure>& failures = evaluation.verdict().failures;
      const auto failure = std::ranges::find_if(
          failures, [&](const Failure& f) { return explained.symptom.matches(f); });
      if (failure == failures.end() || !target_.admits(input)) return;
      shown_.offer(evaluation);
      observed.kind = failure->kind;
      observed.scene = name(evaluation.scene_of(*failure));
      observed.shown = evaluation.example(*failure);
      observed.depth = std::max(observed.depth, failure->depth);
      if (is_ordinary(evaluation, *failure))
        observed.ordinary_depth = std::max(observed.ordinary_depth, std::optional(failure->depth));
      for (const Failure& other : failures) {
        if (explained.symptom.matches(other) || other.kind == Kind::permutation)
          observed.findings.insert(id_of(other.kind, evaluation.scene_of(other)));
      }
    });
    const Clearance& clearance = found.failing.clearance;
    if (found.cause == Cause::rounding && observed.ordinary_depth && !observed.has_spread &&
        is_visible(clearance.depth, clearance.extent)) {
      deep_roundings_.push_back(observed);
    } else {
      add_observation(observations_, observed);
    }
  }

  void find_flip(const Explained& explained) {
    constexpr std::size_t enough = 6;
    const Explanation& found = explained.explanation;
    const Case& input = found.failing.input;
    if (!is_tolerance(found.cause) || !explained.symptom.is_wrong_answer() ||
        input.points.size() > 6)
      return;
    std::vector<Flip>& flips = flips_[found.cause];
    if (flips.size() >= enough ||
        (flips.size() >= 3 &&
         threshold_of(*target_.function.signature, found.cause, flips).constant))
      return;
    if (found.beyond)
      flips.push_back(flip_between(experiments_, input, *found.beyond, explained.symptom));
    if (found.curing_exponent > 0)
      flips.push_back(
          flip_by_scaling(experiments_, input, found.curing_exponent, explained.symptom));
  }

  Experiments& experiments_;
  const Target& target_;
  Random random_;
  double excess_;
  Tally& shown_;
  std::vector<Diagnosis> observations_;
  // Where a boundary of the function's own fails, three points of such a case may be in line by
  // chance.
  std::vector<Diagnosis> deep_roundings_;
  std::vector<Explained> explained_;
  std::map<Cause, std::vector<Flip>> flips_;
};

// The first task whose points get another answer than they had.
const Task* find_changed_answer(const Signature& signature, Caller& fresh,
                                const std::vector<Task>& tasks) {
  Calls calls;
  std::vector<const Task*> asked;
  for (const Task& task : tasks) {
    const Case& input = task.suspect.input;
    if (!task.suspect.answer || !has_few_points(signature, input.points) ||
        asked.size() == (signature.is_slow() ? 1 : 64))
      continue;
    calls.add_case(input);
    asked.push_back(&task);
  }
  if (asked.empty()) return nullptr;
  fresh.run(calls);
  for (std::size_t i = 0; i < asked.size(); ++i) {
    const abi::Answer& was = *asked[i]->suspect.answer;
    const abi::Answer& is = calls.answers[i];
    if (is.status == abi::answered &&
        (is.code != was.code || std::islessgreater(is.value, was.value)))
      return asked[i];
  }
  return nullptr;
}

}  // namespace

Diagnostician::Diagnostician(const Target& target, std::uint64_t seed)
    : target_(target), seed_(seed) {
  if (target.function.source && target.function.entry != nullptr && !target.diff)
    fresh_.caller().start();
  fresh_.caller().set_patient(false);
  fresh_.caller().refuse_borrowed_runners();
}

std::vector<Diagnosis> Diagnostician::examine(Judge& judge, std::span<const Tally* const> tallies,
                                              const FixedOutcome* fixed, const Limits& limits,
                                              Tally& shown) {
  std::vector<const Tally*> all(tallies.begin(), tallies.end());
  const Tally* regressions = fixed == nullptr ? nullptr : &fixed->regressions;
  if (fixed != nullptr) all.insert(all.begin(), {regressions, &fixed->failures});
  const std::vector<Task> tasks = tasks_from(all, regressions);

  Experiments experiments(target_, judge, limits.experiments, limits.deadline);
  Inquiry inquiry(experiments, seed_, fixed == nullptr ? 0 : fixed->excess, shown);
  for (const Tally* tally : all) {
    for (const Tally::Entry& entry : tally->entries()) {
      const bool is_crash = entry.kind == Kind::crash;
      if (is_crash || entry.kind == Kind::hang) {
        Diagnosis observed =
            inquiry.plain(entry, is_crash ? Cause::crash : Cause::hang, std::string(no_answer));
        observed.has_spread = is_crash && tally == regressions;
        observed.ordinary_depth = entry.ordinary_depth();
        inquiry.add_certain(observed);
      }
    }
  }
  if (const Task* changed =
          target_.function.source && !stopped_at()
              ? find_changed_answer(*target_.function.signature,
                                    (limits.needs_new_process ? fresh_ : judge).caller(), tasks)
              : nullptr)
    inquiry.add_state(*changed);
  try {
    for (const Task& task : tasks) inquiry.examine(task);
  } catch (const OutOfBudget&) {
    // What has been observed so far stands.
  }
  return inquiry.finish();
}

}  // namespace seamfuzz::fuzz
