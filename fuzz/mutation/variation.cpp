
#include "fuzz/functions/native.hpp"
#include "fuzz/generators/generator.hpp"
#include "fuzz/generators/mutator.hpp"
#include "fuzz/mutation/mutation.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace seamfuzz::fuzz {
namespace {

// libFuzzer's own mutations, on the points as the kernel sees them. They know the integers that the
// kernel has compared with.
void mutate_digits(Sampler& sampler, Case& input) {
  const Target& target = sampler.target();
  const Type type = target.function.name.type;
  const std::size_t count = input.points.size();
  const std::size_t size = with_native(type, [](auto zero) { return sizeof zero; });
  std::vector<double> native(input.points.coordinates().size());
  store_native(type, input.points.coordinates(), native.data());
  // One coordinate at a time, so that such an integer lands squarely on it.
  LLVMFuzzerMutate(
      reinterpret_cast<std::uint8_t*>(native.data()) + size * sampler.random().below(native.size()),
      size, size);
  Case changed = input;
  load_native(type, input.points.dimension(), native.data(), 0, count, changed.points);
  target.snap(changed);
  target.keep_welded(input, changed);
  input = std::move(changed);
}

}  // namespace

std::optional<std::string_view> vary(Sampler& sampler, std::span<const std::uint8_t> bytes,
                                     Case& out) {
  Random& random = sampler.random();
  for (int tries = random.one_in(8) ? 0 : 8; tries > 0 && decode(bytes, sampler.target(), out);
       --tries) {
    // The bytes may come from anywhere, and mutation needs a sound case to start from. And
    // libFuzzer keeps many large cases, since they run loops more often, and would spend most of
    // its time on them.
    if (tries == 8 && (random.below(out.points.size()) >= 24 || !sampler.target().admits(out)))
      break;
    if (random.one_in(4)) {
      mutate_digits(sampler, out);
    } else {
      mutate(sampler, out);
    }
    if (sampler.target().admits(out)) return "mutated";
  }
  return generate(sampler, out);
}

}  // namespace seamfuzz::fuzz
