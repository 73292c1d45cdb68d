// A kernel that gives each operation of the first release, written against that release's headers.
#include <seamfuzz/adapter.hpp>

#include <algorithm>

using P = seamfuzz::Point<std::int32_t>;

static long cross(P a, P b, P c) {
  return long{b.x - a.x} * (c.y - a.y) - long{b.y - a.y} * (c.x - a.x);
}

static bool crosses(P a, P b, P c, P d) {
  return cross(a, b, c) * cross(a, b, d) < 0 && cross(c, d, a) * cross(c, d, b) < 0;
}

SEAMFUZZ_KERNEL(kernel, "old", std::int32_t) {
  kernel.range(1000);
  kernel.orient(cross).left_is_positive();
  kernel.segments(crosses).boundary(seamfuzz::Boundary::open);
  kernel.intercept([](P from, P to, P a, P b) -> std::optional<double> {
    if (!crosses(from, to, a, b)) return std::nullopt;
    return double(cross(a, b, from)) / double(cross(a, b, from) - cross(a, b, to));
  });
  kernel
      .point_in_triangle([](P p, P a, P b, P c) {
        return cross(a, b, p) >= 0 && cross(b, c, p) >= 0 && cross(c, a, p) >= 0;
      })
      .counter_clockwise_only();
  kernel.point_in_polygon([](P p, auto ring) {
    bool inside = false;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const P a = ring[i], b = ring.after(i);
      if ((a.y > p.y) != (b.y > p.y)) inside ^= cross(a, b, p) * (b.y - a.y) > 0;
    }
    return inside;
  });
  kernel.area([](auto ring) {
    long sum = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) sum += cross({0, 0}, ring[i], ring.after(i));
    return sum;
  });
  kernel
      .hull([](auto given) {
        std::vector<P> points(given.begin(), given.end()), hull;
        std::sort(points.begin(), points.end());
        for (int chain = 0; chain < 2; ++chain) {
          const std::size_t base = hull.size();
          for (const P p : points) {
            while (hull.size() >= base + 2 && cross(hull[hull.size() - 2], hull.back(), p) <= 0) {
              hull.pop_back();
            }
            hull.push_back(p);
          }
          hull.pop_back();
          std::reverse(points.begin(), points.end());
        }
        return hull;
      })
      .no_degenerate_input();
}
