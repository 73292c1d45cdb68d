// Offers a function over doubles as a kernel's function over its own type, whose every value is
// exact as a double. All conventions are declared, so that none can be probed to fit a fault.
#pragma once

#include <seamfuzz/adapter.hpp>

#include <cstdint>

#include "bench/faults/exact/geometry.hpp"

namespace seamfuzz::planted {

// Compiled once, in offer.cpp, for each of the five types.
template <class T>
class Offer {
 public:
  explicit Offer(Adapter<T> kernel) : kernel_(kernel) {}

  void orient(Turn (*f)(P a, P b, P c));
  void segments(Contact (*f)(P a, P b, P c, P d));
  void intercept(Hit (*f)(P from, P to, P a, P b));
  void point_in_triangle(Location (*f)(P p, P a, P b, P c));
  void point_in_polygon(Location (*f)(P p, Ring ring));
  void area(double (*f)(Ring ring));
  void hull(Corners (*f)(Ring points));

 private:
  Adapter<T> kernel_;
};

}  // namespace seamfuzz::planted
