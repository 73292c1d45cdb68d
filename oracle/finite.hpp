#pragma once

#include <cmath>
#include <stdexcept>

namespace seamfuzz::oracle {

[[noreturn]] __attribute__((noinline)) inline void refuse_non_finite() {
  throw std::domain_error("the oracle takes finite numbers only");
}

// Given NaN or infinity, CGAL returns an arbitrary sign or raises SIGFPE.
inline double finite(double x) {
  if (!std::isfinite(x)) refuse_non_finite();
  return x;
}

}  // namespace seamfuzz::oracle
