// Faults in `hull3d`, `decomposition` and `decomposition3d`.
#include "bench/faults/colliders/exact.hpp"

#include <cmath>
#include <map>
#include <optional>
#include <utility>

namespace seamfuzz::planted {
namespace {

struct TiesTurnRight {
  using Coordinate = double;

  Turn orient(Point<double> a, Point<double> b, Point<double> c) const {
    return Adaptive<double>{}.orient(a, b, c) == Turn::left ? Turn::left : Turn::right;
  }
};

struct NarrowCross : Textbook<std::int32_t, std::int64_t> {
  Number cross(const Point<Number>& u, const Point<Number>& v) const {
    return static_cast<std::int32_t>(Textbook::cross(u, v));
  }
};

// The first turn that ear_clipping asks for is the ring's winding.
struct GivenWinding {
  using Coordinate = float;

  Turn orient(Point<float> a, Point<float> b, Point<float> c) const {
    return std::exchange(winding, std::nullopt).value_or(Adaptive<float>{}.orient(a, b, c));
  }

  mutable std::optional<Turn> winding;
};

double volume_of(Triangles<double> mesh) {
  double sum = 0;
  for (const Triangle3<double>& face : mesh)
    sum += dot3d(normal3d(Double{}, face), difference3d<Double>(face[0], mesh[0][0]));
  return sum / 6;
}

}  // namespace

// A point within 1e-4 of an earlier one on every axis is welded to it, whatever the model's size.
SEAMFUZZ_KERNEL(kernel, "hull3d-weld", float) {
  kernel.range(100);
  kernel.hull3d([](Points3<float> points) {
    std::vector<Point3f> kept;
    for (const Point3f& p : points) {
      const auto is_near = [&](const Point3f& q) {
        return std::max({std::abs(p.x - q.x), std::abs(p.y - q.y), std::abs(p.z - q.z)}) < 1e-4F;
      };
      if (std::none_of(kept.begin(), kept.end(), is_near)) kept.push_back(p);
    }
    return hull_of(kept);
  });
}

// Only a vertex strictly inside an ear blocks it, so a diagonal may run through a reflex corner.
SEAMFUZZ_KERNEL(kernel, "decomposition-open-ear", double) {
  kernel.range(1000);
  kernel.decomposition([](Points<double> ring) { return ear_clipping(TiesTurnRight{}, ring); });
}

// A mesh that fills 99.9% of its hull is taken to be convex.
SEAMFUZZ_KERNEL(kernel, "decomposition3d-nearly-convex", double) {
  kernel.range(1000);
  kernel.decomposition3d([](Triangles<double> mesh) {
    Piece3d corners;
    for (const Triangle3<double>& face : mesh)
      corners.insert(corners.end(), face.begin(), face.end());
    if (volume_of(mesh) > 0.999 * volume_of(hull_of(corners))) return std::vector<Piece3d>{corners};
    return pieces_of(mesh);
  });
}

// The limit on faces becomes a limit on vertices that is rounded up, which allows 256 faces.
SEAMFUZZ_KERNEL(kernel, "hull3d-face-limit", float) {
  constexpr unsigned max_faces = 255;
  constexpr unsigned max_vertices = (max_faces + 1) / 2 + 2;
  kernel.range(1000);
  kernel
      .hull3d([](Points3<float> points) {
        return quickhull(Adaptive<float>{}, points, 2 * max_vertices - 4);
      })
      .max_faces(max_faces);
}

// The dot product of a plane test has 64 bits, but its cross product has 32.
SEAMFUZZ_KERNEL(kernel, "hull3d-narrow-cross", std::int32_t) {
  kernel.range(30000);
  kernel.hull3d([](Points3<std::int32_t> points) { return quickhull(NarrowCross{}, points); });
}

// Pieces are fanned into parts of at most 8 vertices. The loop ends one vertex early, so it loses a
// last part that is a triangle.
SEAMFUZZ_KERNEL(kernel, "decomposition-eight-vertices", float) {
  kernel.range(1000);
  kernel.decomposition([](Points<float> ring) {
    std::vector<std::vector<Point<float>>> parts;
    for (const std::vector<Point<float>>& piece : pieces_of(ring)) {
      std::size_t first = 1;
      do {
        parts.push_back({piece[0]});
        for (std::size_t i = first; i < std::min(first + 7, piece.size()); ++i)
          parts.back().push_back(piece[i]);
        first += 6;
      } while (first + 2 < piece.size());
    }
    return parts;
  });
}

// Over 32 points, those in a box within the extreme points are dropped. The box is safe with the
// extremes of all eight diagonal directions, but only four are used.
SEAMFUZZ_KERNEL(kernel, "hull3d-inner-box", double) {
  kernel.range(1000);
  kernel.hull3d([](Points3<double> points) {
    std::vector<Point3d> kept(points.begin(), points.end());
    if (kept.size() <= 32) return hull_of(kept);
    const std::array<Point3d, 4> ways{{{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}}};
    std::array<Point3d, 4> extremes{};
    for (std::size_t i = 0; i < 4; ++i) {
      extremes[i] = *std::max_element(points.begin(), points.end(), [&](Point3d p, Point3d q) {
        return dot3d(p, ways[i]) < dot3d(q, ways[i]);
      });
    }
    std::erase_if(kept, [&](Point3d p) {
      return std::equal(ways.begin(), ways.end(), extremes.begin(), [&](Point3d way, Point3d e) {
        return way.x * p.x < way.x * e.x && way.y * p.y < way.y * e.y && way.z * p.z < way.z * e.z;
      });
    });
    return hull_of(kept);
  });
}

// The winding is the sign of a shoelace sum in floats, taken about the origin.
SEAMFUZZ_KERNEL(kernel, "decomposition-shoelace-winding", float) {
  kernel.range(10000);
  kernel.decomposition([](Points<float> ring) {
    float area = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) area += Float{}.cross(ring[i], ring.after(i));
    return ear_clipping(GivenWinding{turn_of(area)}, ring);
  });
}

