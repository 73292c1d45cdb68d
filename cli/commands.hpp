// The commands and their options as typed. Each returns the exit code, or throws for bad usage,
// input or set-up, with a message of one line.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cli/tuning.hpp"

namespace seamfuzz::cli {

enum ExitCode : int { passed = 0, failed = 1, unusable = 2 };

inline constexpr std::string_view default_out = "seamfuzz-out";
inline constexpr std::string_view default_baseline = "seamfuzz-baseline.json";

struct RunOptions {
  KernelOptions kernels;
  bool derive = false;
  std::vector<std::string> only;
  std::vector<std::string> operations;
  LevelChoice level;
  Text engine;
  Tuning tuning;
  Text seed;
  Text jobs;
  Text shard;
  Text out;
  Text corpus;
  Text baseline;
  bool update_baseline = false;
};
ExitCode run(const RunOptions& given);
// For a run whose command line is refused: its folder's earlier results must not read as its own.
void supersede_output(const RunOptions& given);

struct DiffOptions {
  RunOptions run;
  bool verdicts_only = false;
  bool json = false;
};
ExitCode diff(const DiffOptions& options);

struct MergeOptions {
  std::vector<std::string> paths;
  std::string out{default_out};
  std::vector<std::string> fail_on;
  Text tolerance;
};
ExitCode merge(const MergeOptions& options);

struct CheckOptions {
  std::string operation;
  std::string points;
  Text type;
  KernelOptions kernels;
  Text epsilon;
  Text hang_limit;
  bool json = false;
};
ExitCode check(const CheckOptions& options);

struct EpsilonOptions {
  Text type;
  Text formula;
  std::vector<std::string> variables;
  std::vector<std::string> assumptions;
  KernelOptions kernels;
  Text operation;
  Text only;
  Text time;
  bool strict = false;
  Text range;
  LevelChoice level;
  Text max_edge;
  Text feature_size;
  Text check;
  Text remedy;
  std::string language = "cpp";
  Text html;
  bool table = false;
  bool json = false;
};
ExitCode epsilon(const EpsilonOptions& options);

struct ReplayOptions {
  std::vector<std::string> paths;
  KernelOptions kernels;
  Text finding;
  Text emit;
  Text output;
};
ExitCode replay(const ReplayOptions& options);
// The part of replay that writes a reproducer.
ExitCode emit(const ReplayOptions& options, const KernelOptions& kernels,
              const std::filesystem::path& file, const Results& stored);

struct ReportOptions {
  std::string path{default_out};
  Text format;
  Text output;
  bool all = false;
};
ExitCode report(const ReportOptions& options);

struct LevelOptions {
  LevelChoice level;
  Text type;
  Text crack_width;
  Text definitions;
  Text at;
  Text collider;
  Text max_faces;
  Text tolerance;
  Text out;
  std::vector<std::string> fail_on;
  bool solid = false;
  bool json = false;
};
ExitCode level(const LevelOptions& options);
// What `level` does with --collider.
ExitCode collider(const LevelOptions& options);

struct InitOptions {
  std::string language = "cpp";
  Text ci;
};
ExitCode init(const InitOptions& options);

ExitCode list();

}  // namespace seamfuzz::cli
