#pragma once

#include <cmath>
#include <stdexcept>

namespace seamfuzz::oracle {

// Given NaN or infinity, CGAL returns an arbitrary sign or raises SIGFPE.
inline double finite(double x) {
  if (!std::isfinite(x)) throw std::domain_error("the oracle takes finite numbers only");
  return x;
}

}  // namespace seamfuzz::oracle
