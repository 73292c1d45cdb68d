// A lane is a part of one function's cases, fixed by the function, its number and the seed. A
// schedule cuts a campaign's budgets into lanes.
#pragma once

#include <cstdint>
#include <optional>

#include "fuzz/engines/engines.hpp"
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
  // If a first attempt at this lane died or stalled: how, and the call that it was making, if any.
  std::optional<abi::Answer> loss{};
  PointList suspect{};
  bool known_to_hang = false;  // another lane has already waited out a hang of this function

  Itinerary itinerary{};          // through a level
  std::uint64_t fixed_cases = 0;  // the most that it runs of them
};

// The body of a worker process: runs the lane, and sends its messages to the socket. `so_far` is
// the campaign as it stood when the lane began, which changes no result.
void work(const Target& target, const Lane& lane, const Results& so_far, SharedBatch& batch,
          int socket);

// What a timed budget must allow for, in seconds.
struct Overheads {
  double committed = 0;  // how much longer the lanes that are running may take, added up
  double per_lane = 0;   // how long a lane has been taking beyond its deadline
  double at_end = 0;     // how long the results will take to write
};

// The functions that share a budget. It hands out their lanes round by round: each function's lane
// 0, then each one's lane 1, and so on.
class Stage {
 public:
  Stage(const std::vector<Target>& all, std::vector<std::size_t> targets, const OwnBudget& budget,
        Shard shard, unsigned jobs);

  std::optional<Lane> next(const Overheads& overheads);

  // How much of the budget is behind us, from 0 to 1.
  double share_done() const;

 private:
  std::optional<Lane> next_counted();
  std::optional<Lane> next_timed(const Overheads& overheads);
  std::uint64_t lanes() const { return rounds_ * targets_.size(); }
  double weight(std::uint64_t round, std::size_t target) const;
  std::uint64_t guided_fifths(std::size_t target) const;

  const std::vector<Target>* all_;

  std::vector<std::size_t> targets_;
  OwnBudget budget_;
  Shard shard_;
  unsigned jobs_;
  std::optional<double> start_;
  std::uint64_t rounds_;
  std::uint64_t issued_ = 0;
  double weight_left_ = 0;
};

// With case counts, the lanes depend neither on the number of jobs nor on the number of shards.
class Schedule {
 public:
  Schedule(const std::vector<Target>& targets, const Settings& settings, unsigned jobs);

  std::optional<Lane> next(const Overheads& overheads);
  double share_done() const;

 private:
  std::optional<Engine> engine_;
  std::vector<SharedCount> visits_;  // by target
  std::vector<Stage> stages_;
  std::size_t current_ = 0;
};

}  // namespace seamfuzz::fuzz
