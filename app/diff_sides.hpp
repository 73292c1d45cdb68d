// The sides of a diff: loading them, and pairing their functions. All of it throws
// std::runtime_error for what cannot be compared.
#pragma once

#include "app/targets.hpp"

namespace seamfuzz::app {

struct DiffSide {
  std::string label;
  KernelOptions kernels;  // that name it alone
};

// One for each build, or else one for each kernel that is named.
std::vector<DiffSide> sides_of(const KernelOptions& options);

// A target for each function that all the sides have, and a remark on each that is left out. The
// request's kernels name the sides.
std::vector<fuzz::Target> diff_targets(const TargetRequest& request, bool verdicts_only,
                                       std::vector<std::string>& remarks);

}  // namespace seamfuzz::app
