#include "fuzz/engines/variation.hpp"

#include "fuzz/engines/case_bytes.hpp"
#include "fuzz/functions/native.hpp"
#include "fuzz/generators/generator.hpp"
#include "fuzz/generators/mutator.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace seamfuzz::fuzz {
namespace {

// libFuzzer's own mutations, on the points as the kernel sees them. They know the integers that the
// kernel has compared with.
void mutate_digits(Canvas& canvas, Case& input) {
  const Target& target = canvas.target();
  const Type type = target.function.name.type;
  const std::size_t count = input.points.size();
  const std::size_t size = with_native(type, [](auto zero) { return sizeof zero; });
  std::vector<P> native(count);
  store_native(type, input.points, native.data());
  // One coordinate at a time, so that such an integer lands squarely on it.
  LLVMFuzzerMutate(
      reinterpret_cast<std::uint8_t*>(native.data()) + size * canvas.random().below(2 * count),
      size, size);
  load_native(type, native.data(), 0, count, input.points);
  target.snap(input);
}

}  // namespace

std::optional<std::string_view> vary(Canvas& canvas, std::span<const std::uint8_t> bytes,
                                     Case& out) {
  Random& random = canvas.random();
  for (int tries = random.one_in(8) ? 0 : 8; tries > 0 && decode(bytes, out); --tries) {
    // The bytes may come from anywhere, and mutation needs a sound case to start from. And
    // libFuzzer keeps many large cases, since they run loops more often, and would spend most of
    // its time on them.
    if (tries == 8 && (random.below(out.points.size()) >= 24 || !canvas.target().admits(out)))
      break;
    if (random.one_in(4)) {
      mutate_digits(canvas, out);
    } else {
      mutate(canvas, out);
    }
    if (canvas.target().admits(out)) return "mutated";
  }
  return generate(canvas, out);
}

}  // namespace seamfuzz::fuzz
