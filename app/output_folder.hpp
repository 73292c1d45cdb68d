// The folder that a campaign writes to: results.json, report.html, findings/ and corpus/. A corpus
// has a file for each function and range, and several runs may use one at once.
#pragma once

#include <filesystem>
#include <functional>

#include "app/case_files.hpp"
#include "app/files.hpp"
#include "reports/overview.hpp"
#include "results/corpus.hpp"

namespace seamfuzz::app {

class CorpusFolder {
 public:
  // Makes the folder. Throws std::runtime_error unless it can be written to.
  CorpusFolder(std::filesystem::path folder, Warn warn);

  // A file that cannot be read is named in a warning, and left as it is.
  static void for_each_entry(const std::filesystem::path& folder, const Warn& warn,
                             const std::function<void(const CorpusEntry&)>& visit);

  void add(const CorpusEntry& fresh, const std::vector<StoredCase>& superseded = {}) const;

  // Removes the files that were written longest ago, while all of them take more than `most` bytes.
  // It touches only files that have a name and contents of its own.
  void prune(std::uintmax_t most = std::uintmax_t{256} << 20) const;

 private:
  std::filesystem::path folder_;
  Warn warn_;
};

// An entry for the run's function, with nothing in it yet.
CorpusEntry empty_entry(const Run& run);

// Its functions throw std::runtime_error rather than replace anything but an earlier campaign's
// output, or write where another run does.
class OutputFolder {
 public:
  // Make it before anything else can fail. Earlier results are marked as superseded, unless they
  // are another shard's or this run's baseline. A folder that is not there is not yet made.
  OutputFolder(std::filesystem::path folder, Warn warn, std::optional<Shard> shard = {},
               const Text& baseline = {});

  // Makes the folder. Cases also go to the `lasting` corpus, if there is one.
  void open(const Settings& settings, const Text& lasting = {});

  // Replaces the earlier output, each file in one step, and gives where the results are.
  reports::Stored write(const Results& results);

  void add_to_corpus(const CorpusEntry& entry,
                     const std::vector<StoredCase>& superseded = {}) const;

 private:
  [[noreturn]] void refuse(const std::string& cause) const;
  // Locks the folder, and reads its earlier results.
  void claim();
  void supersede(Results& earlier) const;
  void write_results(const Results& results) const;
  void write_report(const Results& results) const;
  void add_to_corpus(const Results& results, const std::vector<Finding>& findings) const;

  std::filesystem::path folder_;
  Warn warn_;
  bool holds_baseline_;
  std::optional<FileLock> lock_;
  std::optional<Results> earlier_;
  std::optional<CaseFiles> case_files_;
  std::vector<CorpusFolder> corpora_;
};

}  // namespace seamfuzz::app
