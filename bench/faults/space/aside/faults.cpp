// Faults that are set aside, to measure the search on ones that it was not tuned for.
#include "bench/faults/space/exact.hpp"

namespace seamfuzz::planted {

// The broad phase compares boxes with < for <=, so it drops a shot whose box only touches the
// face's.
SEAMFUZZ_KERNEL(kernel, "segment-triangle-strict-box", float) {
  kernel.range(1000);
  declare_closed_shot(
      kernel.segment_triangle([](Point3f from, Point3f to, Point3f a, Point3f b, Point3f c) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
          const auto [low, high] = extent_of<float>({a, b, c}, axis);
          const auto [first, last] = extent_of<float>({from, to, to}, axis);
          if (!(first < high && low < last)) return false;
        }
        return segment_meets(from, to, {a, b, c});
      }));
}

// A coplanar shot is tested along the normal's largest axis, but a tie of x and y falls through to
// z.
SEAMFUZZ_KERNEL(kernel, "segment-triangle-dominant-axis-tie", std::int32_t) {
  kernel.range(100000);
  declare_closed_shot(
      kernel.segment_triangle([](Point3i from, Point3i to, Point3i a, Point3i b, Point3i c) {
        const Triangle3<std::int32_t> face{a, b, c};
        if (side_of(face, from) != 0 || side_of(face, to) != 0)
          return segment_meets(from, to, face);
        const Point3d normal = rounded_normal(face);
        const double x = std::abs(normal.x);
        const double y = std::abs(normal.y);
        const double z = std::abs(normal.z);
        const std::size_t axis = x > y && x > z ? 0 : (y > x && y > z ? 1 : 2);
        const auto project = [&](Point3i p) {
          return Point3i{on_axis(p, axis + 1), on_axis(p, axis + 2), 0};
        };
        return segment_meets(project(from), project(to), {project(a), project(b), project(c)});
      }));
}

// A vertical probe at a level face groups collinear with left, which opens the edges of a ceiling.
SEAMFUZZ_KERNEL(kernel, "segment-triangle-ceiling-probe", Q16) {
  kernel.range(16000);
  declare_closed_shot(kernel.segment_triangle(
      [](Point3<Q16> from, Point3<Q16> to, Point3<Q16> a, Point3<Q16> b, Point3<Q16> c) {
        if (from.x != to.x || from.y != to.y || a.z != b.z || a.z != c.z)
          return segment_meets(from, to, {a, b, c});
        if (a.z < std::min(from.z, to.z) || std::max(from.z, to.z) < a.z) return false;
        const auto is_right = [&](Point3<Q16> p, Point3<Q16> q) {
          return Adaptive<Q16>{}.orient({p.x, p.y}, {q.x, q.y}, {from.x, from.y}) == Turn::right;
        };
        return is_right(a, b) == is_right(b, c) && is_right(b, c) == is_right(c, a);
      }));
}

// The ends' sides of the plane come from 64-bit volumes, which need 65 bits when the face and the
// shot span the world.
SEAMFUZZ_KERNEL(kernel, "segment-triangle-volume-overflow", std::int32_t) {
  kernel.range(0x1p20);
  declare_closed_shot(
      kernel.segment_triangle([](Point3i from, Point3i to, Point3i a, Point3i b, Point3i c) {
        using Wrapping = Textbook<std::int32_t, std::uint64_t>;
        const auto volume = [&](Point3i p) {
          return static_cast<std::int64_t>(
              dot3d(normal3d(Wrapping{}, {a, b, c}), difference3d<Wrapping>(p, a)));
        };
        const std::int64_t start = volume(from);
        const std::int64_t end = volume(to);
        if ((start > 0 && end > 0) || (start < 0 && end < 0)) return false;
        return segment_meets(from, to, {a, b, c});
      }));
}

// The nearest t so far starts at 1e9 for infinity, which a very short direction exceeds.
SEAMFUZZ_KERNEL(kernel, "ray-triangle-finite-infinity", double) {
  kernel.range(1000);
  declare_closed_shot(kernel.ray_triangle([](Point3d origin, Point3d direction, Point3d a,
                                             Point3d b, Point3d c) {
    const std::optional<double> t = ray_cast3d(Shot3<double>::ray(origin, direction), {a, b, c});
    return t && *t < 1e9 ? t : std::nullopt;
  }));
}

// A direction within 0.001 of unit length counts as normalised, so the distance is returned for t.
SEAMFUZZ_KERNEL(kernel, "ray-triangle-nearly-unit", float) {
  kernel.range(1000);
  declare_closed_shot(
      kernel.ray_triangle([](Point3f origin, Point3f direction, Point3f a, Point3f b, Point3f c) {
        std::optional<double> t = ray_cast3d(Shot3<float>::ray(origin, direction), {a, b, c});
        const double length = length_of(rounded_difference(direction, {0, 0, 0}));
        if (t && std::abs(length - 1) < 0.001) *t *= length;
        return t;
      }));
}

// Corners within 1e-4 of each other count as one shared vertex, so triangles across a crack meet.
SEAMFUZZ_KERNEL(kernel, "triangles-welded-corners", float) {
  kernel.range(10);
  kernel
      .triangles([](Point3f a, Point3f b, Point3f c, Point3f d, Point3f e, Point3f f) {
        for (const Point3f p : {a, b, c}) {
          for (const Point3f q : {d, e, f}) {
            if (length_of(rounded_difference(p, q)) < 1e-4) return true;
          }
        }
        return six_edges(Adaptive<float>{}, {a, b, c}, {d, e, f});
      })
      .boundary(Boundary::closed);
}

// For corners behind, on and in front of the plane, the cut is taken to be the middle corner alone.
SEAMFUZZ_KERNEL(kernel, "triangles-corner-on-plane", std::int64_t) {
  kernel.range(1e12);
  kernel
      .triangles([](Point3l a, Point3l b, Point3l c, Point3l d, Point3l e, Point3l f) {
        const Triangle3<std::int64_t> one{a, b, c};
        if (side_of(one, d) < 0 && side_of(one, e) == 0 && side_of(one, f) > 0)
          return segment_meets(e, e, one);
        return six_edges(Adaptive<std::int64_t>{}, one, {d, e, f});
      })
      .boundary(Boundary::closed);
}

// A level face is taken for half of a rectangle, so all of its box counts as boundary.
SEAMFUZZ_KERNEL(kernel, "point-in-mesh-level-face-box", Q16) {
  kernel.range(16000);
  kernel
      .point_in_mesh([](Point3<Q16> p, Triangles<Q16> mesh) {
        for (const Triangle3<Q16>& face : mesh) {
          const auto [west, east] = extent_of(face, 0);
          const auto [south, north] = extent_of(face, 1);
          const auto [low, high] = extent_of(face, 2);
          if (low == p.z && high == p.z && west <= p.x && p.x <= east && south <= p.y &&
              p.y <= north)
            return Location::boundary;
        }
        return mesh_winding(Adaptive<Q16>{}, p, mesh);
      })
      .boundary(Boundary::closed)
      .non_zero_fill();
}

}  // namespace seamfuzz::planted
