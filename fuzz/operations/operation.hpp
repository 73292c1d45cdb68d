// An operation: a question that kernels answer, with the cases that probe it and its judge.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/functions/calls.hpp"
#include "fuzz/functions/function.hpp"

namespace seamfuzz::oracle {
class Typed;
}

namespace seamfuzz::fuzz {

class Canvas;
class Trial;

// One way to arrange a family's points into a case.
struct Layout {
  Scene scene;
  int weight;
  // Fills the points and parts of an empty case. What it makes may be refused, and is drawn again.
  void (*draw)(Canvas& canvas, Case& out);
};

// The points of a single test: `lead` of them, then from `least` to `most` more.
struct Arity {
  std::size_t lead;
  std::size_t least;
  std::size_t most;
  bool is_ring;  // those others are a ring
};

class Operation {
 public:
  virtual ~Operation() = default;

  virtual std::string_view name() const = 0;
  // Its points and answers, for people: "a b c: left, right or collinear".
  virtual std::string_view summary() const = 0;
  virtual std::vector<std::string> convention_keys(bool yes_or_no) const = 0;
  virtual Arity arity() const = 0;
  virtual bool returns_points() const { return false; }

  virtual std::span<const Layout> layouts() const = 0;

  // How many of the case's first points are its query or its shot.
  virtual int lead(const Case& /*input*/) const { return static_cast<int>(arity().lead); }
  // Whether a point belongs to the query or the shot, rather than to a wall or a face.
  virtual bool is_query(const Case& input, std::size_t index) const {
    return static_cast<int>(index) < lead(input);
  }

  // Whether the case has a shape that this operation knows, within the function's domain.
  // Requires finite points, and parts of two or more valid indices.
  virtual bool admits(const Function& function, const Case& input) const = 0;

  // Adds the case's calls. For a single test, the first has the points in their given order.
  virtual void ask(const Function& function, const Case& input, Calls& calls) const = 0;

  // Judges those calls, all of which have been answered.
  virtual void judge(Trial& trial) const = 0;

  // Whether answers that its conventions allow are also the ones that they predict. Probing needs
  // this to tell a lenient convention from a strict one with a few faults.
  virtual bool is_typical(const Trial& /*trial*/) const { return true; }

  // A runner's answer: a word, which may be the spelling of `number`. Empty if it makes no sense
  // here.
  virtual std::optional<abi::Answer> parse(const Function& /*function*/, std::string_view /*word*/,
                                           std::optional<double> /*number*/) const {
    return std::nullopt;
  }

  // What call i answered, with the function's conventions of sign and scale taken out.
  virtual Reply read(const Trial& trial, std::size_t i) const = 0;
  // The true answer to one call.
  virtual Reply exact(Ring call, const Conventions& conventions) const = 0;

  // The same for the numbers as they were typed.
  virtual Reply as_typed(const oracle::Typed& points) const = 0;
  // How far the points are from ones with another answer. It is the depth of most wrong answers.
  virtual double margin(Ring call) const = 0;

  // Whether the answer to one call rests on horizontal and vertical lines alone.
  virtual bool is_axis_aligned(Ring call) const = 0;
};

std::span<const Operation* const> all_operations();

// Null if there is none of that name.
const Operation* find_operation(std::string_view name);

}  // namespace seamfuzz::fuzz
