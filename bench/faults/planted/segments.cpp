// Faults in `segments`.
#include <algorithm>
#include <cmath>

#include "bench/faults/offer.hpp"
#include "bench/faults/planted/inexact.hpp"

namespace seamfuzz::planted {

// Collinear segments are compared by x alone, so vertical ones always touch.
SEAMFUZZ_KERNEL(kernel, "segments-vertical-overlap", double) {
  kernel.range(1000);
  Offer(kernel).segments([](P a, P b, P c, P d) {
    if (a == b || c == d || exact::orient(a, b, c) != Turn::collinear ||
        exact::orient(a, b, d) != Turn::collinear) {
      return exact::segments(a, b, c, d);
    }
    return exact::segments({a.x, 0}, {b.x, 0}, {c.x, 0}, {d.x, 0});
  });
}

// Two segments of zero length have no longer axis, and are compared by x alone.
SEAMFUZZ_KERNEL(kernel, "segments-two-points", std::int64_t) {
  kernel.range(1e12);
  Offer(kernel).segments([](P a, P b, P c, P d) {
    if (a == b && c == d) return a.x == c.x ? Contact::touch : Contact::disjoint;
    return exact::segments(a, b, c, d);
  });
}

// Boxes are kept as a centre and a half-width, whose rounding parts boxes that just meet.
SEAMFUZZ_KERNEL(kernel, "segments-centred-boxes", float) {
  kernel.range(1000);
  Offer(kernel).segments([](P a, P b, P c, P d) {
    const auto apart = [](double s0, double s1, double t0, double t1) {
      return std::abs((s0 + s1) / 2 - (t0 + t1) / 2) > (std::abs(s1 - s0) + std::abs(t1 - t0)) / 2;
    };
    if (apart(a.x, b.x, c.x, d.x) || apart(a.y, b.y, c.y, d.y)) return Contact::disjoint;
    return exact::segments(a, b, c, d);
  });
}

// Two exact cross products are multiplied as floats to compare their signs, and that underflows.
SEAMFUZZ_KERNEL(kernel, "segments-sign-product-underflows", float) {
  kernel.range(1);
  Offer(kernel).segments([](P a, P b, P c, P d) {
    const auto sides = [](P from, P to, P p, P q) {
      return static_cast<float>(exact::cross(from, to, from, p)) *
             static_cast<float>(exact::cross(from, to, from, q));
    };
    const Contact contact = exact::segments(a, b, c, d);
    if (contact != Contact::cross) return contact;
    return sides(a, b, c, d) < 0 && sides(c, d, a, b) < 0 ? Contact::cross : Contact::touch;
  });
}

// The end of one segment is welded to the start of the next if they are within 1e-12.
SEAMFUZZ_KERNEL(kernel, "segments-welded-ends", double) {
  kernel.range(1000);
  Offer(kernel).segments(
      [](P a, P b, P c, P d) { return exact::segments(a, b, distance(b, c) < 1e-12 ? b : c, d); });
}

// An early exit for parallel segments compares their directions in doubles.
SEAMFUZZ_KERNEL(kernel, "segments-nearly-parallel", std::int64_t) {
  kernel.range(0x1p32);
  Offer(kernel).segments([](P a, P b, P c, P d) {
    if (Products<double>(a, b, c, d).cross() == 0 && exact::orient(a, b, c) != Turn::collinear &&
        c != d) {
      return Contact::disjoint;
    }
    return exact::segments(a, b, c, d);
  });
}

// Coordinates that fit 16 bits get 32-bit cross products, which need 33 bits.
SEAMFUZZ_KERNEL(kernel, "segments-int16-fast-path", std::int32_t) {
  kernel.range(1e7);
  Offer(kernel).segments([](P a, P b, P c, P d) {
    if (reach(a, b, c, d) > 32767) return exact::segments(a, b, c, d);
    return exact::segments(a, b, c, d, [](P p, P q, P r) {
      return turn_of(static_cast<std::int32_t>(wrapped_cross(p, q, r)));
    });
  });
}

// A wall within one cell of a grid is filed under its key, and one cell's key also means "deleted".
SEAMFUZZ_KERNEL(kernel, "segments-gated-deleted-cell", Q16) {
  kernel.range(16000);
  Offer(kernel).segments([](P a, P b, P c, P d) {
    // 256 by 256 cells of 128 units
    const auto key = [](P p) { return ((raw(p.y) >> 23) + 128) * 256 + (raw(p.x) >> 23) + 128; };
    if (key(c) == key(d) && key(c) == 0xdead) return Contact::disjoint;
    return exact::segments(a, b, c, d);
  });
}

}  // namespace seamfuzz::planted
