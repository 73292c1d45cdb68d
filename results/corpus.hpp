// One file of a corpus.
#pragma once

#include "results/results.hpp"

namespace seamfuzz {

struct StoredCase {
  std::string scene;
  std::vector<Coordinates> points;
  std::vector<Indices> parts;

  bool operator==(const StoredCase&) const = default;
};

struct CorpusEntry {
  Results failures;                 // one run with nothing counted, and its findings
  std::vector<StoredCase> learned;  // what libFuzzer has kept for that run's function

  bool operator==(const CorpusEntry&) const = default;
};

}  // namespace seamfuzz
