// Searches a function's own decision boundaries, in turns that it takes from any engine. It moves a
// case onto one, judges the cases there, and makes those hard and deep while they stay on it.
#pragma once

#include "fuzz/engines/lane_context.hpp"
#include "fuzz/tracing/sites.hpp"

namespace seamfuzz::fuzz {

class BoundarySearch {
 public:
  BoundarySearch(LaneContext& context, const Budget& budget);

  // Searches until it has had its share of the lane so far. That is none without a traced build.
  // `offered` is a case that the engine finds notable, and may be null.
  void take_turn(const Case* offered = nullptr);

  // A case that has brought a comparison to a new outcome, with a number for that outcome.
  struct Discovery {
    Case input;
    std::uint64_t outcome;
  };
  // The last one, once.
  std::optional<Discovery> take_discovery() { return std::exchange(discovery_, std::nullopt); }

 private:
  // The deepest failure of a kind that has been found on a boundary.
  struct Deepest {
    Lead lead;
    double depth = 0;
  };

  bool is_due();
  bool draw_start(Case& out);
  void explore(const Case& start, bool is_fresh);
  void harden(Lead lead);
  void deepen(Lead lead);
  void cross(const Lead& lead, double gap, Motion (*draw)(Sampler&, const Case&));

  // Empty for a case that the target does not admit. One that gets no answer is judged.
  std::optional<Trace> trace(const Case& input, const Indices& call);
  std::optional<Trace> trace_and_observe(const Case& input, const Indices& call, bool is_fresh);
  void judge(const Case& input, const Lead* lead = nullptr);

  LaneContext& context_;
  const Budget& budget_;
  Sampler sampler_;
  std::optional<Tracer> tracer_;
  bool is_over_;
  Sites sites_;
  std::map<Kind, Deepest> deepest_;
  std::optional<Discovery> discovery_;
  std::uint64_t work_ = 0;  // calls traced, and cases judged
  std::uint64_t judged_ = 0;
  double start_ = now();
  double seconds_ = 0;
  std::uint64_t next_look_ = 1;
};

}  // namespace seamfuzz::fuzz
