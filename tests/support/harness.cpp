#include "tests/support/harness.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "fuzz/builtin/builtin.hpp"
#include "fuzz/campaign/campaign.hpp"
#include "fuzz/judging/judge.hpp"

namespace seamfuzz::test {
namespace {

std::string kind_at(Kind kind, std::string_view scene) {
  return std::string(name(kind)) + (scene.empty() ? "" : "@") + std::string(scene);
}

void judge(const Target& target, const Case& input, const fuzz::Judge::Listener& listener) {
  ASSERT_TRUE(target.admits(input));
  fuzz::Exchange exchange;
  fuzz::Judge(target, exchange, fuzz::Isolation::none).run(input, listener);
}

}  // namespace

std::vector<Target> builtin(std::string_view kernel, Type type, std::string_view question,
                            const Conditions& conditions) {
  std::vector<Target> targets;
  for (const fuzz::Function& function :
       fuzz::load_builtin(*fuzz::find_builtin(kernel), type, conditions)) {
    if (function.name.question().starts_with(question)) targets.emplace_back(function, conditions);
  }
  return targets;
}

Names verdict_on(const Target& target, const Case& input) {
  Names names;
  judge(target, input, [&](const fuzz::Trial& trial) {
    for (const fuzz::Failure& failure : trial.verdict().failures) {
      names.push_back(kind_at(failure.kind, name(trial.scene_of(failure))));
    }
    if (trial.verdict().skipped) names.emplace_back("skipped");
  });
  std::sort(names.begin(), names.end());
  return names;
}

double depth_on(const Target& target, const Case& input, Kind kind) {
  double depth = -1;
  judge(target, input, [&](const fuzz::Trial& trial) {
    for (const fuzz::Failure& failure : trial.verdict().failures) {
      depth = failure.kind == kind ? failure.depth : depth;
    }
  });
  return depth;
}

Results campaign(const std::vector<Target>& targets, std::uint64_t cases, std::uint64_t seed,
                 unsigned jobs) {
  return fuzz::run_campaign(targets, {seed, cases, std::nullopt, {}}, jobs);
}

Names kinds_in(const Results& results) {
  Names names;
  for (const Finding& finding : results.findings) {
    names.push_back(kind_at(finding.kind, finding.scene));
  }
  return names;
}

const Finding& finding_in(const Results& results, const std::string& kind) {
  const Names names = kinds_in(results);
  return results.findings.at(
      static_cast<std::size_t>(std::ranges::find(names, kind) - names.begin()));
}

}  // namespace seamfuzz::test
