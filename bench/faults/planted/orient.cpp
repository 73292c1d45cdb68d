// Faults in `orient`.
#include <array>
#include <bit>
#include <cmath>
#include <limits>

#include "bench/faults/exact/sum.hpp"
#include "bench/faults/offer.hpp"
#include "bench/faults/planted/inexact.hpp"

namespace seamfuzz::planted {

// The formula in long double has 11 more bits, and needs over 50.
SEAMFUZZ_KERNEL(kernel, "orient-long-double", double) {
  kernel.range(1000);
  Offer(kernel).orient(rounded_turn<long double>);
}

// Doubles hold a product of floats, but not one of differences of floats.
SEAMFUZZ_KERNEL(kernel, "orient-double-for-f32", float) {
  kernel.range(1000);
  Offer(kernel).orient(rounded_turn<double>);
}

// Products pass 2^53 near the ends of the range, where doubles drop their last bits.
SEAMFUZZ_KERNEL(kernel, "orient-double-for-i64", std::int64_t) {
  kernel.range(1e8);
  Offer(kernel).orient(rounded_turn<double>);
}

// Double-double products leave out the low part times the low part.
SEAMFUZZ_KERNEL(kernel, "orient-no-low-terms", double) {
  kernel.range(1000);
  Offer(kernel).orient([](P a, P b, P c) {
    const auto minus = [](double x, double y) {
      const double high = x - y;
      const double from_y = x - high;
      return std::array{high, (x - (high + from_y)) + (from_y - y)};
    };
    Sum sum;
    for (const auto& [s, t] : {std::array{minus(b.x, a.x), minus(c.y, a.y)},
                               std::array{minus(a.y, b.y), minus(c.x, a.x)}}) {
      sum.add(s[0], t[0]);
      sum.add(s[0], t[1]);
      sum.add(s[1], t[0]);
    }
    return turn_of(sum.sign());
  });
}

// The filter's 3u is taken with half the true unit roundoff.
SEAMFUZZ_KERNEL(kernel, "orient-tight-filter", double) {
  kernel.range(1000);
  Offer(kernel).orient([](P a, P b, P c) {
    const Products<double> products(a, b, c);
    if (std::abs(products.cross()) > 3 * 0x1p-54 * products.size()) {
      return turn_of(products.cross());
    }
    return exact::orient(a, b, c);
  });
}

// Each product is split into its rounded value and its error, and the error underflows.
SEAMFUZZ_KERNEL(kernel, "orient-expansion-underflows", double) {
  kernel.range(1e-140);
  Offer(kernel).orient([](P a, P b, P c) {
    Sum sum;
    const auto add = [&](double x, double y) {
      sum.add(x * y, 1);
      sum.add(std::fma(x, y, -(x * y)), 1);
    };
    for (const auto& [p, q] : {std::array{a, b}, {b, c}, {c, a}}) {
      add(p.x, q.y);
      add(-p.y, q.x);
    }
    return turn_of(sum.sign());
  });
}

// Huge input is scaled down against overflow, which erases tiny coordinates. Needs the full range.
SEAMFUZZ_KERNEL(kernel, "orient-rescaling-underflows", double) {
  kernel.range(std::numeric_limits<double>::max());
  Offer(kernel).orient([](P a, P b, P c) {
    const double scale = reach(a, b, c) > 0x1p500 ? 0x1p-524 : 1;
    const auto scaled = [&](P p) { return P{p.x * scale, p.y * scale}; };
    return exact::orient(scaled(a), scaled(b), scaled(c));
  });
}

// The cross product passes 2^63 only for a triangle that reaches the corners of the range.
SEAMFUZZ_KERNEL(kernel, "orient-cross-wraps", std::int32_t) {
  kernel.range(1.6e9);
  Offer(kernel).orient([](P a, P b, P c) { return turn_of(wrapped_cross(a, b, c)); });
}

// Differences are taken in 32 bits, and the one from end to end of the range is 2^31.
SEAMFUZZ_KERNEL(kernel, "orient-difference-wraps", Q16) {
  kernel.range(16384);
  Offer(kernel).orient([](P a, P b, P c) {
    const auto from_a = [&](P p) {
      return Point<std::int64_t>{static_cast<std::int32_t>(raw(p.x) - raw(a.x)),
                                 static_cast<std::int32_t>(raw(p.y) - raw(a.y))};
    };
    return turn_of(wrapped_cross({0, 0}, from_a(b), {0, 0}, from_a(c)));
  });
}

// A shortcut for horizontal edges reads the bits of a product, and takes -0.0 for a right turn.
SEAMFUZZ_KERNEL(kernel, "orient-sign-bit-of-zero", float) {
  kernel.range(4096);
  Offer(kernel).orient([](P a, P b, P c) {
    if (a.y != b.y) return exact::orient(a, b, c);
    return turn_of(std::bit_cast<std::int64_t>((b.x - a.x) * (c.y - a.y)));
  });
}

// The point (-9999, -9999) means "no position", though it is in range.
SEAMFUZZ_KERNEL(kernel, "orient-gated-no-position", std::int32_t) {
  kernel.range(100000);
  Offer(kernel).orient([](P a, P b, P c) {
    if (whole(c.x) == -9999 && whole(c.y) == -9999) return Turn::collinear;
    return exact::orient(a, b, c);
  });
}

}  // namespace seamfuzz::planted
