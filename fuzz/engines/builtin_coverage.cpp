#include "fuzz/engines/engines.hpp"

#include <algorithm>

#include <dlfcn.h>

#include "fuzz/generators/generator.hpp"

namespace seamfuzz::fuzz {
namespace {

std::span<char> counters;

}  // namespace

// cli/CMakeLists.txt sends the program's own registration here. A user's library still reaches
// libFuzzer.
extern "C" void seamfuzz_hold_counters(char* begin, char* end) { counters = {begin, end}; }

void offer_builtin_coverage(LaneContext& context) {
  if (counters.empty() || context.target.function.source) return;
  std::ranges::fill(counters, 0);
  Case input;
  for (int i = 0; i < 32; ++i) {
    if (generate(context.sampler, input)) context.judge.run(input, [](const Evaluation&) {});
  }
  // A function's counters lie together, so those of its rare branches are near the ones that ran.
  constexpr std::ptrdiff_t margin = 256;
  const auto has_run = [](char count) { return count != 0; };
  const std::ptrdiff_t first = std::ranges::find_if(counters, has_run) - counters.begin();
  const std::ptrdiff_t end =
      counters.rend() - std::find_if(counters.rbegin(), counters.rend(), has_run);
  const auto give = reinterpret_cast<void (*)(char*, char*)>(
      dlsym(RTLD_DEFAULT, "__sanitizer_cov_8bit_counters_init"));
  if (give != nullptr && first < end) {
    give(counters.data() + std::max<std::ptrdiff_t>(first - margin, 0),
         counters.data() + std::min(end + margin, std::ssize(counters)));
  }
}

}  // namespace seamfuzz::fuzz
