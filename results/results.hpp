// What a campaign produces, as plain data. docs/formats.md says how it is stored.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "results/illustration.hpp"
#include "results/kinds.hpp"
#include "results/level.hpp"
#include "values/type.hpp"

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

  std::string kernel_id() const { return kernel + ":" + std::string(name(type)); }
  std::string question() const { return method.empty() ? op : op + ":" + method; }
  std::string id() const { return kernel_id() + "/" + question(); }
  bool operator==(const FunctionName&) const = default;
};

// An answer: a word (`left`), a number (a hit's t), both (an area's winding and value), or a hull's
// indices, with -1 for a point that was not given. With none of these it is "no hit".
struct Reply {
  std::string word{};
  std::optional<double> value{};
  std::optional<Indices> indices{};

  bool operator==(const Reply&) const = default;
};

// One question that was put to the function, about some of a case's points.
struct Call {
  Indices points;
  Reply got;
  Reply exact;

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
  Illustration illustration{};  // of the smallest case
  std::vector<Place> places{};  // a sample of the seams of a level at which it leaks

  double depth() const { return deepest.depth; }
  std::string id() const { return finding_id(function, kind, scene); }
  bool operator==(const Finding&) const = default;
};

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

  // The file that reports point at. Empty for a command that names none.
  const std::string& place() const { return defined_in.empty() ? file : defined_in; }
  bool operator==(const Source&) const = default;
};

// Which findings fail a campaign.
struct Gate {
  std::vector<Class> fail_on{all_classes.begin(), all_classes.end()};
  std::optional<double> tolerance{};

  bool operator==(const Gate&) const = default;
};

// A budget that some functions have instead of the campaign's.
struct OwnBudget {
  std::optional<std::uint64_t> cases;  // for each function; or else
  std::optional<double> seconds;       // for all those of the group together
  std::string group;

  bool operator==(const OwnBudget&) const = default;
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
  Counts families;
  Counts scenes;
  Counts notes;  // events that are no failures
  double seconds = 0;
  std::optional<Gate> gate{};  // if it is not the campaign's
  std::optional<OwnBudget> budget{};
  std::uint64_t seams = 0;  // of a level, that this function can be asked about
  std::uint64_t seams_visited = 0;

  bool operator==(const Run&) const = default;
};

// One of the parts that a campaign is split into. They count from 1.
struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;

  bool operator==(const Shard&) const = default;
};

enum class Engine { sweep, libfuzzer };

constexpr std::string_view name(Engine engine) {
  return engine == Engine::sweep ? "sweep" : "libfuzzer";
}

constexpr std::optional<Engine> engine_named(std::string_view text) {
  for (const Engine engine : {Engine::sweep, Engine::libfuzzer}) {
    if (name(engine) == text) return engine;
  }
  return std::nullopt;
}

struct Settings {
  std::uint64_t seed = 0;
  std::optional<std::uint64_t> cases;  // per function; or else
  std::optional<double> seconds;       // for the whole campaign
  Gate gate;
  std::optional<Shard> shard{};
  std::optional<Engine> engine{};  // if only one is used

  bool operator==(const Settings&) const = default;
};

// The program that ran a campaign, and so built its built-in kernels.
struct Build {
  std::string version;
  std::string compiler;
  std::string flags;

  bool operator==(const Build&) const = default;
};

struct KnownFinding {
  FunctionName function;
  Kind kind = Kind::wrong_answer;
  std::string scene;
  double depth = 0;
  bool replayable = false;  // this campaign has its function, and can give it its cases

  std::string id() const { return finding_id(function, kind, scene); }
  bool is(const Finding& finding) const {
    return kind == finding.kind && scene == finding.scene && function == finding.function;
  }
  bool operator==(const KnownFinding&) const = default;
};

// What the gate needs of the earlier results that a campaign is compared with.
struct Baseline {
  std::string file;
  std::vector<KnownFinding> findings;
  std::map<std::string, std::map<std::string, std::string>> conventions;  // by function id

  bool operator==(const Baseline&) const = default;
};

struct Results {
  Settings settings;
  std::vector<Run> runs;
  std::vector<Finding> findings;
  Build build{};
  std::optional<Baseline> baseline{};
  bool cut_short = false;  // it was stopped, or is still running
  std::optional<LevelSurvey> level{};

  // The run that a finding comes from, or null.
  const Run* run_of(const Finding& finding) const {
    for (const Run& run : runs) {
      if (run.function == finding.function) return &run;
    }
    return nullptr;
  }
  bool operator==(const Results&) const = default;
};

// How far a running campaign has got.
struct Progress {
  double share;  // from 0 to 1
  double seconds;
  std::uint64_t cases;
  std::size_t findings;
  std::string function;  // the id of one that is being fuzzed
};

// What a stored case does today.
struct ReplayedCase {
  std::optional<Example> failure;  // set if it still fails in the same way
  std::vector<Kind> other_kinds;   // the other ways in which it fails

  bool passes() const { return !failure && other_kinds.empty(); }
};

struct Replay {
  Finding finding;
  ReplayedCase smallest;
  ReplayedCase deepest;

  bool reproduces() const { return smallest.failure || deepest.failure; }
  bool passes() const { return smallest.passes() && deepest.passes(); }
};

}  // namespace seamfuzz
