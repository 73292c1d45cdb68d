// A case's relatives are those on which every exact test of geometry comes out the same: each
// comparison of two coordinates, or of one with zero, and the turn of any three points. Code that
// is wrong in its logic fails on all of them, and code that rounds only on some.
#pragma once

#include <optional>

#include "fuzz/functions/target.hpp"
#include "fuzz/generators/random.hpp"

namespace seamfuzz::fuzz {

// Whether two single tests have the same true answer, whatever its t or its area.
bool have_one_answer(const Target& target, const Case& a, const Case& b);

// Requires a few points in space.
bool lie_in_one_plane(const Signature& signature, const Case& input);

// For a case of many points, only whether they have one answer.
bool are_related(const Target& target, const Case& a, const Case& b);

// One of small whole numbers, drawn at random. Empty if a short search finds none.
std::optional<Case> small_relative(const Target& target, const Case& input, Random& random);

}  // namespace seamfuzz::fuzz
