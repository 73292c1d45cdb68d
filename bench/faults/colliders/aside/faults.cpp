// Faults that are set aside, to measure the search on ones that it was not tuned for.
#include "bench/faults/colliders/exact.hpp"

#include <bit>
#include <map>
#include <set>
#include <utility>

namespace seamfuzz::planted {

// The hull's vertices are numbered in one byte, which wraps after 256 of them.
SEAMFUZZ_KERNEL(kernel, "hull3d-byte-indices", float) {
  kernel.range(1000);
  kernel.hull3d([](Points3<float> points) {
    std::vector<HullFace> faces = quickhull(Adaptive<float>{}, points);
    std::map<int, std::uint8_t> numbers;
    std::vector<int> vertices;
    for (HullFace& face : faces) {
      for (int& corner : face) {
        if (numbers.emplace(corner, static_cast<std::uint8_t>(vertices.size())).second)
          vertices.push_back(corner);
        corner = vertices[numbers[corner]];
      }
    }
    return faces;
  });
}

// A quad is cut along its shorter diagonal, even if that lies outside it.
SEAMFUZZ_KERNEL(kernel, "decomposition-shorter-diagonal", double) {
  kernel.range(1000);
  kernel.decomposition([](Points<double> p) -> std::vector<std::vector<Point<double>>> {
    if (p.size() != 4) return pieces_of(p);
    if (squared_length(difference<Double>(p[0], p[2])) <
        squared_length(difference<Double>(p[1], p[3])))
      return {{p[0], p[1], p[2]}, {p[0], p[2], p[3]}};
    return {{p[0], p[1], p[3]}, {p[1], p[2], p[3]}};
  });
}

// Each connected shell is cut up alone, so a cavity is filled.
SEAMFUZZ_KERNEL(kernel, "decomposition3d-separate-shells", float) {
  kernel.range(1000);
  kernel.decomposition3d([](Triangles<float> mesh) {
    std::map<Point3f, Point3f> parents;
    const auto root_of = [&](Point3f p) {
      while (parents.try_emplace(p, p).first->second != p) p = parents[p] = parents[parents[p]];
      return p;
    };
    for (const Triangle3<float>& face : mesh) {
      const Point3f root = root_of(face[0]);
      for (const Point3f& p : face) parents[root_of(p)] = root;
    }
    std::map<Point3f, std::vector<Triangle3<float>>> shells;
    for (const Triangle3<float>& face : mesh) shells[root_of(face[0])].push_back(face);
    std::vector<Piece3d> pieces;
    for (const auto& [root, shell] : shells) {
      for (Piece3d& piece : pieces_of(Triangles<float>(shell))) pieces.push_back(std::move(piece));
    }
    return pieces;
  });
}

// Repeated points are found by a spatial hash of their bits, and equal hashes count as equal
// points.
SEAMFUZZ_KERNEL(kernel, "hull3d-hash-only", float) {
  kernel.range(1000);
  kernel.hull3d([](Points3<float> points) {
    std::set<std::uint32_t> seen;
    std::vector<Point3f> kept;
    for (const Point3f& p : points) {
      const auto [x, y, z] = std::bit_cast<std::array<std::uint32_t, 3>>(p);
      if (seen.insert((x * 73856093U) ^ (y * 19349663U) ^ (z * 83492791U)).second)
        kept.push_back(p);
    }
    return hull_of(kept);
  });
}

// Straight corners are removed in one pass. Both copies of a repeated vertex look straight, so its
// corner is lost.
SEAMFUZZ_KERNEL(kernel, "decomposition-repeated-corner", float) {
  kernel.range(1000);
  kernel.decomposition([](Points<float> ring) {
    std::vector<Point<float>> corners;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Point<float> before = ring[(i + ring.size() - 1) % ring.size()];
      if (Adaptive<float>{}.orient(before, ring[i], ring.after(i)) != Turn::collinear)
        corners.push_back(ring[i]);
    }
    return pieces_of(Points<float>(corners));
  });
}

// A piece with the same bounding box as an earlier one is dropped as a duplicate.
SEAMFUZZ_KERNEL(kernel, "decomposition3d-same-box", double) {
  kernel.range(1000);
  kernel.decomposition3d([](Triangles<double> mesh) {
    std::set<std::pair<Point3d, Point3d>> seen;
    std::vector<Piece3d> kept;
    for (Piece3d& piece : pieces_of(mesh)) {
      Point3d low = piece[0];
      Point3d high = low;
      for (const Point3d& p : piece) {
        low = combine(low, p, [](double x, double y) { return std::min(x, y); });
        high = combine(high, p, [](double x, double y) { return std::max(x, y); });
      }
      if (seen.emplace(low, high).second) kept.push_back(std::move(piece));
    }
    return kept;
  });
}

}  // namespace seamfuzz::planted
