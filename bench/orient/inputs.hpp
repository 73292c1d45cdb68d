#pragma once

#include <string>
#include <vector>

#include "bench/orient/contenders.hpp"

namespace seamfuzz::bench {

// Every coordinate is within ±range.
inline constexpr int range = 1000;

struct Input {
  std::string name;
  Predicate predicate;
  std::size_t tests;
  std::vector<double> coordinates{};
};

// Three kinds of input for each predicate, the same on every run, each in two sizes. A branch
// predictor learns the small ones by heart, which favours code that branches on the sign, and
// cannot learn the large.
std::vector<Input> make_inputs();

}  // namespace seamfuzz::bench
