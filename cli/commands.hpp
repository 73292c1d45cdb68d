// The commands and their options as typed. Each returns the exit code, or throws for bad usage,
// input or set-up, with a message of one line.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "results/results.hpp"

namespace seamfuzz::cli {

enum ExitCode : int { passed = 0, failed = 1, unusable = 2 };

using Text = std::optional<std::string>;

// Which kernels a command works on.
struct KernelOptions {
  std::vector<std::string> names;  // of built-in kernels, and of users' files
  Text exec;
  Text cxxflags;
  Text ldflags;
  Text config;
};

struct RunOptions {
  KernelOptions kernels;
  bool derive = false;
  std::vector<std::string> operations;
  Text range;
  Text max_edge;
  Text epsilon;
  Text time;
  Text cases;
  Text seed;
  Text jobs;
  std::string out = "seamfuzz-out";
  std::vector<std::string> fail_on;
  Text tolerance;
};
ExitCode run(const RunOptions& options);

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
  std::string path = "seamfuzz-out";
  Text format;
  Text output;
};
ExitCode report(const ReportOptions& options);

struct InitOptions {
  std::string language = "cpp";
};
ExitCode init(const InitOptions& options);

ExitCode list();

}  // namespace seamfuzz::cli
