// One cause in one function, as plain data.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "results/causes.hpp"
#include "results/finding.hpp"

namespace seamfuzz {

// A comparison in the user's source.
struct Comparison {
  std::string file;
  std::uint64_t line = 0;
  std::string text{};
  std::optional<double> constant{};  // the tolerance, if one side of it is that

  bool operator==(const Comparison&) const = default;
};

// Where a hidden tolerance starts to act.
struct Threshold {
  // Two cases that are nearly the same, on either side of it.
  std::vector<Coordinates> fails;
  std::vector<Coordinates> passes;
  // What has one value wherever failures begin, if something has: "a cross product".
  std::string quantity{};
  std::optional<double> constant{};
  std::uint64_t support = 0;  // how many cases gave that value
  std::optional<Comparison> where{};

  bool operator==(const Threshold&) const = default;
};

inline std::string diagnosis_id(const FunctionName& function, Cause cause) {
  return function.id() + "/" + std::string(name(cause));
}

struct Diagnosis {
  FunctionName function;
  Cause cause = Cause::unexplained;
  // The case that shows it, how that fails, and what the experiments on it gave.
  Kind kind = Kind::wrong_answer;
  std::string scene{};
  Example shown{};
  std::vector<std::string> evidence{};

  std::set<std::string> findings{};  // the ids of those that it explains
  double depth = 0;                  // these are over the cases that were examined
  std::optional<double> ordinary_depth{};
  double width = 0;  // the greatest distance from a degenerate position, in reaches of rounding
  std::optional<Threshold> threshold{};

  bool is_proven = false;   // no other cause gives the same outcomes
  bool is_blatant = false;  // so plain that any campaign on the same code would have seen it
  bool has_spread = false;  // it fails fixed cases that the baseline passed

  Illustration illustration{};  // of the case that is shown

  std::string id() const { return diagnosis_id(function, cause); }

  const Comparison* where() const {
    return threshold && threshold->where ? &*threshold->where : nullptr;
  }

  std::optional<double> constant() const {
    if (where() != nullptr && where()->constant) return where()->constant;
    return threshold ? threshold->constant : std::nullopt;
  }

  bool is_reproduced() const { return cause > Cause::state || (cause < Cause::state && is_proven); }

  // Its case, in the form that replays and reproducers take.
  Finding as_finding() const {
    Finding finding{function, kind, scene, 1, shown, shown, illustration};
    finding.is_reproduced = is_reproduced();
    return finding;
  }

  bool operator==(const Diagnosis&) const = default;
};

}  // namespace seamfuzz
