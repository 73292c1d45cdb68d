#include "fuzz/campaign/campaign.hpp"

#include <algorithm>
#include <utility>

#include "app/diff_sides.hpp"
#include "app/files.hpp"
#include "app/kernel_choice.hpp"
#include "cli/commands.hpp"
#include "cli/config.hpp"
#include "cli/terminal.hpp"
#include "fuzz/probing/probe.hpp"
#include "fuzz/sources/sources.hpp"
#include "reports/command_text.hpp"
#include "results/diagnoses.hpp"
#include "results/migration.hpp"

namespace seamfuzz::cli {
namespace {

namespace fs = std::filesystem;

// An output folder stands for its results.json, and any other folder for its JSON files.
std::vector<fs::path> files_at(const fs::path& path) {
  if (!fs::is_directory(path)) return {path};
  if (fs::exists(path / "results.json")) return {path / "results.json"};
  std::vector<fs::path> files = json_files_in(path);
  if (files.empty()) {
    throw std::runtime_error("there are no findings and no results.json in " + path.string());
  }
  return files;
}

// Finds the function of a stored run among the user's files. A stored file never chooses code to
// run, or flags to compile it with: it may have come from anyone.
class OwnKernels {
 public:
  explicit OwnKernels(KernelOptions options) : options_(std::move(options)) {}

  fuzz::Target target_of(const Run& run) {
    if (run.diff) return diff_target_of(run);
    if (!functions_) functions_ = load_own_kernels(with_config(options_), complain);
    for (const fuzz::Function& function : *functions_) {
      if (function.name.kernel_id() != run.function.kernel_id()) continue;
      for (fuzz::Function& candidate : candidates(function, run)) {
        if (candidate.name != run.function) continue;
        warn_of_other_flags(*candidate.source, *run.source);
        // It is held to the conventions that it had.
        candidate.conventions = fuzz::Conventions(run.conventions);
        return fuzz::make_target(candidate, run.conditions);
      }
    }
    throw std::runtime_error(run.function.id() + " is not in any file that was named; add" +
                             reports::source_arguments(*run.source));
  }

 private:
  fuzz::Target diff_target_of(const Run& run) {
    const std::string advice = "; add" + reports::arguments_text(run.diff->arguments);
    if (options_.names.size() + options_.builds.size() + (options_.exec ? 1 : 0) < 2)
      throw std::runtime_error("the sides of the diff are not named" + advice);
    if (diff_targets_.empty()) {
      const auto settings = [&](const FunctionName&) {
        FunctionSettings stored;
        stored.epsilon = run.conditions.epsilon;
        return stored;
      };
      std::vector<std::string> remarks;
      diff_targets_ = diff_targets({with_config(options_),
                                    false,
                                    {},
                                    {},
                                    settings,
                                    nullptr,
                                    complain,
                                    {},
                                    fuzz::Tracing::off},
                                   run.diff->verdicts_only, remarks);
    }
    for (const fuzz::Target& known : diff_targets_) {
      if (known.function.name != run.function) continue;
      fuzz::Target target = fuzz::make_target(known.function, run.conditions);
      target.sides = known.sides;
      target.diff = known.diff;
      target.diff->verdicts_only = run.diff->verdicts_only;
      return target;
    }
    throw std::runtime_error(run.function.id() + " is not on the sides that are named" + advice);
  }

  static std::vector<fuzz::Function> candidates(const fuzz::Function& function, const Run& run) {
    if (!run.source->derived || !function.signature->is_turn()) return {function};
    fuzz::Target probed = fuzz::make_target(function, run.conditions);
    fuzz::probe(probed);
    return fuzz::derive_from(probed.function);
  }

  void warn_of_other_flags(const Source& now, const Source& then) {
    if ((now.cxxflags == then.cxxflags && now.compiler == then.compiler &&
         now.build == then.build) ||
        std::exchange(has_warned_, true)) {
      return;
    }
    complain("note: this was found with" + reports::source_arguments(then) +
             (then.compiler.empty() ? "" : ", built by " + then.compiler));
  }

  KernelOptions options_;
  std::optional<std::vector<fuzz::Function>> functions_;
  std::vector<fuzz::Target> diff_targets_;
  bool has_warned_ = false;
};

}  // namespace

ExitCode replay(const ReplayOptions& options) {
  KernelOptions kernels = options.kernels;
  std::vector<fs::path> files;
  for (const std::string& path : options.paths) {
    if (fuzz::is_kernel_file(path) && !fs::is_directory(path)) {
      kernels.names.push_back(path);
    } else {
      std::ranges::copy(files_at(path), std::back_inserter(files));
    }
  }
  if (files.empty()) {
    throw std::runtime_error("replay needs a finding, a results.json, or a folder of either");
  }

  if (options.output && !options.emit) throw std::runtime_error("-o goes with --emit");
  const auto read = [&](const fs::path& file) {
    Results stored = with_present_models(read_results(file));
    if (!options.finding) return stored;
    for (const Diagnosis& diagnosis : diagnoses_of(stored)) {
      // A crash has one id as a finding and as a diagnosis.
      if (diagnosis.id() != options.finding || diagnosis.cause < Cause::state) continue;
      stored.findings = {diagnosis.as_finding()};
      return stored;
    }
    std::erase_if(stored.findings,
                  [&](const Finding& finding) { return finding.id() != options.finding; });
    return stored;
  };
  if (options.emit) {
    if (files.size() > 1)
      throw std::runtime_error("--emit takes one finding, and several files are named");
    return emit(options, kernels, files.front(), read(files.front()));
  }

  OwnKernels own(kernels);
  // Only text is kept: the more memory this process has, the longer it takes to start another.
  reports::ReplayText text(output_style());
  for (const fs::path& file : files) {
    const Results stored = read(file);
    try {
      for (const Finding& finding : stored.findings) {
        const Run& run = *stored.run_of(finding);
        text.add(fuzz::replay(run.source || run.diff ? own.target_of(run) : builtin_target(run),
                              finding));
      }
    } catch (const fuzz::ToolError&) {
      throw;
    } catch (const std::runtime_error& error) {
      throw std::runtime_error("cannot replay " + file.string() + ": " + error.what());
    }
  }
  if (options.finding && text.count() == 0)
    throw std::runtime_error("there is no finding '" + *options.finding + "'");
  print(text.whole());
  return text.passing() == text.count() ? passed : failed;
}

}  // namespace seamfuzz::cli
