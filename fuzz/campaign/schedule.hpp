// Cuts a campaign's budget into lanes, and hands them out round by round: each function's lane 0,
// then each one's lane 1, and so on.
#pragma once

#include "fuzz/campaign/lane.hpp"

namespace seamfuzz::fuzz {

class Schedule {
 public:
  // With a case count, the lanes do not depend on the number of jobs.
  Schedule(std::size_t targets, const Settings& settings, unsigned jobs);

  // `committed` is how many more seconds the lanes that are running may take, added up.
  std::optional<Lane> next(double committed);

  // How much of the budget is behind us, from 0 to 1.
  double share_done(std::uint64_t cases) const;

 private:
  double weight(std::uint64_t number) const;

  std::size_t targets_;
  Settings settings_;
  unsigned jobs_;
  double start_;
  std::uint64_t rounds_;
  std::uint64_t issued_ = 0;
  double weight_left_ = 0;
};

}  // namespace seamfuzz::fuzz
