// A finding and its failing cases, as plain data.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "results/illustration.hpp"
#include "results/kinds.hpp"
#include "results/level.hpp"
#include "values/signature.hpp"

namespace seamfuzz {

using Counts = std::map<std::string, std::uint64_t>;
using Coordinates = std::vector<double>;  // one point, of any dimension
using Indices = std::vector<int>;

// A kernel's method for one operation.
struct FunctionName {
  std::string kernel;
  Type type = Type::f64;
  std::string op;
  std::string method;  // empty if it has no name

  // An operation of a later version still opens, and is shown as loose points.
  const Signature& signature() const {
    static const Signature unknown{.arguments = {{{"points"}, Shape::cloud}},
                                   .returns = Returns::word};
    const Signature* known = find_signature(op);
    return known == nullptr ? unknown : *known;
  }

  std::string kernel_id() const { return kernel + ":" + std::string(name(type)); }
  std::string question() const { return method.empty() ? op : op + ":" + method; }
  std::string id() const { return kernel_id() + "/" + question(); }
  bool operator==(const FunctionName&) const = default;
};

// What is wrong with a hull in space or with convex pieces.
struct ReplyFlaw {
  Kind kind;
  std::string what;
  Coordinates at;  // its witness, if it has one

  bool operator==(const ReplyFlaw&) const = default;
};

// An answer: a word (`left`), a number (a hit's t), both (an area's winding and value), or a hull's
// indices, with -1 for a point that was not given. With none of these it is "no hit".
struct Reply {
  std::string word{};
  std::optional<double> value{};
  std::optional<Indices> indices{};
  std::vector<double> point{};  // of a hit
  // Faces or pieces, whose word counts them. Indices past the call's points go on into `made`.
  std::vector<Indices> parts{};
  std::vector<Coordinates> made{};
  std::vector<Indices>
      solids{};  // for pieces in space: three indices for each face of each one's hull
  std::vector<ReplyFlaw> flaws{};

  bool operator==(const Reply&) const = default;
};

// What one side of a diff has answered.
struct SideAnswer {
  std::string side;
  Reply reply;
  std::optional<bool> right{};    // by its own conventions; empty if there is no verdict
  std::optional<double> error{};  // of a t or an area, or of a hit point from its shot and its wall

  bool operator==(const SideAnswer&) const = default;
};

// One question that was put to the function, about some of a case's points.
struct Call {
  Indices points;
  Reply got;
  Reply exact;
  Indices holes{};                  // of a region's rings, counted from 0
  std::vector<SideAnswer> sides{};  // in a diff, where `got` is the first side's

  // The true answer for a shot in space that misses is a word.
  bool is_plainly_right() const {
    return got == exact || (got == Reply{} && exact.word == "disjoint");
  }

  bool operator==(const Call&) const = default;
};

// A failing case and the calls that show its failure.
struct Example {
  std::vector<Coordinates> points;
  std::vector<Indices> parts;
  std::vector<Call> calls;
  double depth = 0;
  // Axis-aligned and of small whole numbers: nothing rounds, so the fault is one of logic.
  bool logic = false;
  std::optional<Place> place{};  // if it comes from a level

  // The largest magnitude of a coordinate.
  double reach() const {
    double largest = 0;
    for (const Coordinates& point : points) {
      for (const double x : point) largest = std::max(largest, std::abs(x));
    }
    return largest;
  }

  bool operator==(const Example&) const = default;
};

inline std::string finding_id(const FunctionName& function, Kind kind, const std::string& scene) {
  return function.id() + "/" + std::string(name(kind)) + (scene.empty() ? "" : "@" + scene);
}

// All failures of one kind by one function.
struct Finding {
  FunctionName function;
  Kind kind = Kind::wrong_answer;
  std::string scene;  // empty for a single test
  std::uint64_t count = 0;
  Example smallest;
  Example deepest;
  Illustration illustration{};                // of the smallest case
  std::vector<Place> places{};                // a sample of the seams of a level at which it leaks
  std::optional<double> ordinary_depth{};     // the greatest on a case without slivers
  bool is_reproduced = true;                  // false if its points alone need not bring it back
  std::optional<Example> deepest_ordinary{};  // the case of that ordinary depth

  double depth() const { return deepest.depth; }
  std::string id() const { return finding_id(function, kind, scene); }
  bool operator==(const Finding&) const = default;
};

}  // namespace seamfuzz
