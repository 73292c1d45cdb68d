// A lane: a share of one function's cases, fixed by the function, its number and the seed.
#pragma once

#include <cstdint>
#include <optional>

#include "fuzz/engines/itinerary.hpp"
#include "fuzz/functions/target.hpp"
#include "fuzz/process/caller.hpp"

namespace seamfuzz::fuzz {

struct Lane {
  std::size_t target = 0;
  std::uint64_t number = 0;
  Engine engine = Engine::sweep;
  std::optional<std::uint64_t> cases{};  // or else
  std::optional<double> deadline{};      // on the clock of now()

  Isolation isolation = Isolation::none;
  std::vector<P> suspect{};    // the call that a first attempt at this lane did not survive
  bool known_to_hang = false;  // another lane has already waited out a hang of this function

  Itinerary itinerary{};  // through a level
};

// The body of a worker process: runs the lane, and sends its messages to the socket. `so_far` is
// the campaign as it stood when the lane began, which changes no result.
void work(const Target& target, const Lane& lane, const Results& so_far, Exchange& exchange,
          int socket);

}  // namespace seamfuzz::fuzz
