// The total orders that pick a finding's smallest and deepest case. They need no kernel.
#pragma once

#include "fuzz/cases/case.hpp"
#include "values/type.hpp"

namespace seamfuzz::fuzz {

// A failing case, seen without copying it.
struct Specimen {
  PointSpan points;
  const std::vector<Indices>& parts;
  double depth;
  bool logic;
};

// How many characters it takes to write the points. Stops counting once past `enough`.
std::size_t written_length(Type type, PointSpan points, std::size_t enough = SIZE_MAX);

// A fault of logic comes first, then fewer points, shorter numbers and smaller numbers.
// `b_length` is written_length of b.
bool is_smaller(Type type, const Specimen& a, const Specimen& b, std::size_t b_length);

// Greater depth, then as above.
bool is_deeper(Type type, const Specimen& a, const Specimen& b, std::size_t b_length);

// At most their written length, and many times quicker to find.
std::size_t least_written_length(Type type, PointSpan points);

// Keeps at most 200 places, each once. Which ones does not depend on the order in which they come.
void add_to_sample(std::vector<Place>& sample, const Place& place);

// x to that many significant decimal digits.
double with_digits(double x, int digits);

}  // namespace seamfuzz::fuzz
