#include "fuzz/campaign/replay.hpp"

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/kernel_choice.hpp"
#include "cli/terminal.hpp"
#include "reports/replay_text.hpp"

namespace seamfuzz::cli {
namespace {

namespace fs = std::filesystem;

// An output folder stands for its results.json, and any other folder for its JSON files.
std::vector<fs::path> files_at(const fs::path& path) {
  if (!fs::is_directory(path)) return {path};
  if (fs::exists(path / "results.json")) return {path / "results.json"};
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(path)) {
    if (entry.path().extension() == ".json" || entry.path().extension() == ".JSON")
      files.push_back(entry.path());
  }
  if (files.empty())
    throw std::runtime_error("there are no findings and no results.json in " + path.string());
  std::ranges::sort(files);
  return files;
}

fuzz::Target target_of(const Run& run) {
  const KernelChoice choice = choose_kernel(run.function.kernel_id());
  if (choice.kernel->takes_epsilon && !run.conditions.epsilon)
    throw std::runtime_error("its run has no epsilon");
  for (const fuzz::Function& function :
       fuzz::load_builtin(*choice.kernel, choice.type, run.conditions)) {
    if (function.name == run.function) return {function, run.conditions};
  }
  throw std::runtime_error("there is no function " + run.function.id());
}

}  // namespace

ExitCode replay(const ReplayOptions& options) {
  std::vector<Replay> replays;
  for (const std::string& path : options.paths) {
    for (const fs::path& file : files_at(path)) {
      const Results stored = read_results(file);
      try {
        for (const Finding& finding : stored.findings)
          replays.push_back(fuzz::replay(target_of(*stored.run_of(finding)), finding));
      } catch (const std::runtime_error& error) {
        throw std::runtime_error("cannot replay " + file.string() + ": " + error.what());
      }
    }
  }
  print(reports::replay_text(replays, output_style()));
  return std::ranges::all_of(replays, &Replay::passes) ? passed : failed;
}

}  // namespace seamfuzz::cli
