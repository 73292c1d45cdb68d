// What hull3d and the decompositions share. Many answers are right, so each call is judged by the
// flaws in its parts, and never against another call.
#pragma once

#include "fuzz/judging/evaluation.hpp"

namespace seamfuzz::fuzz {

struct Flaw {
  Kind kind;
  std::string_view what;
  double depth;
  std::optional<Point3d> at{};
};

struct Assessment {
  std::vector<Flaw> flaws;
  // The greatest depth that a face limit or a declared approximation allows for, if one applies.
  std::optional<double> loss{};
  std::string_view note{};
};

class ColliderOperation : public Operation {
 public:
  using Operation::Operation;

  // As given, and backwards unless that is out of the domain or would take long.
  void ask(const Function& function, const Case& input, Calls& calls) const final;
  void judge(Evaluation& evaluation) const final;
  Reply read(const Evaluation& evaluation, std::size_t i) const final;

  // A function that snaps its vertices is off on whole numbers too, so only a diagnosis can say
  // that the fault is one of logic.
  bool is_axis_aligned(PointSpan /*call*/) const final { return false; }

 protected:
  // Requires finite parts.
  virtual Assessment assess(const Function& function, PointSpan call, const Parts& parts) const = 0;
};

// How far a vertex that the function has constructed may be off: 64 ulps, or 2 of a whole number.
double allowed_for_construction(Type type, PointSpan call);

// What the function's `approximate` comes to on this input.
inline double allowed_by_declaration(const Function& function, PointSpan call) {
  return std::min(call.width(), facts(Type::f64).highest) * function.domain.approximate.value_or(0);
}

}  // namespace seamfuzz::fuzz
