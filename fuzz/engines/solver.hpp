// Steers cases into a kernel's rare branches. It picks a comparison whose sides are seldom equal,
// and moves the points until they are.
#pragma once

#include "fuzz/engines/comparisons.hpp"
#include "fuzz/generators/canvas.hpp"

namespace seamfuzz::fuzz {

class Solver {
 public:
  explicit Solver(Canvas& canvas) : canvas_(canvas) {}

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
    double P::*axis;
    double amount;
  };

  bool is_rare(const Comparison& comparison) const;
  void nominate(const Case& input, Goal& goal);
  void pursue(Goal goal);
  bool step(Case& out);
  void judge_step(const Case& input);
  Move choose_move();
  bool resize(Case& out);

  Canvas& canvas_;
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
