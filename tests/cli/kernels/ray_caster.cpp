// Counts the edges that a slanted ray crosses. Where the ray meets a corner, both of that corner's
// edges count, or neither, and a point deep inside is called outside.
#include <seamfuzz/adapter.hpp>

#include <algorithm>

namespace {

using P = seamfuzz::Point<float>;

float cross(P u, P v) { return u.x * v.y - u.y * v.x; }

bool crosses(P from, P to, P a, P b) {
  const P ray{to.x - from.x, to.y - from.y};
  const P edge{b.x - a.x, b.y - a.y};
  const P offset{a.x - from.x, a.y - from.y};
  const float denominator = cross(ray, edge);
  if (denominator == 0) return false;
  const float along_ray = cross(offset, edge) / denominator;
  const float along_edge = cross(offset, ray) / denominator;
  if (along_edge < 0 || along_edge > 1) return false;
  return along_ray >= 0 && along_ray <= 1;
}

bool is_inside(P p, seamfuzz::Points<float> ring) {
  P low = ring[0];
  P high = ring[0];
  for (const P corner : ring) {
    low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
    high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
  }
  const P beyond{high.x + (high.x - low.x) * 1.173F, high.y + (high.y - low.y) * 1.619F};
  bool is_odd = false;
  for (std::size_t i = 0; i < ring.size(); ++i)
    is_odd = is_odd != crosses(p, beyond, ring[i], ring[(i + 1) % ring.size()]);
  return is_odd;
}

}  // namespace

SEAMFUZZ_KERNEL(kernel, "ray-caster", float) { kernel.point_in_polygon(is_inside); }
