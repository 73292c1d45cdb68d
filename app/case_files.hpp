// The files in an output folder's findings/ and diagnoses/. Each ends on a checksum of its name and
// its text, which tells it from one that the user has edited, copied or put there.
#pragma once

#include <filesystem>
#include <map>

#include "app/options.hpp"

namespace seamfuzz::app {

class CaseFiles {
 public:
  // Makes both folders. Files from before there were checksums get one if `earlier` vouches for
  // them.
  CaseFiles(std::filesystem::path folder, const std::optional<Results>& earlier, Warn warn);

  // Writes what has changed since the last call, and gives the findings among that. An earlier
  // campaign's other files go once this one is finished.
  std::vector<Finding> write(const Results& results);

 private:
  bool is_unedited(const std::string& name) const;

  std::filesystem::path folder_;
  Warn warn_;
  std::map<std::string, std::string> written_;  // the digest of each text, by name
};

}  // namespace seamfuzz::app
