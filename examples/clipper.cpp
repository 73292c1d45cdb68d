// seamfuzz run clipper.cpp --ldflags -lpolyclipping
#include <polyclipping/clipper.hpp>
#include <seamfuzz/adapter.hpp>

static ClipperLib::Path path(seamfuzz::Points<std::int64_t> ring) {
  ClipperLib::Path result;
  for (const auto p : ring) result.emplace_back(p.x, p.y);
  return result;
}

SEAMFUZZ_KERNEL(kernel, "clipper", std::int64_t) {
  kernel.range(1e9);

  // Orientation is a bool, so a flat ring gets one winding or the other.
  kernel
      .orient([](auto a, auto b, auto c) {
        return ClipperLib::Orientation(path(std::vector{a, b, c})) ? 1 : -1;
      })
      .ties_take_a_side();

  kernel.point_in_polygon([](auto p, auto ring) {
    const int where = ClipperLib::PointInPolygon({p.x, p.y}, path(ring));
    if (where == -1) return seamfuzz::Location::boundary;
    return where == 1 ? seamfuzz::Location::inside : seamfuzz::Location::outside;
  });
}
