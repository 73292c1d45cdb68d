// Steers cases into a kernel's rare branches. It picks a comparison whose sides are seldom equal,
// and moves the points until they are.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "fuzz/generators/sampler.hpp"

namespace seamfuzz::fuzz {

// The program is linked so that the integer comparisons of a user's kernel come here from clang's
// trace-cmp, and not to libFuzzer, which would only look for their bytes in its input. This is, of
// those made at one place in the kernel's code, the one whose sides were nearest.
struct Comparison {
  static constexpr std::size_t sites = 4096;

  std::uint32_t site;
  std::int64_t value;
  std::int64_t wanted;  // the constant, if there is one
  bool has_constant;

  std::uint64_t distance() const {
    return static_cast<std::uint64_t>(std::max(value, wanted)) -
           static_cast<std::uint64_t>(std::min(value, wanted));
  }
};

// Starts a new record. Until the first call, nothing is recorded.
void record_comparisons();

const std::vector<Comparison>& recorded_comparisons();

class Solver {
 public:
  explicit Solver(Sampler& sampler) : sampler_(sampler) {}

  // Takes in the recorded comparisons of each case that has been run. Those of fresh cases show
  // which sides are often equal anyway.
  void observe(const Case& input, bool is_fresh);

  // Makes `out` the next case to run, unless it is another mutator's turn.
  bool propose(Case& out);

 private:
  struct Site {
    std::uint32_t reached = 0;  // by fresh cases
    std::uint32_t equal = 0;
    double interest = 1;  // falls with each attempt to make it equal
  };

  // A comparison to make equal, as this case makes it.
  struct Goal {
    Case input;
    Comparison comparison{};
    double claim = 0;  // to be next; zero for no goal
  };

  // Adds `amount` to one coordinate, to all that are equal to it, or to all on its axis.
  struct Move {
    enum Reach { one, equals, all } reach;
    std::size_t point;
    std::size_t axis;
    double amount;
  };

  bool is_rare(const Comparison& comparison) const;
  void nominate(const Case& input, Goal& goal);
  void pursue(Goal goal);
  bool step(Case& out);
  void judge_step(const Case& input);
  Move choose_move();
  bool resize(Case& out);

  Sampler& sampler_;
  std::vector<Site> sites_{Comparison::sites};
  Goal goal_;
  Goal waiting_;
  std::uint64_t observed_ = 0;
  Case reached_;         // the last case that met a goal
  int visits_left_ = 0;  // to its neighbourhood
  int patience_ = 0;
  bool has_proposed_ = false;
  bool is_stepping_ = false;
  std::optional<Move> last_move_;
  std::optional<Move> next_move_;
  int credit_ = 0;  // other cases earn it, and the solver's own spend it
};

}  // namespace seamfuzz::fuzz
