// Reads a function's conventions from its answers to cases on a coarse grid.
#pragma once

#include <functional>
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
// It also measures the function's set-up.
void probe(Target& target, const std::function<void(const Progress&)>& on_progress = {});

// Times a first plain case in a new process, unless the function's set-up is known.
void measure_setup(Target& target);

struct Probe {
  Case input;
  // Its answer is the same under any convention but sign and scale. The others are exactly on a
  // boundary or a seam, or where the fill rules part, and only tell conventions apart.
  bool is_clear_cut;
  std::size_t rank;  // how many of its sort come before it
};

// The probes' grid has this many cells to each side of its centre.
inline constexpr double probe_cells = 16;

bool has_room_for_probes(const Space& space);

// Powers of two for the grid's step: one at the scale of the range, and then ones nearer to 1,
// where a function that overflows or underflows at that scale can still show its conventions.
std::vector<double> probe_steps(const Space& space);

// The same cases every time.
std::vector<Probe> make_probes(const Target& target, double step, std::size_t most = SIZE_MAX);

}  // namespace seamfuzz::fuzz
