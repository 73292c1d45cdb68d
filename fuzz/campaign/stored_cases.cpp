#include "fuzz/campaign/stored_cases.hpp"

#include <set>
#include <tuple>

#include "fuzz/campaign/campaign.hpp"
#include "results/diagnoses.hpp"
#include "results/migration.hpp"

namespace seamfuzz::fuzz {
namespace {

Target* target_of(std::vector<Target>& targets, const FunctionName& function) {
  const auto found = std::ranges::find_if(
      targets, [&](const Target& target) { return target.function.name == function; });
  return found == targets.end() ? nullptr : &*found;
}

// Empty for a case of another range, domain or version.
std::optional<Case> admitted(const Target& target, const Example& example,
                             const std::string& scene) {
  const auto is_point = [&](const Coordinates& point) {
    return point.size() == target.function.signature->dimension;
  };
  if (!scene_named(scene) || !std::ranges::all_of(example.points, is_point) ||
      example.points.size() >
          (target.function.signature->builds_collider() ? max_collider_points : max_case_points))
    return std::nullopt;
  Case input = case_of(example, scene);
  return target.admits(input) ? std::optional(std::move(input)) : std::nullopt;
}

// Whether all its cases will be replayed, and would show the failure if it were still there.
bool replay_first(Target& target, const Results& stored, const Finding& finding) {
  // A level that has been edited may no longer have the case's walls.
  if (target.seams && stored.run_of(finding)->conditions.level != target.conditions.level)
    return false;
  bool is_whole = true;
  for (const Example* example :
       {&finding.smallest, &finding.deepest,
        finding.deepest_ordinary ? &*finding.deepest_ordinary : &finding.deepest}) {
    std::optional<Case> input = admitted(target, *example, finding.scene);
    is_whole &= input.has_value();
    if (input && target.seams) input->place = example->place;
    if (input && std::ranges::count(target.seeds, *input) == 0)
      target.seeds.push_back(std::move(*input));
  }
  return is_whole && finding.is_reproduced;
}

// Whether the earlier campaign had this very kernel, and a version that knew no such operation, or
// had another model of it.
bool is_gained(const Function& function, const Results& earlier) {
  const auto code = [](const std::optional<Source>& source) {
    return source ? source->digest + source->command : "";
  };
  return std::max(function.signature->since, function.corrected) > earlier.build.catalogue &&
         std::ranges::any_of(earlier.runs, [&](const Run& run) {
           return run.function.kernel_id() == function.name.kernel_id() &&
                  code(run.source) == code(function.source);
         });
}

void add_known_causes(Baseline& baseline, Target& target, const Results& earlier, const Run& run) {
  baseline.diagnosed.insert(run.function.id());
  target.baseline_cases = run.fixed_cases;
  const std::vector<Diagnosis> diagnoses = diagnoses_of(earlier, run);
  const auto add = [&](const Diagnosis& item, bool is_diagnosis) {
    const Threshold threshold = item.threshold.value_or(Threshold{});
    baseline.causes.push_back({run.function, item.cause, is_diagnosis, item.width,
                               item.ordinary_depth, threshold.quantity, threshold.constant,
                               is_diagnosis && replay_first(target, earlier, item.as_finding())});
  };
  for (const Diagnosis& diagnosis : diagnoses) add(diagnosis, true);
  for (const Diagnosis& observed : earlier.observations) {
    if (observed.function == run.function &&
        std::ranges::count(diagnoses, observed.cause, &Diagnosis::cause) == 0)
      add(observed, false);
  }
}

void add_differences(Baseline& baseline, const Target& target, const Run& run) {
  const auto add = [&](const std::string& sentence) {
    if (std::ranges::count(baseline.differences, sentence) == 0)
      baseline.differences.push_back(sentence);
  };
  const std::string kernel = run.function.kernel_id();
  const auto compare = [&](const std::string& what, const std::string& was, const std::string& is) {
    if (was != is)
      add(kernel + " was built with " + what + " '" + was + "' for the baseline, and now with '" +
          is + "'.");
  };
  if (const std::optional<Source>& source = target.function.source; source && run.source) {
    compare("the compiler", run.source->compiler_version, source->compiler_version);
    compare("the build", run.source->build, source->build);
    compare("the class path", run.source->classpath, source->classpath);
    compare("the flags", run.source->cxxflags, source->cxxflags);
    compare("the link flags", run.source->ldflags, source->ldflags);
  }
  if (run.conditions != target.conditions)
    add(kernel +
        " had another range, level, epsilon or limit in the baseline, so the two compare "
        "less well.");
  if (!run.is_diagnosed)
    add("The baseline has no diagnoses, so findings are gated by their depth. Renew it with "
        "--update-baseline.");
}

std::string untested_sentence(const std::vector<std::string>& ids) {
  constexpr std::size_t most = 5;
  std::string list;
  for (std::size_t i = 0; i < std::min(ids.size(), most); ++i) list += (i > 0 ? ", " : "") + ids[i];
  if (ids.size() > most) list += " and " + std::to_string(ids.size() - most) + " more";
  return "These are in the baseline, and were not tested now: " + list + ".";
}

struct ByContents {
  bool operator()(const StoredCase* a, const StoredCase* b) const {
    return std::tie(a->points, a->parts, a->scene) < std::tie(b->points, b->parts, b->scene);
  }
};

}  // namespace

Baseline adopt_baseline(std::vector<Target>& targets, const Results& earlier,
                        const std::string& file) {
  Baseline baseline{file, {}, {}};
  std::vector<std::string> untested;
  for (const Run& run : earlier.runs) {
    Target* target = target_of(targets, run.function);
    if (target == nullptr) {
      untested.push_back(run.function.id());
      continue;
    }
    baseline.conventions[run.function.id()] = run.conventions;
    target->is_gated_by_depth = !run.is_diagnosed;
    if (run.is_diagnosed) add_known_causes(baseline, *target, earlier, run);
    add_differences(baseline, *target, run);
  }
  for (const Finding& finding : earlier.findings) {
    if (Target* target = target_of(targets, finding.function)) {
      baseline.findings.push_back({finding.function, finding.kind, finding.scene, finding.depth(),
                                   replay_first(*target, earlier, finding)});
    }
  }
  for (const Target& target : targets) {
    if (is_gained(target.function, earlier)) baseline.gained.push_back(target.function.name.id());
  }
  if (!untested.empty()) baseline.differences.push_back(untested_sentence(untested));
  return baseline;
}

Results as_baseline(Results results, const std::optional<Results>& earlier) {
  results.baseline.reset();
  if (!earlier) return results;
  Results others = *earlier;
  const auto is_renewed = [&](const auto& item) {
    return results.run_of(item.function) != nullptr;
  };
  std::erase_if(others.runs, is_renewed);
  std::erase_if(others.findings, is_renewed);
  std::erase_if(others.observations, is_renewed);
  join(results, others);
  return results;
}

void adopt_corpus(std::vector<Target>& targets, const CorpusEntry& as_stored) {
  const CorpusEntry entry = with_present_models(as_stored);
  for (const Finding& finding : entry.failures.findings) {
    if (Target* target = target_of(targets, finding.function))
      replay_first(*target, entry.failures, finding);
  }
  Target* target =
      entry.learned.empty() ? nullptr : target_of(targets, entry.failures.runs.front().function);
  for (std::size_t i = 0; target != nullptr && i < entry.learned.size(); ++i) {
    const StoredCase& stored = entry.learned[i];
    std::optional<Case> input = admitted(*target, {stored.points, stored.parts, {}}, stored.scene);
    if (input && target->learned.size() < 2 * max_learned_cases)
      target->learned.push_back(std::move(*input));
  }
}

std::vector<StoredCase> to_stored(const std::vector<Case>& cases) {
  std::vector<StoredCase> all;
  all.reserve(cases.size());
  for (const Case& input : cases) {
    all.push_back({std::string(name(input.scene)), PointSpan(input.points).rows(), input.parts});
  }
  return all;
}

void add_to_entry(CorpusEntry& entry, const CorpusEntry& fresh,
                  const std::vector<StoredCase>& superseded) {
  join(entry.failures, fresh.failures);
  for (Finding& finding : entry.failures.findings) {
    finding.count = 1;
    finding.illustration = {};
  }
  for (Diagnosis& observed : entry.failures.observations) observed.illustration = {};
  std::set<const StoredCase*, ByContents> seen;
  std::vector<StoredCase> kept;
  std::size_t points = 0;
  const auto keep = [&](const std::vector<StoredCase>& cases) {
    for (const StoredCase& stored : cases) {
      const bool fits =
          kept.size() < max_learned_cases && points + stored.points.size() <= max_learned_points;
      if (!fits || !seen.insert(&stored).second) continue;
      kept.push_back(stored);
      points += stored.points.size();
    }
  };
  keep(fresh.learned);
  for (const StoredCase& stored : superseded) seen.insert(&stored);
  keep(entry.learned);
  entry.learned = std::move(kept);
}

}  // namespace seamfuzz::fuzz
