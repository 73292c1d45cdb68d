// Short ways to put a test's own kernels, or the built-in ones, through the harness.
#pragma once

#include <seamfuzz/adapter.hpp>

#include <memory>
#include <string>
#include <vector>

#include "fuzz/operations/operations.hpp"

namespace seamfuzz::test {

using fuzz::Case;
using fuzz::Scene;
using fuzz::Target;
using Names = std::vector<std::string>;

constexpr Conditions within(double reach) { return {{-reach, reach}}; }

// The one function that `fill` gives to a kernel named "test".
template <class T = double, class Fill>
Target target_of(Fill fill, const Conditions& conditions = within(1000)) {
  const auto registry = std::make_shared<Registry>();
  fill(registry->add<T>("test"));
  return make_target(fuzz::load_functions(*registry->table(), registry).at(0), conditions);
}

template <class F>
Target orient_by(F f) {
  return target_of([&](auto kernel) { kernel.orient(f); });
}

// The functions of a built-in kernel for this `op` or `op:method`, or all but the colliders.
std::vector<Target> builtin(std::string_view kernel, Type type, std::string_view question = "",
                            const Conditions& conditions = within(1000));

// What the judge says of one case: each failure as `kind[@scene]`, sorted, and "skipped" if it was.
// Fails the test if the target does not admit the case.
Names verdict_on(const Target& target, const Case& input);

// The depth of that kind of failure on the case, or -1.
double depth_on(const Target& target, const Case& input, Kind kind);

Results campaign(const std::vector<Target>& targets, std::uint64_t cases, std::uint64_t seed = 1,
                 unsigned jobs = 2);

// A seeded campaign of `exact` and `adaptive` on every type and the whole of its range, which must
// find nothing. Those two and the oracle are three separate implementations.
void expect_exact_kernels_agree(std::string_view question);

// The share of a family's single tests whose exact answer is this word.
double share_answering(const Target& target, std::string_view family, std::string_view word);

// Each finding as `kind[@scene]`.
Names kinds_in(const Results& results);

// Throws std::out_of_range if there is no such `kind[@scene]`.
const Finding& finding_in(const Results& results, const std::string& kind);

}  // namespace seamfuzz::test
