// What a right function must do on a finding's smallest case, given its conventions.
#pragma once

#include "results/results.hpp"

namespace seamfuzz::reports {

// One call gives this word, or else any other than this.
struct WordExpectation {
  Indices points;
  std::string word;
  bool same;
};

// A number that is made from some calls lies within bounds.
struct BoundExpectation {
  enum class Measure { claims, value, difference };

  Measure measure;
  std::vector<Indices> calls;
  std::string label;
  double low;
  double high;
};

struct Expectations {
  std::vector<WordExpectation> words;
  std::optional<BoundExpectation> bound;
};

// The stored answers break at least one of these.
Expectations expectations_of(const Finding& finding, const Run& run);

// An answer as a reproducer words it. It goes into source code, and a stored file may have come
// from anyone, so any other text is "no answer".
std::string word_of(const Reply& reply);

// That of the call's answer. A collider's lists its parts, with -1 for a point that was not given.
std::string stored_word(const Finding& finding, const Call& call);

inline bool returns_a_value(const Signature& signature) {
  return signature.returns == Returns::fraction || signature.returns == Returns::measure;
}

// The value of one of the run's conventions, or nothing.
std::string convention(const Run& run, const std::string& key);

}  // namespace seamfuzz::reports
