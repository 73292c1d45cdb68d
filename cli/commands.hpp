// The commands and their options as typed. Each returns the exit code, or throws for bad usage,
// input or set-up, with a message of one line.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/tuning.hpp"

namespace seamfuzz::cli {

enum ExitCode : int { passed = 0, failed = 1, unusable = 2 };

inline constexpr std::string_view default_out = "seamfuzz-out";

// Which kernels a command works on.
struct KernelOptions {
  std::vector<std::string> names;  // of built-in kernels, and of users' files
  Text exec;
  Text cxxflags;
  Text ldflags;
  Text config;
};

// Which level a command works on, and how to read it.
struct LevelChoice {
  Text file;
  std::vector<std::string> maps;
  Text up;
};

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
};
ExitCode run(const RunOptions& given);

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
  bool json = false;
};
ExitCode check(const CheckOptions& options);

struct EpsilonOptions {
  std::string type;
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
ExitCode emit(const ReplayOptions& options, const std::filesystem::path& file,
              const Results& stored);

struct ReportOptions {
  std::string path{default_out};
  Text format;
  Text output;
};
ExitCode report(const ReportOptions& options);

struct LevelOptions {
  LevelChoice level;
  Text type;
  Text crack_width;
  Text definitions;
  Text at;
  bool json = false;
};
ExitCode level(const LevelOptions& options);

struct InitOptions {
  std::string language = "cpp";
  Text ci;
};
ExitCode init(const InitOptions& options);

ExitCode list();

}  // namespace seamfuzz::cli
