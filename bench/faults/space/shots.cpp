// Faults in `segment-triangle` and `ray-triangle`.
#include "bench/faults/space/exact.hpp"

namespace seamfuzz::planted {

// A coplanar shot is tested against the edges alone, so one that lies wholly inside the face
// misses.
SEAMFUZZ_KERNEL(kernel, "segment-triangle-coplanar-inside", double) {
  kernel.range(1000);
  declare_closed_shot(
      kernel.segment_triangle([](Point3d from, Point3d to, Point3d a, Point3d b, Point3d c) {
        const Triangle3<double> face{a, b, c};
        if (side_of(face, from) != 0 || side_of(face, to) != 0)
          return segment_meets(from, to, face);
        return segment_meets(from, to, {a, b, b}) || segment_meets(from, to, {b, c, c}) ||
               segment_meets(from, to, {c, a, a});
      }));
}

// The divisor of t is clamped to 1e-12 to avoid dividing by zero, which shortens t at tiny faces.
SEAMFUZZ_KERNEL(kernel, "segment-triangle-clamped-divisor", double) {
  kernel.range(100);
  declare_closed_shot(
      kernel.segment_triangle([](Point3d from, Point3d to, Point3d a, Point3d b, Point3d c) {
        std::optional<double> t = ray_cast3d(Shot3<double>::segment(from, to), {a, b, c});
        if (!t || side_of<double>({a, b, c}, from) == 0) return t;
        const double divisor =
            std::abs(dot3d(rounded_normal<double>({a, b, c}), rounded_difference(to, from)));
        if (divisor < 1e-12) *t *= divisor / 1e-12;
        return t;
      }));
}

// A face's box is stored in sixteenths, and a cast for a floor rounds its negative lower bounds
// inward.
SEAMFUZZ_KERNEL(kernel, "segment-triangle-truncated-box", float) {
  kernel.range(2000);
  declare_closed_shot(
      kernel.segment_triangle([](Point3f from, Point3f to, Point3f a, Point3f b, Point3f c) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
          const auto [low, high] = extent_of<float>({a, b, c}, axis);
          const auto [first, last] = extent_of<float>({from, to, to}, axis);
          if (16 * last < std::trunc(16 * low) || std::ceil(16 * high) < 16 * first) return false;
        }
        return segment_meets(from, to, {a, b, c});
      }));
}

// A face far from the shot's start is skipped if it looks smaller than 1e-5 radians from there.
SEAMFUZZ_KERNEL(kernel, "segment-triangle-far-detail", double) {
  kernel.range(10000);
  kernel
      .segment_triangle([](Point3d from, Point3d to, Point3d a, Point3d b, Point3d c) {
        if (side_of<double>({a, b, c}, from) <= side_of<double>({a, b, c}, to)) return false;
        const double size =
            std::max(length_of(rounded_difference(b, a)), length_of(rounded_difference(c, a)));
        const double distance = length_of(rounded_difference(a, from));
        if (distance > 5000 && size < 1e-5 * distance) return false;
        return segment_meets(from, to, {a, b, c});
      })
      .boundary(Boundary::closed)
      .culls_back_faces()
      .ends_count(true, true)
      .coplanar_hits(false);
}

// A slab test picks its near plane by step < 0, but divides by a step of -0, which swaps the
// infinities.
SEAMFUZZ_KERNEL(kernel, "ray-triangle-negative-zero", float) {
  kernel.range(1000);
  declare_closed_shot(
      kernel.ray_triangle([](Point3f origin, Point3f direction, Point3f a, Point3f b, Point3f c) {
        double enter = 0;
        double leave = HUGE_VAL;
        for (std::size_t axis = 0; axis < 3; ++axis) {
          const auto [low, high] = extent_of<float>({a, b, c}, axis);
          const double start = on_axis(origin, axis);
          const double step = on_axis(direction, axis);
          const double to_low = (low - start - 0.01) / step;
          const double to_high = (high - start + 0.01) / step;
          enter = std::max(enter, step < 0 ? to_high : to_low);
          leave = std::min(leave, step < 0 ? to_low : to_high);
        }
        return enter <= leave && ray_meets(origin, direction, {a, b, c});
      }));
}

// A ray on the line of an edge hits, even if the whole edge is behind its origin.
SEAMFUZZ_KERNEL(kernel, "ray-triangle-edge-behind", std::int64_t) {
  kernel.range(1e12);
  declare_closed_shot(
      kernel.ray_triangle([](Point3l origin, Point3l direction, Point3l a, Point3l b, Point3l c) {
        const Point3l back{-direction.x, -direction.y, -direction.z};
        const auto is_behind = [&](Point3l p) { return ray_meets(origin, back, {p, p, p}); };
        const std::array corners{a, b, c};
        return ray_meets(origin, direction, corners) ||
               std::count_if(corners.begin(), corners.end(), is_behind) == 2;
      }));
}

// The shear takes the first of the direction's largest axes and the winding fix takes the last, so
// a tie of opposite signs culls the wrong side.
SEAMFUZZ_KERNEL(kernel, "ray-triangle-diagonal-culling", double) {
  kernel.range(1000);
  kernel
      .ray_triangle([](Point3d origin, Point3d direction, Point3d a, Point3d b, Point3d c) {
        double first = direction.x;
        double last = direction.x;
        for (const double step : {direction.y, direction.z}) {
          if (std::abs(step) > std::abs(first)) first = step;
          if (std::abs(step) >= std::abs(last)) last = step;
        }
        const int wanted = (first < 0) == (last < 0) ? -1 : 1;
        return heading_of<double>({a, b, c}, direction) == wanted &&
               ray_meets(origin, direction, {a, b, c});
      })
      .boundary(Boundary::closed)
      .culls_back_faces()
      .ends_count(true, true)
      .coplanar_hits(false);
}

}  // namespace seamfuzz::planted
