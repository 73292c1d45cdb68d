#include "cli/output_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <utility>

#include "cli/files.hpp"
#include "reports/formats.hpp"
#include "results/file_names.hpp"
#include "results/json.hpp"
#include "values/digest.hpp"

namespace seamfuzz::cli {
namespace {

namespace fs = std::filesystem;

std::optional<Results> earlier_results(const fs::path& folder) {
  try {
    return read_campaign(folder / "results.json");
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

// Whether the file is there, and does not begin as ours do.
bool is_foreign(const fs::path& file, std::string_view mark) {
  if (std::error_code error; fs::is_directory(file, error)) return true;
  std::string start(512, ' ');
  std::ifstream stream(file, std::ios::binary);
  stream.read(start.data(), std::ssize(start));
  return stream.gcount() > std::ssize(mark) && start.find(mark) == std::string::npos;
}

}  // namespace

OutputFolder::OutputFolder(fs::path folder, const Settings& settings,
                           const std::optional<std::string>& lasting)
    : folder_(std::move(folder)) {
  const auto refuse = [&](const std::string& cause) {
    throw std::runtime_error(
        fmt::format("cannot write to the output folder '{}': {}", folder_.string(), cause));
  };
  const std::optional<Results> earlier = earlier_results(folder_);
  if (!earlier &&
      is_foreign(folder_ / "results.json", fmt::format("\"format\": {},", results_format))) {
    refuse("its results.json is not one that this version wrote; move it, or choose another --out");
  }
  if (is_foreign(folder_ / "report.html", reports::html_signature)) {
    refuse("its report.html is not one of seamfuzz; move it, or choose another --out");
  }
  if (const std::optional<Shard> other = earlier ? earlier->settings.shard : std::nullopt;
      other && settings.shard && other->count == settings.shard->count &&
      other->index != settings.shard->index && earlier->settings.seed == settings.seed) {
    refuse(fmt::format("it holds shard {} of {}; give each shard its own --out", other->index,
                       other->count));
  }
  if (lasting) corpora_.emplace_back(*lasting);
  prepare_folder(folder_, "output");
  prepare_folder(folder_ / "findings", "output");
  if (std::error_code error; !lasting || !fs::equivalent(*lasting, folder_ / "corpus", error)) {
    corpora_.emplace_back(folder_ / "corpus");
  }
  if (!earlier) return;
  const std::vector<std::string> names = finding_file_names(*earlier);
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Finding& finding = earlier->findings[i];
    written_[names[i]] = digest(finding_to_json(finding, *earlier->run_of(finding)));
  }
}

void OutputFolder::remove_findings_but(const std::vector<std::string>& names) {
  std::erase_if(written_, [&](const auto& item) {
    if (!is_first_ && std::ranges::count(names, item.first) > 0) return false;
    const fs::path file = folder_ / "findings" / item.first;
    if (std::error_code error; fs::file_size(file, error) <= max_results_bytes &&
                               digest(read_file(file, max_results_bytes)) == item.second) {
      fs::remove(file);
    }
    return true;
  });
}

void OutputFolder::write(const Results& results) {
  const auto write_report = [&] {
    write_file(folder_ / "report.html", reports::html_report(results, {folder_.string()}));
  };
  const std::vector<std::string> names = finding_file_names(results);
  // An earlier campaign's verdict must not outlive the start of this one. After that the results
  // come first, since everything else can be made from them.
  if (is_first_) write_report();
  remove_findings_but(names);
  write_file(folder_ / "results.json", results_to_json(results), Flush::to_disk);
  if (!std::exchange(is_first_, false)) write_report();

  for (const Run& run : results.runs) {
    CorpusEntry entry = empty_entry(run);
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (results.findings[i].function != run.function) continue;
      const std::string text = finding_to_json(results.findings[i], run);
      if (written_[names[i]] == digest(text)) continue;
      write_file(folder_ / "findings" / names[i], text);
      written_[names[i]] = digest(text);
      entry.failures.findings.push_back(results.findings[i]);
    }
    if (!entry.failures.findings.empty()) add_to_corpus(entry);
  }
  for (const CorpusFolder& corpus : corpora_) corpus.prune();
}

void OutputFolder::add_to_corpus(const CorpusEntry& entry,
                                 const std::vector<StoredCase>& superseded) const {
  for (const CorpusFolder& corpus : corpora_) corpus.add(entry, superseded);
}

}  // namespace seamfuzz::cli
