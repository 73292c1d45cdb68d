#include "fuzz/diagnosis/fixed_cases.hpp"

#include <algorithm>
#include <cmath>

#include "fuzz/diagnosis/experiments.hpp"
#include "fuzz/generators/generator.hpp"
#include "fuzz/process/clock.hpp"
#include "values/digest.hpp"

namespace seamfuzz::fuzz {
namespace {

bool is_for_logic(std::size_t index) { return index % 4 == 0; }

// In turn: small whole numbers, any family, and two that are any distance off a degenerate
// position, of which one has any size. Empty if none can be made.
std::optional<Case> draw_fixed_case(Sampler& sampler, std::size_t index) {
  const Target& target = sampler.target();
  const Families all = locus_of(target.operation->degeneracy()).families;
  const auto off = std::ranges::find_if(
      all, [](const Family& family) { return family.name.starts_with("off-"); });
  const std::array<Families, 4> choices{all.first(1), all, Families(off, 1), Families(off, 1)};
  Case input;
  for (int tries = 0; tries < 8; ++tries) {
    if (!generate(sampler, input, choices[index % 4], Scene::none)) break;
    // One test, which is asked in every order. So no choice of pivot matters.
    if (!target.function.signature->takes(input.points.size()) ||
        !has_few_points(*target.function.signature, input.points))
      continue;
    const double reach = std::max(PointSpan(input.points).reach(), target.walls.tiniest());
    Case smaller = scaled_by(input, sampler.random().scale(target.walls.tiniest(), reach) / reach);
    target.snap(smaller);
    return index % 4 == 3 && target.admits(smaller) ? smaller : input;
  }
  return std::nullopt;
}

bool fails_notably(const Evaluation& evaluation, std::size_t index) {
  return std::ranges::any_of(evaluation.verdict().failures, [&](const Failure& failure) {
    return failure.kind == Kind::crash || is_for_logic(index) ||
           clearance_of(evaluation, failure).width() > 1;
  });
}

}  // namespace

FixedOutcome run_fixed_cases(const Target& target, Judge& judge, std::uint64_t count,
                             std::optional<double> deadline) {
  FixedOutcome outcome{{}, Tally(target), Tally(target)};
  std::vector<bool>& failed = outcome.cases.failed;
  std::vector<bool> before;
  Sampler sampler(target, 0);
  double worse = 0;
  double better = 0;
  while (failed.size() < count && !judge.caller().is_worn_out() && !stopped_at() &&
         (failed.empty() || !deadline || now() < *deadline)) {
    std::vector<Case> cases;
    std::vector<std::size_t> indices;
    std::string bytes;
    for (std::size_t i = 0; i < fixed_batch; ++i, failed.push_back(true)) {
      const std::optional<Case> input = draw_fixed_case(sampler, failed.size());
      if (!input) continue;
      cases.push_back(*input);
      indices.push_back(failed.size());
      const std::span<const double> numbers = input->points.coordinates();
      bytes.append(reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes());
    }
    if (failed.size() == fixed_batch) {
      outcome.cases.digest = digest(bytes);
      if (target.baseline_cases && target.baseline_cases->digest == outcome.cases.digest)
        before = target.baseline_cases->failed;
    }
    judge.run(cases, [&, next = indices.begin()](const Evaluation& evaluation) mutable {
      const std::size_t i = *next++;
      if (evaluation.verdict().skipped) return;
      failed[i] = fails_notably(evaluation, i);
      outcome.failures.offer(evaluation);
      if (i >= before.size() || before[i] == failed[i]) return;
      if (failed[i]) outcome.regressions.offer(evaluation);
      if (!is_for_logic(i)) ++(failed[i] ? worse : better);
    });
  }
  outcome.cases.fails_more = before.empty() || worse > 0;
  // If a rewrite only draws the same noise anew, the two counts differ by about the root of their
  // sum.
  outcome.excess = worse - better - 3 * std::sqrt(2 * better);
  return outcome;
}

}  // namespace seamfuzz::fuzz
