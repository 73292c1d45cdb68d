// Faults in `hull`.
#include <algorithm>
#include <array>
#include <bit>

#include "bench/faults/offer.hpp"
#include "bench/faults/planted/inexact.hpp"

namespace seamfuzz::planted {

namespace {

// The hull, with the points in the order of their keys.
Corners hull_by(Ring points, std::uint64_t (*key)(P)) {
  Corners order(points.begin(), points.end());
  std::stable_sort(order.begin(), order.end(), [&](P a, P b) { return key(a) < key(b); });
  return exact::chains(order);
}

}  // namespace

// Over 16 points are radix sorted by x, with no tie-break.
SEAMFUZZ_KERNEL(kernel, "hull-no-tie-break-over-16", std::int64_t) {
  kernel.range(1e12);
  Offer(kernel).hull([](Ring points) {
    if (points.size() <= 16) return exact::hull(points);
    return hull_by(points, [](P p) { return static_cast<std::uint64_t>(whole(p.x + 1e12)); });
  });
}

// Floats are sorted by their bits, which puts -0.0 before 0.0 whatever their y.
SEAMFUZZ_KERNEL(kernel, "hull-negative-zero", float) {
  kernel.range(1000);
  Offer(kernel).hull([](Ring points) {
    return hull_by(points, [](P p) {
      const auto key = [](double x) -> std::uint64_t {
        const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(x));
        return bits >> 31 == 0 ? bits | 0x80000000 : ~bits;
      };
      return key(p.x) << 32 | key(p.y);
    });
  });
}

// The sort key gives y 16 bits, and the range holds one value more than that.
SEAMFUZZ_KERNEL(kernel, "hull-packed-key", std::int32_t) {
  kernel.range(32768);
  Offer(kernel).hull([](Ring points) {
    return hull_by(points, [](P p) {
      return static_cast<std::uint64_t>((whole(p.x) + 32768) << 16 | (whole(p.y) + 32768));
    });
  });
}

// Of over 64 points, those inside the four extreme ones are dropped, by turns in plain doubles.
SEAMFUZZ_KERNEL(kernel, "hull-prefilter-over-64", double) {
  kernel.range(1000);
  Offer(kernel).hull([](Ring points) {
    if (points.size() <= 64) return exact::hull(points);
    const auto [west, east] = std::minmax_element(points.begin(), points.end());
    const auto [south, north] =
        std::minmax_element(points.begin(), points.end(), [](P a, P b) { return a.y < b.y; });
    const std::array extremes{*west, *south, *east, *north, *west};
    Corners kept(points.begin(), points.end());
    std::erase_if(kept, [&](P p) {
      for (std::size_t i = 0; i < 4; ++i) {
        if (rounded_turn<double>(extremes[i], extremes[i + 1], p) != Turn::left) return false;
      }
      return true;
    });
    return exact::hull(kept);
  });
}

// Points that are equal as floats are taken for duplicates.
SEAMFUZZ_KERNEL(kernel, "hull-duplicates-as-floats", double) {
  kernel.range(1000);
  Offer(kernel).hull([](Ring points) {
    Corners order = exact::sorted(points);
    const auto same = [](P a, P b) { return rounded<float>(a) == rounded<float>(b); };
    order.erase(std::unique(order.begin(), order.end(), same), order.end());
    return exact::chains(order);
  });
}

// The corners pass through a checked buffer of 128, which throws when there are more.
SEAMFUZZ_KERNEL(kernel, "hull-corner-buffer", Q16) {
  kernel.range(8192);
  Offer(kernel).hull([](Ring points) {
    std::array<P, 128> buffer;
    std::size_t count = 0;
    for (const P corner : exact::hull(points)) buffer.at(count++) = corner;
    return Corners(buffer.data(), buffer.data() + count);
  });
}

// Twelve or more points that come in order of x skip the sort, but the last is never looked at.
SEAMFUZZ_KERNEL(kernel, "hull-gated-presorted", std::int32_t) {
  kernel.range(1e6);
  Offer(kernel).hull([](Ring points) {
    if (points.size() < 12) return exact::hull(points);
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
      if (whole(points[i].x) <= whole(points[i - 1].x)) return exact::hull(points);
    }
    return exact::chains({points.begin(), points.end()});
  });
}

}  // namespace seamfuzz::planted
