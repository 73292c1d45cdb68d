// Changes that keep a case hard. libFuzzer and deepening both search with them.
#pragma once

#include "fuzz/generators/sampler.hpp"

namespace seamfuzz::fuzz {

// Makes one to three changes. The result lies in the target's spaces, but may not be admissible.
void mutate(Sampler& sampler, Case& input);

// Moves one point a little along the line, circle or plane that it is nearest, and sets it about
// `height` off that. Most of the case's roundings stay as they are. Requires three points or more.
void shift_to_height(Sampler& sampler, Case& input, double height);

// Roughly, the first point's distance from a degenerate position over the size of the case.
// Requires three points or more.
double nearness(const Target& target, const Case& input);

// Two points of a case that a third is nearly in line with.
struct Alignment {
  std::size_t a;
  std::size_t b;
  double flatness;  // roughly, the triangle's height over its length; 0 is collinear
};

// The pair of other points that `point` is most nearly in line with. In a large case only pairs
// that follow each other are tried. Requires three points or more.
Alignment align(Points2d points, std::size_t point);

}  // namespace seamfuzz::fuzz
