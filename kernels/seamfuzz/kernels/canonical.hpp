// The third remedy: one order per edge.
#pragma once

#include <seamfuzz/kernels/textbook.hpp>

namespace seamfuzz {

// Tests the edge ab from its lower end, whichever way it is given. The swap law then holds, so two
// faces agree about their shared edge, even where both are wrong. The rotate law does not hold.
template <SEAMFUZZ_TYPE(Kernel) Base>
struct Canonical {
  using Coordinate = typename Base::Coordinate;

  Base base{};

  constexpr Turn orient(PointOf<Base> a, PointOf<Base> b, PointOf<Base> c) const {
    return b < a ? opposite(base.orient(b, a, c)) : base.orient(a, b, c);
  }
};

}  // namespace seamfuzz
