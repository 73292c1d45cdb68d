#pragma once

#include <stdexcept>

#include "fuzz/functions/target.hpp"

namespace seamfuzz::fuzz {

// Thrown when no convention explains a function's answers to clear-cut cases.
struct ProbeError : std::runtime_error {
  ProbeError(const std::string& message, Finding missed)
      : std::runtime_error(message), example(std::move(missed)) {}
  Finding example;
};

// Gives the function's undeclared conventions the values that best explain its answers to cases on
// a coarse grid, where nothing rounds. The probes that it still fails become the target's seeds.
// Throws ProbeError if under 90% of the clear-cut ones are explained, at every scale that is tried.
void probe(Target& target);

}  // namespace seamfuzz::fuzz