// Pieces with a volume under 1e-9 are dropped as debris, whatever the model's size.
SEAMFUZZ_KERNEL(kernel, "decomposition3d-debris", float) {
  kernel.range(100);
  kernel.decomposition3d([](Triangles<float> mesh) {
    std::vector<Piece3d> pieces = pieces_of(mesh);
    std::erase_if(pieces, [](const Piece3d& piece) { return volume_of(hull_of(piece)) < 1e-9; });
    return pieces;
  });
}

// The table of the faces round each vertex has room for 32, and throws beyond that.
SEAMFUZZ_KERNEL(kernel, "hull3d-valence-table", double) {
  kernel.range(1000);
  kernel.hull3d([](Points3<double> points) {
    struct Fan {
      std::array<std::size_t, 32> faces;
      std::size_t size;
    };
    std::vector<HullFace> faces = quickhull(Adaptive<double>{}, points);
    std::map<int, Fan> fans;
    for (std::size_t f = 0; f < faces.size(); ++f) {
      for (const int corner : faces[f]) fans[corner].faces.at(fans[corner].size++) = f;
    }
    return faces;
  });
}

// The faces are found on a copy of the points in floats.
SEAMFUZZ_KERNEL(kernel, "hull3d-float-copy", double) {
  kernel.range(100000);
  kernel.hull3d([](Points3<double> points) {
    std::vector<Point3f> copy;
    for (const auto& [x, y, z] : points)
      copy.push_back({static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)});
    return quickhull(Adaptive<float>{}, copy);
  });
}

// Triangles are paired into convex quads. A partner that is already taken is not skipped, so two
// quads may share it.
SEAMFUZZ_KERNEL(kernel, "decomposition-shared-partner", std::int32_t) {
  using P = Point<std::int32_t>;
  kernel.range(100000);
  kernel
      .decomposition([](Points<std::int32_t> ring) {
        const Adaptive<std::int32_t> exact;
        const auto triangles = ear_clipping(exact, ring);
        std::map<std::pair<P, P>, std::pair<std::size_t, P>> beside;
        for (std::size_t t = 0; t < triangles.size(); ++t) {
          const auto [a, b, c] = triangles[t];
          beside.insert({{{a, b}, {t, c}}, {{b, c}, {t, a}}, {{c, a}, {t, b}}});
        }
        std::vector<bool> is_taken(triangles.size());
        std::vector<std::vector<P>> pieces;
        for (std::size_t t = 0; t < triangles.size(); ++t) {
          if (is_taken[t]) continue;
          const auto [a, b, c] = triangles[t];
          pieces.push_back({a, b, c});
          const auto partner = beside.find({a, c});
          if (partner == beside.end()) continue;
          const auto [other, d] = partner->second;
          if (exact.orient(b, c, d) != Turn::left || exact.orient(d, a, b) != Turn::left) continue;
          pieces.back().push_back(d);
          is_taken[other] = true;
        }
        return pieces;
      })
      .partition();
}

}  // namespace seamfuzz::planted
