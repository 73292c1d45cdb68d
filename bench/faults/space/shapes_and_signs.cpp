// Faults in `triangles`, `point-in-mesh` and the signs of determinants.
#include <vector>

#include "bench/faults/space/exact.hpp"

namespace seamfuzz::planted {

// The last of the nine edge-by-edge separating axes is left out.
SEAMFUZZ_KERNEL(kernel, "triangles-missing-axis", std::int32_t) {
  kernel.range(4000);
  kernel
      .triangles([](Point3i a, Point3i b, Point3i c, Point3i d, Point3i e, Point3i f) {
        using Exact = Textbook<std::int32_t, std::int64_t>;
        const Triangle3<std::int32_t> one{a, b, c};
        const Triangle3<std::int32_t> other{d, e, f};
        const auto separates = [&](Point3l axis) {
          const auto along = [&](Point3i p) { return dot3d(vector3d<Exact>(p), axis); };
          const auto first = std::minmax({along(a), along(b), along(c)});
          const auto second = std::minmax({along(d), along(e), along(f)});
          return first.second < second.first || second.second < first.first;
        };
        const Point3l m = normal3d(Exact{}, one);
        const Point3l n = normal3d(Exact{}, other);
        if (cross3d(Exact{}, m, n) == Point3l{0, 0, 0})
          return six_edges(Adaptive<std::int32_t>{}, one, other);
        for (std::size_t i = 0; i < 8; ++i) {
          const Point3l u = difference3d<Exact>(one[(i + 1) % 3], one[i % 3]);
          const Point3l v = difference3d<Exact>(other[(i / 3 + 1) % 3], other[i / 3]);
          if (separates(cross3d(Exact{}, u, v))) return false;
        }
        return !separates(m) && !separates(n);
      })
      .boundary(Boundary::closed);
}

// Coplanar triangles meet only if one holds a corner of the other, which misses a six-pointed star.
SEAMFUZZ_KERNEL(kernel, "triangles-coplanar-star", double) {
  kernel.range(1000);
  kernel
      .triangles([](Point3d a, Point3d b, Point3d c, Point3d d, Point3d e, Point3d f) {
        const Triangle3<double> one{a, b, c};
        const Triangle3<double> other{d, e, f};
        bool holds_corner = false;
        for (std::size_t i = 0; i < 3; ++i) {
          if (side_of(one, other[i]) != 0 || side_of(other, one[i]) != 0)
            return six_edges(Adaptive<double>{}, one, other);
          holds_corner = holds_corner || segment_meets(one[i], one[i], other) ||
                         segment_meets(other[i], other[i], one);
        }
        return holds_corner;
      })
      .boundary(Boundary::closed);
}

// Planes within 1e-6 radians count as parallel, and so as apart unless a corner lies in the first.
SEAMFUZZ_KERNEL(kernel, "triangles-nearly-parallel", double) {
  kernel.range(10000);
  kernel
      .triangles([](Point3d a, Point3d b, Point3d c, Point3d d, Point3d e, Point3d f) {
        const Triangle3<double> one{a, b, c};
        const Triangle3<double> other{d, e, f};
        const Point3d m = rounded_normal(one);
        const Point3d n = rounded_normal(other);
        const bool parallel =
            length_of(cross3d(Double{}, m, n)) < 1e-6 * length_of(m) * length_of(n);
        if (parallel && side_of(one, d) * side_of(one, e) * side_of(one, f) != 0) return false;
        return six_edges(Adaptive<double>{}, one, other);
      })
      .boundary(Boundary::closed);
}

// The ray runs along (3, 5, 7) in the hope of meeting no edge, and counts both faces when it does.
SEAMFUZZ_KERNEL(kernel, "point-in-mesh-oblique-ray", std::int32_t) {
  kernel.range(10000);
  kernel
      .point_in_mesh([](Point3i p, Triangles<std::int32_t> mesh) {
        bool inside = false;
        for (const Triangle3<std::int32_t>& face : mesh) {
          if (segment_meets(p, p, face)) return Location::boundary;
          if (side_of(face, p) != 0 && ray_meets(p, {3, 5, 7}, face)) inside = !inside;
        }
        return inside ? Location::inside : Location::outside;
      })
      .boundary(Boundary::closed)
      .even_odd_fill();
}

// Faces whose boxes meet the line of the ray go into a buffer of 16, and the rest are dropped.
SEAMFUZZ_KERNEL(kernel, "point-in-mesh-candidate-buffer", float) {
  kernel.range(1000);
  kernel
      .point_in_mesh([](Point3f p, Triangles<float> mesh) {
        std::array<Triangle3<float>, 16> candidates{};
        std::size_t count = 0;
        for (const Triangle3<float>& face : mesh) {
          const auto spans = [&](std::size_t axis) {
            const auto [low, high] = extent_of(face, axis);
            return low <= on_axis(p, axis) && on_axis(p, axis) <= high;
          };
          if (spans(1) && spans(2) && count < candidates.size()) candidates[count++] = face;
        }
        return mesh_winding(Adaptive<float>{}, p, {candidates.data(), count});
      })
      .boundary(Boundary::closed)
      .non_zero_fill();
}

// A crossing within 1e-6 of an earlier one is dropped as a duplicate, so a thin wall counts once.
SEAMFUZZ_KERNEL(kernel, "point-in-mesh-merged-crossings", double) {
  kernel.range(1000);
  kernel
      .point_in_mesh([](Point3d p, Triangles<double> mesh) {
        std::vector<double> crossings;
        for (const Triangle3<double>& face : mesh) {
          const Location location = mesh_winding(Adaptive<double>{}, p, {&face, 1});
          if (location == Location::boundary) return location;
          if (location == Location::outside) continue;
          const double t = ray_cast3d(Shot3<double>::ray(p, {1, 0, 0}), face).value();
          const auto is_near = [&](double earlier) { return std::abs(earlier - t) < 1e-6; };
          if (std::none_of(crossings.begin(), crossings.end(), is_near)) crossings.push_back(t);
        }
        return crossings.size() % 2 == 1 ? Location::inside : Location::outside;
      })
      .boundary(Boundary::closed)
      .even_odd_fill();
}

// A mesh of up to eight faces is taken to be convex, so a point in front of any face is outside.
SEAMFUZZ_KERNEL(kernel, "point-in-mesh-small-is-convex", double) {
  kernel.range(1000);
  kernel
      .point_in_mesh([](Point3d p, Triangles<double> mesh) {
        const auto sees = [&](const Triangle3<double>& face) { return side_of(face, p) > 0; };
        if (mesh.size() <= 8 && std::any_of(mesh.begin(), mesh.end(), sees)) return false;
        return mesh_winding(Adaptive<double>{}, p, mesh) != Location::outside;
      })
      .boundary(Boundary::closed)
      .non_zero_fill();
}

// The points are moved to the query in floats, which rounds them, before the exact test.
SEAMFUZZ_KERNEL(kernel, "insphere-rounded-translation", float) {
  kernel.range(1000);
  kernel
      .insphere([](Point3f a, Point3f b, Point3f c, Point3f d, Point3f e) {
        const auto moved = [&](Point3f p) { return difference3d<Float>(p, e); };
        return insphere(Adaptive<float>{}, moved(a), moved(b), moved(c), moved(d), moved(e));
      })
      .positive_for("inside")
      .ties_are_collinear();
}

// A query over 1000 edge lengths away is taken to be outside, but a sliver's sphere is larger
// still.
SEAMFUZZ_KERNEL(kernel, "insphere-far-query", std::int32_t) {
  kernel.range(1e7);
  kernel
      .insphere([](Point3i a, Point3i b, Point3i c, Point3i d, Point3i e) {
        const auto distance = [&](Point3i p) { return length_of(rounded_difference(p, a)); };
        const int side = side_of<std::int32_t>({a, b, c}, d);
        if (side != 0 && distance(e) > 1000 * std::max({distance(b), distance(c), distance(d)}))
          return static_cast<Sign>(-side);
        return insphere(Adaptive<std::int32_t>{}, a, b, c, d, e);
      })
      .positive_for("inside")
      .ties_are_collinear();
}

// Differences below 2^20 take a path in doubles, which hold the minors but not the 61-bit terms.
SEAMFUZZ_KERNEL(kernel, "orient3d-double-fast-path", std::int32_t) {
  kernel.range(1e9);
  kernel
      .orient3d([](Point3i a, Point3i b, Point3i c, Point3i d) {
        const auto is_near = [&](Point3i p) {
          const Point3d v = rounded_difference(p, a);
          return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)}) < 0x1p20;
        };
        if (is_near(b) && is_near(c) && is_near(d))
          return orient3d(Textbook<std::int32_t, double>{}, a, b, c, d);
        return orient3d(Adaptive<std::int32_t>{}, a, b, c, d);
      })
      .positive_for("above")
      .ties_are_collinear();
}

// A level base reduces to a turn in the plane, and that turn is computed in plain doubles.
SEAMFUZZ_KERNEL(kernel, "orient3d-level-base", double) {
  kernel.range(1000);
  kernel
      .orient3d([](Point3d a, Point3d b, Point3d c, Point3d d) {
        if (a.z != b.z || a.z != c.z || a.z == d.z) return orient3d(Adaptive<double>{}, a, b, c, d);
        const Turn turn = Double{}.orient({a.x, a.y}, {b.x, b.y}, {c.x, c.y});
        return static_cast<Sign>(d.z > a.z ? turn : opposite(turn));
      })
      .positive_for("above")
      .ties_are_collinear();
}

}  // namespace seamfuzz::planted
