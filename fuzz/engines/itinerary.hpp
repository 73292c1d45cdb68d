// The visits to a level's seams that fall to one lane. Visits are numbered through the campaign,
// and any run of as many as there are seams goes to each seam once.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>

namespace seamfuzz::fuzz {

using SharedCount = std::shared_ptr<std::atomic<std::uint64_t>>;

// Starts at zero, and is shared with processes that are forked later.
SharedCount make_shared_count();

// A lane with a case count has a run of visits to itself. Timed lanes cannot know how far they will
// get, so they draw from one count.
struct Itinerary {
  std::uint64_t first = 0;
  std::uint64_t stride = 1;
  SharedCount shared{};
  std::uint64_t made = 0;

  std::uint64_t next() { return first + stride * (shared ? (*shared)++ : made++); }
};

}  // namespace seamfuzz::fuzz
