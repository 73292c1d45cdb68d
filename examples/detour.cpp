// seamfuzz run detour.cpp --ldflags -lDetour
#include <recastnavigation/DetourCommon.h>
#include <seamfuzz/adapter.hpp>

#include <array>

// Detour's floors lie in x and z.
static std::array<float, 3> on_floor(seamfuzz::Point<float> p) { return {p.x, 0, p.y}; }

SEAMFUZZ_KERNEL(kernel, "detour", float) {
  kernel.orient([](auto a, auto b, auto c) {
    return dtTriArea2D(on_floor(a).data(), on_floor(b).data(), on_floor(c).data());
  });

  kernel
      .point_in_polygon([](auto p, auto ring) {
        std::vector<float> vertices;
        for (const auto vertex : ring) vertices.insert(vertices.end(), {vertex.x, 0, vertex.y});
        return dtPointInPolygon(on_floor(p).data(), vertices.data(), static_cast<int>(ring.size()));
      })
      .convex_only();
}
