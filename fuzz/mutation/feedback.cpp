#include "fuzz/mutation/mutation.hpp"

#include "fuzz/generators/mutator.hpp"

namespace seamfuzz::fuzz {
namespace {

// libFuzzer clears and reads this section on every run, so each kilobyte costs speed.
__attribute__((section("__libfuzzer_extra_counters"), used, aligned(64))) std::uint8_t marks[1024];

enum Topic : int { answers, scale, closeness, depth, rare_state, new_outcome };

void mark(Topic topic, int group, int value) {
  const auto key = static_cast<std::uint64_t>(topic) << 48 ^
                   static_cast<std::uint64_t>(group) << 32 ^ static_cast<std::uint32_t>(value);
  const std::uint64_t hash = Random(key).bits();
  // libFuzzer sorts a counter's value into eight classes, so each byte holds eight marks.
  constexpr std::array<std::uint8_t, 8> classes{1, 2, 3, 4, 8, 16, 32, 128};
  marks[hash % sizeof marks] = classes[hash >> 61];
}

// The binade of x, cut into `steps` (a power of two).
int magnitude(double x, int steps) {
  if (x == 0) return INT16_MIN;
  int exponent = 0;
  const double fraction = std::frexp(x, &exponent);
  return exponent * steps + static_cast<int>((2 * fraction - 1) * steps);
}

}  // namespace

void give_feedback(const Evaluation& evaluation) {
  const PointSpan points = evaluation.input().points;
  const int scene = static_cast<int>(evaluation.input().scene);
  unsigned pattern = 0;
  for (std::size_t i = 0; i < std::min<std::size_t>(evaluation.size(), 3); ++i) {
    pattern = pattern * 4 + (static_cast<unsigned>(evaluation.answer(i).code) & 3U);
  }
  mark(answers, scene, static_cast<int>(pattern));

  const int below_top =
      magnitude(evaluation.target().queries.max_half(), 1) - magnitude(points.reach(), 1);
  mark(scale, scene, below_top < 16 ? below_top : 16 + below_top / 32);
  if (points.size() >= 3) {
    mark(closeness, scene,
         std::max(magnitude(nearness(evaluation.target(), evaluation.input()), 1), -128) / 2);
  }

  for (const Failure& failure : evaluation.verdict().failures) {
    // Fine steps for the depths that matter, and coarse ones far below the size of the range.
    const int fine = magnitude(failure.depth, 4);
    const int precision = facts(evaluation.function().name.type).precision;
    const bool shallow =
        fine / 4 < magnitude(evaluation.target().queries.max_half(), 1) - precision - 8;
    mark(depth, static_cast<int>(failure.kind) * 16 + scene, shallow ? INT32_MIN : fine);
  }
}

// Few marks, so that a kernel with many states cannot flood the corpus.
void mark_rare_state(std::uint64_t state) { mark(rare_state, 0, static_cast<int>(state % 128)); }

void mark_new_outcome(std::uint64_t outcome) {
  mark(new_outcome, 0, static_cast<int>(outcome % 509));
}

void give_sign_of_life() { marks[0] = 1; }

}  // namespace seamfuzz::fuzz
