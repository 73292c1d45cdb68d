// Faults in `intercept`.
#include <algorithm>
#include <cmath>
#include <optional>

#include "bench/faults/offer.hpp"
#include "bench/faults/planted/inexact.hpp"

namespace seamfuzz::planted {

// A shot along the wall that passes both its ends reports the first end given, not the nearer.
SEAMFUZZ_KERNEL(kernel, "intercept-far-end", std::int32_t) {
  kernel.range(1e6);
  Offer(kernel).intercept([](P from, P to, P a, P b) {
    const bool passes_both = exact::on_segment(a, from, to) && exact::on_segment(b, from, to);
    return exact::intercept(from, to, a, passes_both ? a : b);
  });
}

// Whether it hits is exact, but t is a quotient of long doubles, which cancel for a grazing shot.
SEAMFUZZ_KERNEL(kernel, "intercept-long-double-t", double) {
  kernel.range(1000);
  Offer(kernel).intercept([](P from, P to, P a, P b) -> Hit {
    const long double bottom = Products<long double>(from, to, a, b).cross();
    if (bottom == 0) return exact::intercept(from, to, a, b);
    if (exact::segments(from, to, a, b) == Contact::disjoint) return std::nullopt;
    const long double top = Products<long double>(from, a, a, b).cross();
    return static_cast<double>(std::clamp(top / bottom, 0.0L, 1.0L));
  });
}

// A shot within 1e-10 radians of the wall's direction is parallel, and hits only if collinear.
SEAMFUZZ_KERNEL(kernel, "intercept-parallel-epsilon", float) {
  kernel.range(4096);
  Offer(kernel).intercept([](P from, P to, P a, P b) -> Hit {
    const Hit hit = exact::intercept(from, to, a, b);
    if (!hit || exact::orient(a, b, from) == Turn::collinear) return hit;
    const double lengths = distance(from, to) * distance(a, b);
    return std::abs(exact::cross(from, to, a, b)) < 1e-10 * lengths ? std::nullopt : hit;
  });
}

// A hit with a tiny t that is not zero is dropped, as being on the wall that the shot bounced off.
SEAMFUZZ_KERNEL(kernel, "intercept-self-hit-epsilon", double) {
  kernel.range(1000);
  Offer(kernel).intercept([](P from, P to, P a, P b) -> Hit {
    const Hit hit = exact::intercept(from, to, a, b);
    return hit && *hit > 0 && *hit < 1e-18 ? std::nullopt : hit;
  });
}

// A slab test of the wall's box multiplies by reciprocals, and rejects some shots at its corner.
SEAMFUZZ_KERNEL(kernel, "intercept-slab-test", float) {
  kernel.range(1000);
  Offer(kernel).intercept([](P from, P to, P a, P b) -> Hit {
    double enter = 0;
    double leave = 1;
    for (const auto axis : {&P::x, &P::y}) {
      if (from.*axis == to.*axis) continue;
      const double reciprocal = 1 / (to.*axis - from.*axis);
      const double at_a = (a.*axis - from.*axis) * reciprocal;
      const double at_b = (b.*axis - from.*axis) * reciprocal;
      enter = std::max(enter, std::min(at_a, at_b));
      leave = std::min(leave, std::max(at_a, at_b));
    }
    return enter > leave ? std::nullopt : exact::intercept(from, to, a, b);
  });
}

// The denominator of t passes 2^63 when the shot and the wall are both diagonals of the range.
SEAMFUZZ_KERNEL(kernel, "intercept-denominator-wraps", Q16) {
  kernel.range(18000);
  Offer(kernel).intercept([](P from, P to, P a, P b) -> Hit {
    const std::int64_t bottom = wrapped_cross(raw(from), raw(to), raw(a), raw(b));
    if (bottom == 0) return exact::intercept(from, to, a, b);
    if (exact::segments(from, to, a, b) == Contact::disjoint) return std::nullopt;
    const std::int64_t top = wrapped_cross(raw(from), raw(a), raw(a), raw(b));
    return static_cast<double>(top) / static_cast<double>(bottom);
  });
}

// Boxes are cast to 32 bits, and the range goes a little beyond that.
SEAMFUZZ_KERNEL(kernel, "intercept-box-cast", std::int64_t) {
  kernel.range(2.15e9);
  Offer(kernel).intercept([](P from, P to, P a, P b) -> Hit {
    const auto cast = [](double x) { return static_cast<std::int32_t>(whole(x)); };
    if (cast(std::max(from.x, to.x)) < cast(std::min(a.x, b.x))) return std::nullopt;
    return exact::intercept(from, to, a, b);
  });
}

// A level shot of the standard length, 2000, has a fast path that leaves out the wall's upper end.
SEAMFUZZ_KERNEL(kernel, "intercept-gated-standard-shot", std::int32_t) {
  kernel.range(32000);
  Offer(kernel).intercept([](P from, P to, P a, P b) -> Hit {
    if (whole(to.y) == whole(from.y) && whole(to.x) - whole(from.x) == 2000 && a.y != b.y) {
      if ((whole(a.y) > whole(from.y)) == (whole(b.y) > whole(from.y))) return std::nullopt;
    }
    return exact::intercept(from, to, a, b);
  });
}

}  // namespace seamfuzz::planted
