#include "app/output_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "app/files.hpp"
#include "fuzz/campaign/stored_cases.hpp"
#include "results/file_names.hpp"
#include "results/json.hpp"
#include "values/digest.hpp"

namespace seamfuzz::app {
namespace {

namespace fs = std::filesystem;

// Cases are judged under their range and conventions, so each combination has a file.
std::string file_name(const Run& run) {
  const Conditions& where = run.conditions;
  std::string key = fmt::format("{} {:a} {:a} {} {:a} {:a} {}", run.function.id(), where.range.low,
                                where.range.high, where.range.full, where.max_edge.value_or(-1),
                                where.epsilon.value_or(-1), run.source.has_value());
  key += where.level;
  if (where.min_edge || where.min_angle)
    key += fmt::format(" {:a} {:a}", where.min_edge.value_or(0), where.min_angle.value_or(0));
  for (const auto* properties : {&run.conventions, &run.domain}) {
    for (const auto& [name, value] : *properties) key += fmt::format(" {}={}", name, value);
  }
  return fmt::format("{}-{}.json", safe_name(run.function.id()).substr(0, 120), digest(key));
}

std::optional<CorpusEntry> read_entry(const fs::path& file, const Warn& warn) {
  try {
    return corpus_from_json(read_file(file, max_results_bytes));
  } catch (const std::runtime_error& error) {
    static std::set<fs::path> named;
    if (std::error_code ignored; fs::exists(file, ignored) && named.insert(file).second) {
      warn(fmt::format("note: {} is left as it is, and not used: {}", file.string(), error.what()));
    }
    return std::nullopt;
  }
}

}  // namespace

CorpusEntry empty_entry(const Run& run) {
  CorpusEntry entry;
  entry.failures.runs = {
      {run.function, run.source, run.conditions, run.conventions, run.domain, run.flawed}};
  return entry;
}

CorpusFolder::CorpusFolder(fs::path folder, Warn warn)
    : folder_(std::move(folder)), warn_(std::move(warn)) {
  prepare_folder(folder_, "corpus");
}

void CorpusFolder::for_each_entry(const fs::path& folder, const Warn& warn,
                                  const std::function<void(const CorpusEntry&)>& visit) {
  if (!fs::is_directory(folder)) return;
  for (const fs::path& file : json_files_in(folder)) {
    if (const std::optional<CorpusEntry> entry = read_entry(file, warn)) visit(*entry);
  }
}

void CorpusFolder::add(const CorpusEntry& fresh, const std::vector<StoredCase>& superseded) const {
  const Run& run = fresh.failures.runs.front();
  const fs::path file = folder_ / file_name(run);
  const FileLock lock(folder_ / ".lock", INFINITY);
  const std::optional<CorpusEntry> before =
      fs::exists(file) ? read_entry(file, warn_) : empty_entry(run);
  if (!before) return;
  CorpusEntry entry = *before;
  fuzz::add_to_entry(entry, fresh, superseded);
  if (entry != *before) write_file(file, corpus_to_json(entry));
}

void CorpusFolder::prune(std::uintmax_t most) const {
  const FileLock lock(folder_ / ".lock", INFINITY);
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  std::uintmax_t size = 0;
  for (const fs::directory_entry& file : fs::directory_iterator(folder_)) {
    if (file.path().extension() != ".json" || !file.is_regular_file()) continue;
    files.emplace_back(file.last_write_time(), file.path());
    size += file.file_size();
  }
  std::ranges::sort(files);
  for (std::size_t i = 0; i < files.size() && size > most; ++i) {
    const fs::path& file = files[i].second;
    const std::optional<CorpusEntry> entry = read_entry(file, warn_);
    if (!entry || entry->failures.runs.empty() ||
        file_name(entry->failures.runs.front()) != file.filename())
      continue;
    size -= fs::file_size(file);
    fs::remove(file);
  }
}

}  // namespace seamfuzz::app
