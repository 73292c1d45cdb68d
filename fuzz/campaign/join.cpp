#include "fuzz/campaign/campaign.hpp"

#include <algorithm>
#include <tuple>

#include "fuzz/cases/order.hpp"
#include "fuzz/diagnosis/diagnostician.hpp"

namespace seamfuzz::fuzz {
namespace {

void add(Counts& whole, const Counts& part) {
  for (const auto& [name, count] : part) whole[name] += count;
}

void add(Run& whole, const Run& part) {
  whole.cases += part.cases;
  whole.libfuzzer_cases += part.libfuzzer_cases;
  whole.skipped += part.skipped;
  whole.seams_visited += part.seams_visited;
  whole.seconds += part.seconds;
  add(whole.families, part.families);
  add(whole.scenes, part.scenes);
  add(whole.notes, part.notes);
  if (part.fixed_cases) whole.fixed_cases = part.fixed_cases;
  if (part.call_seconds) whole.call_seconds = part.call_seconds;
  whole.greatest_loss = std::max(whole.greatest_loss, part.greatest_loss);
}

template <class Precedes>
bool is_better(const Finding& finding, const Example& other, const Example& kept,
               Precedes precedes) {
  const Case a = case_of(other, finding.scene);
  const Case b = case_of(kept, finding.scene);
  const Type type = finding.function.type;
  // Two maps may have the same walls.
  if (a == b && other.place && kept.place) {
    return std::tie(other.place->map, other.place->what, other.place->at) <
           std::tie(kept.place->map, kept.place->what, kept.place->at);
  }
  return precedes(type, {a.points, a.parts, other.depth, other.logic},
                  {b.points, b.parts, kept.depth, kept.logic}, written_length(type, b.points));
}

void add(Finding& whole, const Finding& part) {
  whole.count += part.count;
  whole.ordinary_depth = std::max(whole.ordinary_depth, part.ordinary_depth);
  if (part.deepest_ordinary &&
      (!whole.deepest_ordinary ||
       is_better(whole, *part.deepest_ordinary, *whole.deepest_ordinary, is_deeper)))
    whole.deepest_ordinary = part.deepest_ordinary;
  for (const Place& place : part.places) add_to_sample(whole.places, place);
  if (would_be_shown(part, whole)) {
    whole.smallest = part.smallest;
    whole.illustration = part.illustration;
  }
  if (part.is_reproduced == whole.is_reproduced
          ? is_better(whole, part.deepest, whole.deepest, is_deeper)
          : part.is_reproduced)
    whole.deepest = part.deepest;
  whole.is_reproduced |= part.is_reproduced;
}

}  // namespace

bool would_be_shown(const Finding& finding, const Finding& known) {
  if (finding.is_reproduced != known.is_reproduced) return finding.is_reproduced;
  if (finding.smallest == known.smallest) return known.illustration == Illustration{};
  return is_better(known, finding.smallest, known.smallest, is_smaller);
}

void join(Results& whole, const Results& part) {
  for (const Run& run : part.runs) {
    const auto known = std::ranges::find(whole.runs, run.function, &Run::function);
    if (known == whole.runs.end()) {
      whole.runs.push_back(run);
    } else {
      add(*known, run);
    }
  }
  for (const Diagnosis& observed : part.observations) add_observation(whole.observations, observed);
  const auto place = [&](const Finding& finding) {
    return std::tuple(whole.run_of(finding), finding.kind, finding.scene);
  };
  for (const Finding& finding : part.findings) {
    const auto at = std::ranges::lower_bound(whole.findings, place(finding), {}, place);
    if (at != whole.findings.end() && place(*at) == place(finding)) {
      add(*at, finding);
    } else {
      whole.findings.insert(at, finding);
    }
  }
}

}  // namespace seamfuzz::fuzz
