#include "app/output_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <utility>

#include "reports/formats.hpp"
#include "results/json.hpp"

namespace seamfuzz::app {
namespace {

namespace fs = std::filesystem;

// For a run whose baseline is the results.json that it will replace.
constexpr std::string_view unfinished_name = "unfinished.json";
constexpr std::string_view replaced_name = "replaced-baseline.json";

// The workers of a run that was killed hold its lock a moment longer.
constexpr double lock_seconds = 0.3;

std::optional<Results> campaign_in(const fs::path& file) {
  try {
    return read_campaign(file);
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

bool has_contents(const fs::path& file) {
  return fs::exists(file) && (fs::is_directory(file) || !fs::is_empty(file));
}

bool is_own_report(const fs::path& file) {
  std::string start(512, ' ');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  return start.find(reports::html_signature) != std::string::npos;
}

bool is_other_shard(const Results& earlier, std::optional<Shard> own) {
  const std::optional<Shard> other = earlier.settings.shard;
  return own && other && other->count == own->count && other->index != own->index;
}

}  // namespace

OutputFolder::OutputFolder(fs::path folder, Warn warn, std::optional<Shard> shard,
                           const Text& baseline)
    : folder_(std::move(folder)),
      warn_(std::move(warn)),
      holds_baseline_(baseline && is_same_file(results_file(*baseline), folder_ / "results.json")) {
  if (std::error_code ignored; fs::is_directory(folder_, ignored)) claim();
  if (earlier_ && !earlier_->is_superseded && !holds_baseline_ && !is_other_shard(*earlier_, shard))
    supersede(*earlier_);
  // Neither file need be there yet.
  const auto place = [](const fs::path& file) { return fs::weakly_canonical("." / file); };
  if (baseline && place(*baseline) == place(folder_ / "report.html"))
    refuse("its report.html cannot also be the baseline; choose another --baseline");
}

void OutputFolder::supersede(Results& earlier) const {
  earlier.is_superseded = true;
  try {
    write_results(earlier);
  } catch (const std::runtime_error&) {
    // This takes no room on a full disk.
    std::error_code ignored;
    fs::rename(folder_ / "results.json", folder_ / "superseded.json", ignored);
    throw;
  }
  write_report(earlier);
}

void OutputFolder::refuse(const std::string& cause) const {
  throw std::runtime_error(
      fmt::format("cannot write to the output folder '{}': {}", folder_.string(), cause));
}

void OutputFolder::claim() {
  if (lock_.emplace(folder_, lock_seconds).is_taken())
    refuse("another run is using it; give each its own --out");
  const auto read_own = [&](std::string_view name) {
    std::optional<Results> results = campaign_in(folder_ / name);
    if (!results && has_contents(folder_ / name))
      refuse(fmt::format(
          "its {} is not one that this version wrote; move it, or choose another --out", name));
    return results;
  };
  earlier_ = read_own("results.json");
  if (holds_baseline_) std::ranges::for_each(std::array{unfinished_name, replaced_name}, read_own);
  if (has_contents(folder_ / "report.html") && !is_own_report(folder_ / "report.html"))
    refuse("its report.html is not one of seamfuzz; move it, or choose another --out");
}

void OutputFolder::open(const Settings& settings, const Text& lasting) {
  if (lasting) corpora_.emplace_back(*lasting, warn_);
  prepare_folder(folder_, "output");
  if (!lock_) claim();
  if (earlier_ && is_other_shard(*earlier_, settings.shard) &&
      earlier_->settings.seed == settings.seed) {
    refuse(fmt::format("it holds shard {} of {}; give each shard its own --out",
                       earlier_->settings.shard->index, settings.shard->count));
  }
  if (holds_baseline_) {
    warn_(fmt::format(
        "note: once it is finished this run replaces its own baseline, which is then kept as {}",
        (folder_ / replaced_name).string()));
  }
  case_files_.emplace(folder_, std::exchange(earlier_, std::nullopt), warn_);
  if (!lasting || !is_same_file(*lasting, folder_ / "corpus"))
    corpora_.emplace_back(folder_ / "corpus", warn_);
}

void OutputFolder::write_results(const Results& results) const {
  write_file(folder_ / "results.json", results_to_json(results), Flush::to_disk);
}

void OutputFolder::write_report(const Results& results) const {
  write_file(folder_ / "report.html", reports::html_report(results, {folder_.string()}));
}

reports::Stored OutputFolder::write(const Results& results) {
  if (holds_baseline_ && results.cut_short) {
    write_file(folder_ / unfinished_name, results_to_json(results), Flush::to_disk);
    add_to_corpus(results, results.findings);
    return {folder_ / unfinished_name, false};
  }
  if (holds_baseline_) {
    write_file(folder_ / replaced_name, read_file(folder_ / "results.json", max_results_bytes),
               Flush::to_disk);
  }
  // The results come first, since everything else can be made from them.
  write_results(results);
  if (holds_baseline_) fs::remove(folder_ / unfinished_name);
  write_report(results);
  add_to_corpus(results, case_files_->write(results));
  return {folder_};
}

void OutputFolder::add_to_corpus(const Results& results,
                                 const std::vector<Finding>& findings) const {
  for (const Run& run : results.runs) {
    CorpusEntry entry = empty_entry(run);
    std::ranges::copy_if(findings, std::back_inserter(entry.failures.findings),
                         [&](const Finding& finding) { return finding.function == run.function; });
    if (!entry.failures.findings.empty() && !run.diff) add_to_corpus(entry);
  }
  for (const CorpusFolder& corpus : corpora_) corpus.prune();
}

void OutputFolder::add_to_corpus(const CorpusEntry& entry,
                                 const std::vector<StoredCase>& superseded) const {
  for (const CorpusFolder& corpus : corpora_) corpus.add(entry, superseded);
}

}  // namespace seamfuzz::app
