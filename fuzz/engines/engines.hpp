// What drives a lane: the searches, and what is then done with each finding.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>

#include "fuzz/engines/lane_context.hpp"

namespace seamfuzz::fuzz {

using SharedCount = std::shared_ptr<std::atomic<std::uint64_t>>;

// The visits to a level's seams that fall to one lane. Visits are numbered through the campaign,
// and any run of as many as there are seams goes to each seam once. A lane with a case count has a
// run of visits to itself. Timed lanes cannot know how far they will get, so they draw from one
// count.
struct Itinerary {
  std::uint64_t first = 0;
  std::uint64_t stride = 1;
  SharedCount shared{};
  std::uint64_t made = 0;

  std::uint64_t next() { return first + stride * (shared ? (*shared)++ : made++); }
};

inline constexpr std::uint64_t sweep_batch_size = 64;

// Judges fresh cases of every family, in batches, until the budget is spent.
void sweep(LaneContext& context, const Budget& budget);

// For a level, none of whose vertices is ever moved. Tries one case at each seam of the itinerary.
// `seed` is the campaign's.
void tour(LaneContext& context, const Budget& budget, Itinerary itinerary, std::uint64_t seed);

// Returns to the seams of a finding's two cases, for a deeper one and a shorter one.
void revisit(LaneContext& context, const Tally::Entry& entry, Shapes shapes, const Budget& budget);

// Lets libFuzzer choose and mutate cases, guided by the kernel's coverage and by numeric feedback.
// Its driver never returns, so this is for worker processes: once the budget is spent it calls
// `finish` with the bytes of the cases that it has kept, and then ends the process. It first takes
// in the target's learned cases, which are not counted.
using Finish = std::function<void(std::span<const std::string> learned)>;
[[noreturn]] void run_libfuzzer(LaneContext& context, const Budget& budget, const Finish& finish);

// libFuzzer clears and reads every coverage counter on every run. Those of all the built-in kernels
// would take half its time, so the program is linked to hold them back. If the function is a
// built-in one, this gives libFuzzer the stretch of counters that it uses.
void offer_builtin_coverage(LaneContext& context);

// What one call on uniform points takes, through the harness. Empty if a call gets no answer.
// Requires that an engine has run.
std::optional<double> seconds_per_call(LaneContext& context);

// Pushes each of the lane's findings to a greater depth, and shrinks it. The effort follows the
// number of cases that the lane has run, and ends at the deadline if there is one.
void deepen_and_shrink(LaneContext& context, std::optional<double> deadline);

// Looks for a case of fewer points and shorter numbers that fails in the way of `entry`, which
// belongs to `tally`. Whatever it finds is offered to that tally.
void shrink(LaneContext& context, Tally& tally, const Tally::Entry& entry, const Budget& budget);

}  // namespace seamfuzz::fuzz
