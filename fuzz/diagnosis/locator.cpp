#include "fuzz/diagnosis/locator.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <cmath>
#include <fstream>

#include "fuzz/cases/order.hpp"
#include "fuzz/tracing/crossing.hpp"

namespace seamfuzz::fuzz {
namespace {

// A comparison that comes out one way for the failing case, and the other way for the passing one.
struct Divergence {
  const char* address;
  double constant;  // the side that is the same in both, or 0
};

std::vector<Divergence> trace_threshold(const Target& target, const Threshold& threshold) {
  SharedBatch batch;
  Tracer tracer(target.function, batch, Isolation::process);
  const auto trace = [&](const std::vector<Coordinates>& points, std::size_t call) {
    const Case input = case_of({points, {}, {}}, "");
    Calls calls;
    target.operation->ask(target.function, input, calls);
    const Trace seen = call < calls.size()
                           ? tracer.trace(input, calls.indices_of(call)).value_or(Trace{})
                           : Trace{};
    return std::vector(seen.begin(), seen.end());
  };
  trace(threshold.fails, 0);  // whatever the function sets up on its first call
  std::vector<Divergence> found;
  for (std::size_t call = 0; call < 24 && found.empty(); ++call) {
    const std::vector<Compared> fails = trace(threshold.fails, call);
    const std::vector<Compared> passes = trace(threshold.passes, call);
    for (std::size_t i = 0; i < std::min(fails.size(), passes.size()); ++i) {
      const Compared& a = fails[i];
      const Compared& b = passes[i];
      if (a.address != b.address) break;
      if (outcome_of(a.gap) == outcome_of(b.gap)) continue;
      found.push_back(
          {a.address, std::abs(a.left == b.left ? a.left : (a.right == b.right ? a.right : 0))});
    }
  }
  // Rounding may also flip a comparison, and what follows from the tolerance comes after it.
  std::stable_partition(found.begin(), found.end(),
                        [](const Divergence& item) { return item.constant != 0; });
  found.resize(std::min<std::size_t>(found.size(), 4));
  return found;
}

std::optional<Comparison> comparison_at(const Divergence& divergence, Cause cause) {
  Dl_info loaded{};
  if (dladdr(divergence.address, &loaded) == 0) return std::nullopt;
  const std::filesystem::path library = loaded.dli_fname;
  std::array<char, 20> hex{};
  std::to_chars(hex.begin(), hex.end(),
                divergence.address - 1 - static_cast<const char*>(loaded.dli_fbase), 16);
  const std::string place =
      run_to_end({"addr2line", "-e", library, hex.data()}, library.parent_path()).output;
  const std::size_t colon = place.rfind(':');
  if (colon == std::string::npos) return std::nullopt;
  Comparison result{place.substr(0, colon), std::strtoull(place.c_str() + colon + 1, nullptr, 10)};
  // The standard library's own comparisons, and the adapter's, are not where a tolerance is chosen.
  if (result.line == 0 || result.file.find("/c++/") != std::string::npos ||
      result.file.ends_with("/seamfuzz/answers.hpp") ||
      result.file.starts_with((library.parent_path() / "seamfuzz/").string()))
    return std::nullopt;
  std::ifstream file(result.file);
  for (std::uint64_t line = 0; line < result.line; ++line) std::getline(file, result.text);
  result.text.erase(0, result.text.find_first_not_of(" \t"));
  result.text.resize(std::min<std::size_t>(result.text.find_last_not_of(" \t\r") + 1, 200));
  result.file = as_named_here(result.file);
  // As in t <= 1.02.
  const bool is_beside_one = cause == Cause::relative_tolerance && divergence.constant > 0.5;
  const double constant = is_beside_one ? std::abs(divergence.constant - 1) : divergence.constant;
  if (constant > 0 && is_tolerance(cause) && (cause == Cause::absolute_tolerance || constant < 0.5))
    result.constant = with_digits(constant, 3);
  return result;
}

}  // namespace

void locate_thresholds(Results& results, const std::vector<Target>& targets, const Warn& warn) {
  for (Diagnosis& observed : results.observations) {
    const Target& target = *std::ranges::find_if(
        targets, [&](const Target& other) { return other.function.name == observed.function; });
    if (!observed.threshold || !target.function.traced || target.function.entry == nullptr)
      continue;
    if (!is_on_path("addr2line"))
      return warn("note: no source line is named, because that needs addr2line");
    std::optional<Comparison>& where = observed.threshold->where;
    for (const Divergence& divergence : trace_threshold(target, *observed.threshold)) {
      if (!where) where = comparison_at(divergence, observed.cause);
    }
  }
}

}  // namespace seamfuzz::fuzz
