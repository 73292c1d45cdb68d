#pragma once

#include "cli/commands.hpp"
#include "cli/output_folder.hpp"

namespace seamfuzz::cli {

// Throws std::runtime_error for a whole campaign that has judged no case. A shard may have none.
void require_a_verdict(const Results& results);

// Ends a campaign or a merge: writes the output, prints the summary, tells GitHub Actions if it is
// running there, and applies the gate. If the output cannot be written it still prints, then
// throws.
ExitCode conclude(const Results& results, OutputFolder& output, const std::string& folder);

}  // namespace seamfuzz::cli
