// The folder that a run writes to: results.json, and a file for each finding in findings/.
#pragma once

#include <filesystem>

#include "results/results.hpp"

namespace seamfuzz::cli {

// Makes the folder, and throws std::runtime_error unless results can be written to it.
void prepare_output(const std::filesystem::path& folder);

// Replaces an earlier run's output. Its findings that are gone now are removed, unless their files
// have been edited; no other file is touched.
void write_output(const std::filesystem::path& folder, const Results& results);

}  // namespace seamfuzz::cli
