// What was tried on one function, as plain data.
#pragma once

#include "results/causes.hpp"
#include "results/finding.hpp"

namespace seamfuzz {

struct Range {
  double low = 0;
  double high = 0;
  bool full = false;  // every finite value of the type, the tiniest included

  bool operator==(const Range&) const = default;
};

// Where a function was tried, which is all that it takes to try it again.
struct Conditions {
  Range range;
  std::optional<double> max_edge{};
  std::optional<double> epsilon{};  // of the `epsilon` kernel
  std::string level{};              // a digest of the level that the cases come from, if they do
  std::optional<double> min_edge{};
  std::optional<double> min_angle{};   // in degrees
  std::optional<double> hang_limit{};  // in seconds, if it is not the default

  bool operator==(const Conditions&) const = default;
};

// Where a user's kernel comes from: a file, or a command that speaks the protocol.
struct Source {
  std::string file{};
  std::string command{};
  std::string cxxflags{};
  std::string ldflags{};
  std::string compiler{};
  std::string compiler_version{};
  bool derived = false;      // the function is the library's, on top of the user's `orient`
  std::string defined_in{};  // the file that declares the function, if that is known
  std::uint64_t line = 0;    // and the line there
  std::string digest{};      // of the contents of `file`
  std::vector<std::string> other_files{};  // that are compiled with it
  std::string classpath{};
  std::string build{};     // a compiler and its flags, in place of the usual ones
  std::string emulator{};  // if one was named, and the build needs it

  // The file that reports point at. Empty for a command that names none.
  const std::string& place() const { return defined_in.empty() ? file : defined_in; }
  bool operator==(const Source&) const = default;
};

// Which findings fail a campaign.
struct Gate {
  std::vector<Class> fail_on{all_classes.begin(), all_classes.end()};
  std::optional<double> tolerance{};
  std::vector<Cause> causes{};  // these fail it too, whatever the class of their findings

  bool is_empty() const { return fail_on.empty() && causes.empty(); }

  bool operator==(const Gate&) const = default;
};

// A budget that some functions have instead of the campaign's.
struct OwnBudget {
  std::optional<std::uint64_t> cases;  // for each function; or else
  std::optional<double> seconds;       // for all those of the group together
  std::string group;

  bool operator==(const OwnBudget&) const = default;
};

// How a function did on the cases that every campaign gives it, whatever its seed.
struct FixedCases {
  std::string digest;        // of the first few, which differ with the conditions
  std::vector<bool> failed;  // in a way that rounding may not explain, or without a verdict
  bool fails_more =
      true;  // some fail beyond rounding that passed in the baseline, or it cannot be told

  bool operator==(const FixedCases&) const = default;
};

// What a diff compares.
struct DiffSetup {
  std::vector<std::string> sides;      // as reports name them
  std::vector<std::string> arguments;  // that name them again on a command line
  bool verdicts_only = false;

  bool operator==(const DiffSetup&) const = default;
};

// What was tried on one function.
struct Run {
  FunctionName function;
  std::optional<Source> source;  // empty for a built-in kernel
  Conditions conditions;
  std::map<std::string, std::string> conventions;
  std::map<std::string, std::string> domain;
  std::string flawed;  // why the method is flawed by design, if it is
  std::uint64_t cases = 0;
  std::uint64_t libfuzzer_cases = 0;  // a part of `cases`
  std::uint64_t skipped = 0;          // a part of `cases`: those with no verdict
  Counts families{};
  Counts scenes{};
  Counts notes{};  // events that are no failures
  double seconds = 0;
  std::optional<Gate> gate{};  // if it is not the campaign's
  std::optional<OwnBudget> budget{};
  std::uint64_t seams = 0;  // of a level, that this function can be asked about
  std::uint64_t seams_visited = 0;
  bool is_diagnosed = false;  // results from before there were diagnoses have none
  std::optional<FixedCases> fixed_cases{};
  std::optional<double> call_seconds{};  // for one call on uniform points
  // What a face limit or a declared approximation has cost at most, as a share of the case's
  // extent.
  std::optional<double> greatest_loss{};
  std::optional<DiffSetup> diff{};

  bool operator==(const Run&) const = default;
};

}  // namespace seamfuzz
