// The user's files that a command reads or is told of, which no output may replace.
#pragma once

#include <filesystem>
#include <vector>

#include "app/options.hpp"

namespace seamfuzz::app {

class Inputs {
 public:
  Inputs& add(const std::filesystem::path& file);
  Inputs& add(const KernelOptions& kernels);
  // The kernels, the level and the baseline that they name.
  Inputs& add(const Results& results);

  // Throws std::runtime_error if the path leads to one of them.
  void require_spared(const std::filesystem::path& output) const;

 private:
  // Any word of a command, or of a compiler's flags, may be a file.
  void add_words(const std::string& text);

  std::vector<std::filesystem::path> files_;
};

}  // namespace seamfuzz::app
