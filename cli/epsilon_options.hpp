// The values of the options of `epsilon`. Each throws std::runtime_error that names the flag.
#pragma once

#include "analysis/epsilon/advice.hpp"
#include "cli/commands.hpp"

namespace seamfuzz::cli {

void refuse_if(bool given, const std::string& flag, const std::string& cause);

analysis::AdviceRequest request_from(const EpsilonOptions& options, Type type);
std::optional<Formula> formula_from(const EpsilonOptions& options, Type type);
std::optional<double> max_edge_from(const EpsilonOptions& options);
// From --range or --level, if either is given.
std::optional<Conditions> conditions_from(const EpsilonOptions& options, Type type, bool has_z);

ExitCode code_for(Bound::Verdict verdict, const EpsilonOptions& options);

// The part of the command that takes --kernel.
ExitCode measure_kernel(const EpsilonOptions& options);

}  // namespace seamfuzz::cli
