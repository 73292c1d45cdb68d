#include "fuzz/campaign/merge.hpp"

#include <algorithm>

#include "cli/conclusion.hpp"
#include "cli/files.hpp"
#include "cli/option_values.hpp"

namespace seamfuzz::cli {
namespace {

namespace fs = std::filesystem;

// A folder stands for the shard-I-of-N folders in it, if there are any.
std::vector<fs::path> shards_at(const fs::path& path) {
  std::vector<fs::path> files;
  if (fs::is_directory(path)) {
    for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
      if (entry.path().filename().string().starts_with("shard-") &&
          fs::exists(entry.path() / "results.json")) {
        files.push_back(entry.path() / "results.json");
      }
    }
  }
  std::ranges::sort(files);
  return files.empty() ? std::vector{results_file(path)} : files;
}

// The shards' own gates hold, but for what the flags say.
void override_gate(const MergeOptions& options, Gate& gate) {
  if (!options.fail_on.empty()) gate.fail_on = parse_classes(options.fail_on);
  if (options.tolerance) gate.tolerance = parse_size("--tolerance", *options.tolerance);
}

}  // namespace

ExitCode merge(const MergeOptions& options) {
  std::vector<fuzz::ShardResults> shards;
  for (const std::string& path : options.paths) {
    for (const fs::path& file : shards_at(path)) {
      if (std::error_code error;
          fs::equivalent(file, fs::path(options.out) / "results.json", error)) {
        throw std::runtime_error("--out would replace " + file.string() +
                                 ", which is being merged");
      }
      shards.push_back({file.string(), read_campaign(file)});
    }
  }
  Results results = fuzz::merge(shards);
  override_gate(options, results.settings.gate);
  for (Run& run : results.runs) {
    if (run.gate) override_gate(options, *run.gate);
  }
  require_a_verdict(results);

  OutputFolder output(options.out, results.settings);
  for (const fuzz::ShardResults& shard : shards) {
    CorpusFolder::for_each_entry(fs::path(shard.name).parent_path() / "corpus",
                                 [&](const CorpusEntry& entry) {
                                   if (entry.failures.runs.size() == 1) output.add_to_corpus(entry);
                                 });
  }
  return conclude(results, output, options.out);
}

}  // namespace seamfuzz::cli
