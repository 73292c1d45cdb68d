// What the sweep does to a share of the cases that it draws. The fixed cases and the probes have
// none of it, since stored baselines depend on those.
#pragma once

#include "fuzz/generators/sampler.hpp"

namespace seamfuzz::fuzz {

// Gives the new family if it has changed the case. The target then still admits it.
std::optional<std::string_view> sometimes_vary(Sampler& sampler, Case& input);

}  // namespace seamfuzz::fuzz
