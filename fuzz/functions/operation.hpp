// An operation: a question that kernels answer, with the cases that probe it and its judge.
#pragma once

#include <string_view>
#include <vector>

#include "fuzz/functions/calls.hpp"
#include "fuzz/functions/function.hpp"

namespace seamfuzz::oracle {
class Typed;
}

namespace seamfuzz::fuzz {

class Sampler;
class Evaluation;

// The position in which an answer is a tie, and near which a family's points lie.
enum class Degeneracy { collinear, cocircular, coplanar, cospherical };

// One way to arrange a family's points into a case.
struct Layout {
  Scene scene;
  int weight;
  // Fills the points and parts of an empty case. What it makes may be refused, and is drawn again.
  void (*draw)(Sampler& sampler, Case& out);
  Degeneracy degeneracy = Degeneracy::collinear;
};

class Operation {
 public:
  // Requires the name of one of the signatures.
  Operation(std::string_view name, std::vector<Layout> ways)
      : signature(*find_signature(name)), layouts(std::move(ways)) {}
  virtual ~Operation() = default;

  Degeneracy degeneracy() const { return layouts.front().degeneracy; }

  // How many of the case's first points are its query or its shot.
  virtual int lead(const Case& /*input*/) const { return static_cast<int>(signature.lead()); }
  // Whether a point belongs to the query or the shot, rather than to a wall or a face.
  virtual bool is_query(const Case& input, std::size_t index) const {
    return static_cast<int>(index) < lead(input);
  }

  // Whether the case has a shape that this operation knows, within the function's domain.
  // Requires finite points, and parts of two or more valid indices.
  virtual bool admits(const Function& function, const Case& input) const = 0;

  // Makes the case smaller by that point, if it is not of the query.
  virtual void remove(Case& input, int index) const { remove_point(input, index, lead(input)); }

  // Adds the case's calls. For a single test, the first has the points in their given order.
  virtual void ask(const Function& function, const Case& input, Calls& calls) const = 0;

  // Judges those calls, all of which have been answered.
  virtual void judge(Evaluation& evaluation) const = 0;

  // Whether answers that its conventions allow are also the ones that they predict. Probing needs
  // this to tell a lenient convention from a strict one with a few faults.
  virtual bool is_typical(const Evaluation& /*evaluation*/) const { return true; }

  // What call i answered, with the function's conventions of sign and scale taken out.
  virtual Reply read(const Evaluation& evaluation, std::size_t i) const = 0;
  // The true answer to one call.
  virtual Reply exact(PointSpan call, const Conventions& conventions) const = 0;

  // The same for the numbers as they were typed.
  virtual Reply as_typed(const oracle::Typed& points) const = 0;
  // What `check` must add, if the answer on these points would mislead without it.
  virtual std::string caveat(PointSpan /*call*/) const { return ""; }
  // How far the points are from ones with another answer. It is the depth of most wrong answers.
  virtual double margin(PointSpan call) const = 0;

  // Whether the answer to one call rests on horizontal and vertical lines alone.
  virtual bool is_axis_aligned(PointSpan call) const = 0;

  const Signature& signature;
  const std::vector<Layout> layouts;
};

template <class Judge>
const Operation& instance_of() {
  static const Judge operation;
  return operation;
}

}  // namespace seamfuzz::fuzz
