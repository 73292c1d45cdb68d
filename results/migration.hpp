// Brings stored cases up to date with the built-in models.
#pragma once

#include <algorithm>

#include "results/corpus.hpp"

namespace seamfuzz {

// Catalogue 1 had Mario 64's floors counter-clockwise. Reversed, they get the same answers today.
inline bool has_reversed_floors(const Run& run) {
  const auto order = run.domain.find("order");
  return !run.source && run.function.kernel == "mario64" && order != run.domain.end() &&
         order->second == "ccw";
}

template <class Stored>
void reverse_faces(Stored& stored) {
  if (stored.parts.empty()) std::reverse(stored.points.begin() + 1, stored.points.end());
  for (Indices& face : stored.parts) std::ranges::reverse(face);
}

inline Results with_present_models(Results results) {
  for (Finding& finding : results.findings) {
    if (!has_reversed_floors(*results.run_of(finding))) continue;
    finding.illustration.working.reset();
    for (Example* example : {&finding.smallest, &finding.deepest}) {
      reverse_faces(*example);
      for (Call& call : example->calls) {
        if (!example->parts.empty() && !call.points.empty())
          std::reverse(call.points.begin() + 1, call.points.end());
      }
    }
  }
  for (Run& run : results.runs) {
    if (has_reversed_floors(run)) run.domain["order"] = "cw";
  }
  return results;
}

inline CorpusEntry with_present_models(CorpusEntry entry) {
  for (StoredCase& stored : entry.learned) {
    if (has_reversed_floors(entry.failures.runs.front())) reverse_faces(stored);
  }
  entry.failures = with_present_models(std::move(entry.failures));
  return entry;
}

}  // namespace seamfuzz
