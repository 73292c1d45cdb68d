// What is known of each place at which a function compares, and so which is worth a search.
#pragma once

#include <unordered_map>

#include "fuzz/tracing/crossing.hpp"

namespace seamfuzz::fuzz {

// One call of a case, with one of its comparisons and how that comes out.
struct Lead {
  Case input;
  Indices call;
  Decision decision{};
  std::size_t outcome = 0;
};

class Sites {
 public:
  // Fresh cases show which outcomes are common anyway. A case with a rare one is kept. Gives a
  // number for an outcome that no case has had before, if there is one.
  std::optional<std::uint64_t> observe(Random& random, const Case& input, const Indices& call,
                                       Trace trace, bool is_fresh);

  // The comparison that has had the least attention for its promise. Empty if there is none.
  std::optional<Decision> choose_decision(Random& random, Trace trace);
  void note_search(Decision decision, bool has_crossed);

  // A kept case with a rare outcome, or null.
  const Lead* choose_lead(Random& random);

 private:
  struct Outcome {
    std::uint32_t fresh = 0;  // how many fresh cases have had it
    std::uint32_t others = 0;
    std::uint32_t uses = 0;
    std::uint64_t last_seen = 0;
    Lead lead{};
  };

  struct Site {
    std::array<Outcome, 3> outcomes{};
    double effort = 0;
    double right = 0;
    bool has_constant = true;  // its right side has never changed
    bool is_whole = true;      // both sides have always been small whole numbers
    std::uint64_t last_seen = 0;
    std::uint32_t repeats = 0;  // in the trace at hand
  };

  // Null once there are too many.
  Site* find(const Compared& item);
  bool is_rare(const Outcome& outcome) const { return outcome.fresh * 64ULL <= fresh_; }
  double promise(const Site& site) const;

  std::unordered_map<std::uint32_t, Site> sites_;
  std::vector<std::pair<const Site*, Outcome*>> kept_;
  std::uint64_t fresh_ = 0;
  std::uint64_t clock_ = 0;  // counts passes over a trace
};

}  // namespace seamfuzz::fuzz
