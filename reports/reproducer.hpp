// Code for the user: a recommendation to paste, and a finding as a program that needs nothing from
// seamfuzz.
#pragma once

#include "results/advice.hpp"

namespace seamfuzz::reports {

enum class Language { cpp, csharp, js, python };

std::string advice_code(const FloatAdvice& advice, Language language);

// A function that gives the formula's true sign for every finite input, and needs no library.
// Throws std::runtime_error unless that is a polynomial's sign, in f32, f64 or i32.
std::string exact_sign_code(const Formula& formula, Type type, Language language);

// A sign other than the turn has no branch, and is written from the steps that it takes. The other
// methods are written out in each language.
inline bool needs_formula(const Signature& signature) {
  return signature.returns == Returns::sign && !signature.is_turn();
}

// For a built-in kernel it holds the kernel's arithmetic and runs as it stands. For a user's, one
// call is left to fill in. Both throw std::runtime_error for a case that has nothing to check.
std::string reproducer(const Finding& finding, const Run& run, const std::vector<Step>& formula,
                       Language language);
std::string gtest_reproducer(const Finding& finding, const Run& run,
                             const std::vector<Step>& formula);

}  // namespace seamfuzz::reports
