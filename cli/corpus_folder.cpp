#include "cli/corpus_folder.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <set>

#include "cli/files.hpp"
#include "cli/terminal.hpp"
#include "fuzz/campaign/stored_cases.hpp"
#include "results/file_names.hpp"
#include "results/json.hpp"
#include "values/digest.hpp"

namespace seamfuzz::cli {
namespace {

namespace fs = std::filesystem;

// The system lets go of it however its process ends. On a file system without locks, files are
// still whole, and two runs may only miss some of each other's cases.
class Lock {
 public:
  explicit Lock(const fs::path& folder)
      : file_(open((folder / ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    flock(file_, LOCK_EX);
  }
  ~Lock() { close(file_); }
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;

 private:
  int file_;
};

// Cases are judged under their range and conventions, so each combination has a file.
std::string file_name(const Run& run) {
  const Conditions& where = run.conditions;
  std::string key = fmt::format("{} {:a} {:a} {} {:a} {:a} {}", run.function.id(), where.range.low,
                                where.range.high, where.range.full, where.max_edge.value_or(-1),
                                where.epsilon.value_or(-1), run.source.has_value());
  key += where.level;
  for (const auto* properties : {&run.conventions, &run.domain}) {
    for (const auto& [name, value] : *properties) key += fmt::format(" {}={}", name, value);
  }
  return fmt::format("{}-{}.json", safe_name(run.function.id()).substr(0, 120), digest(key));
}

std::optional<CorpusEntry> read_entry(const fs::path& file) {
  try {
    return corpus_from_json(read_file(file, max_results_bytes));
  } catch (const std::runtime_error& error) {
    static std::set<fs::path> named;
    if (std::error_code ignored; fs::exists(file, ignored) && named.insert(file).second) {
      complain(
          fmt::format("note: {} is left as it is, and not used: {}", file.string(), error.what()));
    }
    return std::nullopt;
  }
}

}  // namespace

CorpusEntry empty_entry(const Run& run) {
  CorpusEntry entry;
  entry.failures.runs = {{run.function,
                          run.source,
                          run.conditions,
                          run.conventions,
                          run.domain,
                          run.flawed,
                          0,
                          0,
                          0,
                          {},
                          {},
                          {}}};
  return entry;
}

CorpusFolder::CorpusFolder(fs::path folder) : folder_(std::move(folder)) {
  prepare_folder(folder_, "corpus");
}

void CorpusFolder::for_each_entry(const fs::path& folder,
                                  const std::function<void(const CorpusEntry&)>& visit) {
  if (!fs::is_directory(folder)) return;
  for (const fs::path& file : json_files_in(folder)) {
    if (const std::optional<CorpusEntry> entry = read_entry(file)) visit(*entry);
  }
}

void CorpusFolder::add(const CorpusEntry& fresh, const std::vector<StoredCase>& superseded) const {
  const Run& run = fresh.failures.runs.front();
  const fs::path file = folder_ / file_name(run);
  const Lock lock(folder_);
  const std::optional<CorpusEntry> before = fs::exists(file) ? read_entry(file) : empty_entry(run);
  if (!before) return;
  CorpusEntry entry = *before;
  fuzz::add_to_entry(entry, fresh, superseded);
  if (entry != *before) write_file(file, corpus_to_json(entry));
}

void CorpusFolder::prune(std::uintmax_t most) const {
  const Lock lock(folder_);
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
    const std::optional<CorpusEntry> entry = read_entry(file);
    if (!entry || entry->failures.runs.empty() ||
        file_name(entry->failures.runs.front()) != file.filename())
      continue;
    size -= fs::file_size(file);
    fs::remove(file);
  }
}

}  // namespace seamfuzz::cli
