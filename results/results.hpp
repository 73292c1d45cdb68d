// What a campaign produces, as plain data. docs/formats.md says how it is stored.
#pragma once

#include <algorithm>
#include <set>

#include "results/diagnosis.hpp"
#include "results/run.hpp"

namespace seamfuzz {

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
inline constexpr auto engine_named = enum_named<Engine, 2>;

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
  unsigned catalogue = 1;  // see Signature::since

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

struct KnownCause {
  FunctionName function;
  Cause cause = Cause::unexplained;
  bool is_diagnosis = true;  // or else it was observed, and another cause accounted for it
  double width = 0;
  std::optional<double> ordinary_depth{};
  std::string quantity{};  // as in Threshold
  std::optional<double> constant{};
  bool replayable = false;

  std::string id() const { return diagnosis_id(function, cause); }

  bool operator==(const KnownCause&) const = default;
};

// What the gate needs of the earlier results that a campaign is compared with.
struct Baseline {
  std::string file;
  std::vector<KnownFinding> findings;
  std::map<std::string, std::map<std::string, std::string>> conventions;  // by function id
  std::vector<std::string> gained{};  // the ids of functions that could not exist in its day
  std::set<std::string> diagnosed{};  // the ids of functions that are gated by their causes
  std::vector<KnownCause> causes{};
  std::vector<std::string> differences{};  // in how the two campaigns were set up, as sentences

  bool operator==(const Baseline&) const = default;
};

// The flags of one build that make it differ from another.
struct DecidingFlags {
  std::string side;
  std::string other;
  std::vector<std::string> flags;  // none if the two differ without any flag of their own

  bool operator==(const DecidingFlags&) const = default;
};

// What a diff has learned, other than its findings.
struct DiffNotes {
  std::vector<std::string> remarks{};  // on what was not compared
  std::vector<DecidingFlags> deciding{};
  std::string cure{};            // flags with which all the builds were seen to agree
  std::uint64_t cure_cases = 0;  // on this many cases
  std::vector<std::string> failed_cures{};

  bool operator==(const DiffNotes&) const = default;
};

struct Results {
  Settings settings;
  std::vector<Run> runs;
  std::vector<Finding> findings;
  Build build{};
  std::optional<Baseline> baseline{};
  bool cut_short = false;  // it was stopped, or is still running
  std::optional<LevelSurvey> level{};
  // What experiments have shown, for each function and cause. See diagnoses.hpp for the outcome.
  std::vector<Diagnosis> observations{};
  bool is_superseded = false;  // a later run has begun in its folder, and has saved nothing
  DiffNotes diff_notes{};

  // Null for a campaign against the oracle.
  const DiffSetup* diff() const { return runs.empty() || !runs[0].diff ? nullptr : &*runs[0].diff; }

  // Whether these can stand for the last run in their folder.
  bool is_final() const { return !cut_short && !is_superseded; }

  // The run that a finding comes from, or null.
  const Run* run_of(const Finding& finding) const { return run_of(finding.function); }
  const Run* run_of(const FunctionName& function) const {
    const auto found = std::ranges::find(runs, function, &Run::function);
    return found == runs.end() ? nullptr : &*found;
  }
  bool operator==(const Results&) const = default;
};

// How far a running campaign has got.
struct Progress {
  double share = 0;  // from 0 to 1
  double seconds = 0;
  std::uint64_t cases = 0;
  std::size_t findings = 0;
  std::string function;     // the id of one that is being fuzzed
  bool is_probing = false;  // the campaign has not begun, and the share is of one function's probes
};

}  // namespace seamfuzz
