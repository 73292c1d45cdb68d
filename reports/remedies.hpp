// What to change, by cause and operation. tests/cli/remedies_test.cpp applies each of these.
#pragma once

#include <string>

#include "results/results.hpp"

namespace seamfuzz::reports {

struct Remedy {
  std::string advice;
  std::string code{};  // exact code to put in the function's place, in its language
};

Remedy remedy_for(const Results& results, const Diagnosis& diagnosis);

}  // namespace seamfuzz::reports
