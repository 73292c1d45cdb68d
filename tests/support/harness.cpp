#include "tests/support/harness.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "fuzz/builtin/builtin.hpp"
#include "fuzz/campaign/campaign.hpp"
#include "fuzz/generators/generator.hpp"
#include "fuzz/judging/judge.hpp"

namespace seamfuzz::test {
namespace {

std::string kind_at(Kind kind, std::string_view scene) {
  return std::string(name(kind)) + (scene.empty() ? "" : "@") + std::string(scene);
}

void judge(const Target& target, const Case& input, const fuzz::Judge::Listener& listener) {
  ASSERT_TRUE(target.admits(input));
  fuzz::SharedBatch batch;
  fuzz::Judge(target, batch, fuzz::Isolation::none).run(input, listener);
}

}  // namespace

std::vector<Target> builtin(std::string_view kernel, Type type, std::string_view question,
                            const Conditions& conditions) {
  std::vector<Target> targets;
  for (const fuzz::Function& function :
       fuzz::load_builtin(*fuzz::find_builtin(kernel), type, conditions)) {
    if ((question.empty() && !function.signature->builds_collider()) ||
        function.name.op == question || function.name.question() == question)
      targets.push_back(make_target(function, conditions));
  }
  return targets;
}

Names verdict_on(const Target& target, const Case& input) {
  Names names;
  judge(target, input, [&](const fuzz::Evaluation& evaluation) {
    for (const fuzz::Failure& failure : evaluation.verdict().failures) {
      names.push_back(kind_at(failure.kind, name(evaluation.scene_of(failure))));
    }
    if (evaluation.verdict().skipped) names.emplace_back("skipped");
  });
  std::sort(names.begin(), names.end());
  return names;
}

double depth_on(const Target& target, const Case& input, Kind kind) {
  double depth = -1;
  judge(target, input, [&](const fuzz::Evaluation& evaluation) {
    for (const fuzz::Failure& failure : evaluation.verdict().failures) {
      depth = failure.kind == kind ? failure.depth : depth;
    }
  });
  return depth;
}

Results campaign(const std::vector<Target>& targets, std::uint64_t cases, std::uint64_t seed,
                 unsigned jobs) {
  return fuzz::run_campaign(targets, {seed, cases, std::nullopt, {}}, jobs);
}

void expect_exact_kernels_agree(std::string_view question) {
  std::vector<Target> targets;
  for (const Type type : {Type::f32, Type::f64, Type::i32, Type::i64, Type::q16}) {
    for (const char* kernel : {"exact", "adaptive"})
      targets.push_back(builtin(kernel, type, question, {fuzz::full_range(type)}).at(0));
  }
  const Results results = campaign(targets, 1500);
  EXPECT_EQ(kinds_in(results), Names());
  for (Run run : results.runs)
    EXPECT_EQ(run.skipped, run.notes["t-beyond-return-type"]) << run.function.id();
}

double share_answering(const Target& target, std::string_view family, std::string_view word) {
  const fuzz::Families all = fuzz::locus_of(target.operation->degeneracy()).families;
  const fuzz::Families one(&*std::ranges::find(all, family, &fuzz::Family::name), 1);
  fuzz::Sampler sampler(target, 1);
  int matches = 0;
  Case input;
  for (int tests = 0; tests < 1000;) {
    if (!fuzz::generate(sampler, input, one) ||
        !target.function.signature->takes(input.points.size()))
      continue;
    ++tests;
    matches += target.operation->exact(input.points, {}).word == word ? 1 : 0;
  }
  return matches / 1000.0;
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
