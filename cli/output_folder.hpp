// The folder that a campaign writes to: results.json, report.html, findings/ and corpus/.
#pragma once

#include <filesystem>
#include <map>

#include "cli/corpus_folder.hpp"

namespace seamfuzz::cli {

class OutputFolder {
 public:
  // Makes the folder. Throws std::runtime_error unless it can be written to without replacing
  // anything but an earlier campaign's output. Cases also go to the `lasting` corpus, if there is
  // one.
  OutputFolder(std::filesystem::path folder, const Settings& settings,
               const std::optional<std::string>& lasting = {});

  // Replaces the earlier output, each file in one step. Findings that are gone are removed, unless
  // their files have been edited; no other file is touched.
  void write(const Results& results);

  void add_to_corpus(const CorpusEntry& entry,
                     const std::vector<StoredCase>& superseded = {}) const;

 private:
  void remove_findings_but(const std::vector<std::string>& names);

  std::filesystem::path folder_;
  std::vector<CorpusFolder> corpora_;
  std::map<std::string, std::string> written_;  // the digest of each file that we put in findings/
  bool is_first_ = true;
};

}  // namespace seamfuzz::cli
