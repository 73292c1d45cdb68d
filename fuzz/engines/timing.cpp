#include "fuzz/engines/engines.hpp"

#include "fuzz/generators/generator.hpp"

namespace seamfuzz::fuzz {

std::optional<double> seconds_per_call(LaneContext& context) {
  const Target& target = context.target;
  const Families families = locus_of(target.operation->degeneracy()).families;
  const auto uniform = std::ranges::find(families, "uniform", &Family::name);
  Sampler sampler(target, 1);
  Calls calls;
  Case input;
  // Each try spends about a millisecond, or a single call.
  const double wanted = std::clamp(0.001 / context.seconds_per_case(), 1.0, 256.0);
  while (static_cast<double>(calls.size()) < wanted && calls.indices.size() < 1024) {
    if (!generate(sampler, input, {uniform, 1}, Scene::none)) return std::nullopt;
    Calls asked;
    target.operation->ask(target.function, input, asked);
    calls.add(input, {}, asked.indices_of(0));
    calls.end_case();
  }
  double least = INFINITY;
  for (int tries = 0; tries < 5; ++tries) {
    const double start = now();
    context.judge.caller().run(calls);
    least = std::min(least, now() - start);
    if (std::ranges::count(calls.answers, abi::answered, &abi::Answer::status) <
        std::ssize(calls.answers))
      return std::nullopt;
  }
  return least / static_cast<double>(calls.size());
}

}  // namespace seamfuzz::fuzz
