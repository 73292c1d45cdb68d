// The true answers for numbers as they were typed, before any rounding to a coordinate type.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "oracle/oracle.hpp"

namespace seamfuzz::oracle {

// A numeral is an optional minus, then 12.5e-3 or 0x1.8p1, with point and exponent both optional.
// It must be zero or within the range of doubles.

// The sign of numeral - x.
int compare(const std::string& numeral, double x);

// Each method takes the points in the order of its operation, and requires enough of them.
class Typed {
 public:
  // Each point's numerals follow each other.
  explicit Typed(std::span<const std::string> numerals, std::size_t dimension = 2);
  ~Typed();

  Turn orient() const;
  Contact segments() const;
  std::optional<double> intercept() const;
  Location point_on_segment() const;
  Location point_in_polygon() const;
  Location point_in_region() const;
  Turn winding() const;
  double area() const;
  std::vector<std::size_t> hull() const;

  // For the oracle's other files: see mpzf_geometry.hpp.
  struct Coordinates;
  Coordinates coordinates() const;

 private:
  struct Scaled;
  std::unique_ptr<Scaled> scaled_;
};

}  // namespace seamfuzz::oracle
