// A corpus on disk: a file for each function and range. Several runs may use one at once.
#pragma once

#include <filesystem>
#include <functional>

#include "results/corpus.hpp"

namespace seamfuzz::cli {

class CorpusFolder {
 public:
  // Makes the folder. Throws std::runtime_error unless it can be written to.
  explicit CorpusFolder(std::filesystem::path folder);

  // A file that cannot be read is named on standard error, and left as it is.
  static void for_each_entry(const std::filesystem::path& folder,
                             const std::function<void(const CorpusEntry&)>& visit);

  void add(const CorpusEntry& fresh, const std::vector<StoredCase>& superseded = {}) const;

  // Removes the files that were written longest ago, while all of them take more than `most` bytes.
  // It touches only files that have a name and contents of its own.
  void prune(std::uintmax_t most = std::uintmax_t{256} << 20) const;

  const std::filesystem::path& path() const { return folder_; }

 private:
  std::filesystem::path folder_;
};

// An entry for the run's function, with nothing in it yet.
CorpusEntry empty_entry(const Run& run);

}  // namespace seamfuzz::cli
