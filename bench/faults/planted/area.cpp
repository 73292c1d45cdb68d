// Faults in `area`.
#include <algorithm>

#include "bench/faults/offer.hpp"
#include "bench/faults/planted/inexact.hpp"

namespace seamfuzz::planted {

// A fan from the first vertex is summed in long double.
SEAMFUZZ_KERNEL(kernel, "area-long-double", double) {
  kernel.range(1000);
  Offer(kernel).area([](Ring ring) {
    long double twice = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) {
      twice += Products<long double>(ring[0], ring[i - 1], ring[i]).cross();
    }
    return static_cast<double>(twice / 2);
  });
}

// The products are exact in doubles, and their compensated sum still rounds.
SEAMFUZZ_KERNEL(kernel, "area-compensated-sum", float) {
  kernel.range(1000);
  Offer(kernel).area([](Ring ring) {
    double sum = 0;
    double lost = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      for (const double term : {ring[i].x * ring.after(i).y, -ring[i].y * ring.after(i).x}) {
        const double next = sum + term;
        lost += std::abs(sum) >= std::abs(term) ? (sum - next) + term : (term - next) + sum;
        sum = next;
      }
    }
    return (sum + lost) / 2;
  });
}

// The sum passes 2^63 for a ring that covers most of the range.
SEAMFUZZ_KERNEL(kernel, "area-sum-wraps", Q16) {
  kernel.range(18000);
  Offer(kernel).area([](Ring ring) {
    std::uint64_t twice = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      twice += static_cast<std::uint64_t>(
          wrapped_cross({0, 0}, raw(ring[i]), {0, 0}, raw(ring.after(i))));
    }
    return static_cast<double>(static_cast<std::int64_t>(twice)) * 0x1p-33;
  });
}

// Rings of over 64 vertices are summed as fans of 16 triangles, each rounded to a float.
SEAMFUZZ_KERNEL(kernel, "area-float-blocks-over-64", float) {
  kernel.range(4096);
  Offer(kernel).area([](Ring ring) {
    if (ring.size() <= 64) return exact::area(ring);
    double sum = 0;
    for (std::size_t i = 1; i + 1 < ring.size(); i += 16) {
      Corners block(ring.begin() + i, ring.begin() + std::min(i + 17, ring.size()));
      block.push_back(ring[0]);
      sum += static_cast<float>(exact::area(block));
    }
    return sum;
  });
}

// A last vertex within 1e-9 of the first is dropped, as a closing repeat.
SEAMFUZZ_KERNEL(kernel, "area-closing-epsilon", double) {
  kernel.range(1000);
  Offer(kernel).area([](Ring ring) {
    const bool closed = ring.size() > 3 && distance(ring[0], ring[ring.size() - 1]) < 1e-9;
    return exact::area({ring.data(), ring.size() - (closed ? 1 : 0)});
  });
}

// The ring is taken to end where it first comes back to its start, so a second lobe is lost.
SEAMFUZZ_KERNEL(kernel, "area-stops-at-start", std::int32_t) {
  kernel.range(1e9);
  Offer(kernel).area([](Ring ring) {
    const P* away = std::find_if(ring.begin(), ring.end(), [&](P p) { return p != ring[0]; });
    const P* back = std::find(away, ring.end(), ring[0]);
    return exact::area({ring.data(), static_cast<std::size_t>(back - ring.begin())});
  });
}

// An x of 999999 marks the end of the vertex list, though it is in range.
SEAMFUZZ_KERNEL(kernel, "area-gated-end-marker", std::int64_t) {
  kernel.range(1e9);
  Offer(kernel).area([](Ring ring) {
    std::size_t count = 0;
    while (count < ring.size() && whole(ring[count].x) != 999999) ++count;
    return exact::area({ring.data(), count});
  });
}

}  // namespace seamfuzz::planted
