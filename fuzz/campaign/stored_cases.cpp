#include "fuzz/campaign/stored_cases.hpp"

#include <set>
#include <tuple>

#include "fuzz/campaign/join.hpp"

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
  const auto is_2d = [](const Coordinates& point) { return point.size() == 2; };
  if (!scene_named(scene) || !std::ranges::all_of(example.points, is_2d) ||
      example.points.size() > max_case_points)
    return std::nullopt;
  Case input = case_of(example, scene);
  return target.admits(input) ? std::optional(std::move(input)) : std::nullopt;
}

// Whether both of its cases will be replayed.
bool replay_first(Target& target, const Results& stored, const Finding& finding) {
  // A level that has been edited may no longer have the case's walls.
  if (target.seams && stored.run_of(finding)->conditions.level != target.conditions.level)
    return false;
  bool is_whole = true;
  for (const Example* example : {&finding.smallest, &finding.deepest}) {
    std::optional<Case> input = admitted(target, *example, finding.scene);
    is_whole &= input.has_value();
    if (input && target.seams) input->place = example->place;
    if (input && std::ranges::count(target.seeds, *input) == 0)
      target.seeds.push_back(std::move(*input));
  }
  return is_whole;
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
  for (const Run& run : earlier.runs) {
    if (target_of(targets, run.function) != nullptr)
      baseline.conventions[run.function.id()] = run.conventions;
  }
  for (const Finding& finding : earlier.findings) {
    if (Target* target = target_of(targets, finding.function)) {
      baseline.findings.push_back({finding.function, finding.kind, finding.scene, finding.depth(),
                                   replay_first(*target, earlier, finding)});
    }
  }
  return baseline;
}

void adopt_corpus(std::vector<Target>& targets, const CorpusEntry& entry) {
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
  for (const Case& input : cases) {
    StoredCase& stored =
        all.emplace_back(StoredCase{std::string(name(input.scene)), {}, input.parts});
    for (const P p : input.points) stored.points.push_back({p.x, p.y});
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
