// Cuts a closed mesh into convex pieces, along the planes of its own faces.
#pragma once

#include <seamfuzz/algorithms/vectors3d.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <limits>
#include <utility>
#include <vector>

namespace seamfuzz {
namespace cutting_detail {

// A kernel that divides finds a new vertex between two others. Any other keeps it as a fraction,
// and finds it where three planes meet, so that its digits do not grow from cut to cut.
template <SEAMFUZZ_TYPE(NumberKernel) K>
class Cutter {
  using N = typename K::Number;
  using Vector = Vector3Of<K>;

 public:
  using Pieces = std::vector<std::vector<Point3<double>>>;

  explicit Cutter(const K& kernel) : kernel_(kernel) {}

  Pieces cut(Triangles<typename K::Coordinate> mesh) {
    std::vector<Cell> cells(1);
    for (const TriangleOf<K>& face : mesh) cells[0].fragments.push_back(fragment_of(face));
    cells[0].corners = box_round(mesh);
    Pieces pieces;
    while (!cells.empty()) {
      const Cell cell = std::move(cells.back());
      cells.pop_back();
      auto [back, front] = halves_of(cell);
      // Behind a face is the inside, as far as the next one.
      if (!front.fragments.empty()) cells.push_back(std::move(front));
      if (!back.fragments.empty()) {
        cells.push_back(std::move(back));
      } else if (!back.corners.empty()) {
        std::transform(back.corners.begin(), back.corners.end(),
                       std::back_inserter(pieces.emplace_back()), rounded);
      }
    }
    return pieces;
  }

 private:
  struct Plane {
    Vector normal;
    N offset;
  };
  // It lies at top / bottom, on these planes. The bottom is positive, and the planes are sorted.
  struct Vertex {
    Vector top;
    N bottom;
    std::vector<std::size_t> planes;
  };
  // A convex polygon or solid. Two vertices that share two planes have an edge between them.
  using Convex = std::vector<Vertex>;
  struct Fragment {
    std::size_t plane;
    Convex corners;
  };
  struct Cell {
    Convex corners;
    std::vector<Fragment> fragments;  // of the faces within it
  };

  static Vector along(std::size_t axis) {
    return {N(axis == 0 ? 1 : 0), N(axis == 1 ? 1 : 0), N(axis == 2 ? 1 : 0)};
  }

  std::size_t add_plane(const Vector& normal, const Point3Of<K>& through) {
    planes_.push_back({normal, dot3d(normal, vector3d<K>(through))});
    return planes_.size() - 1;
  }

  Fragment fragment_of(const TriangleOf<K>& face) {
    const Vector normal = normal3d(kernel_, face);
    const std::size_t own = add_plane(normal, face[0]);
    const Vector across = along(normal.x == N{} ? (normal.y == N{} ? 2 : 1) : 0);
    Fragment fragment{own, {}};
    for (std::size_t i = 0; i < 3; ++i) {
      add_plane(cross3d(kernel_, difference3d<K>(face[(i + 1) % 3], face[i]), across), face[i]);
      fragment.corners.push_back(
          {vector3d<K>(face[i]), N(1), {own, own + (i == 2 ? 2 : 1), own + (i == 1 ? 2 : 3)}});
    }
    return fragment;
  }

  Convex box_round(Triangles<typename K::Coordinate> mesh) {
    std::array ends{mesh[0][0], mesh[0][0]};
    for (const TriangleOf<K>& face : mesh) {
      for (const Point3Of<K>& p : face) {
        ends = {combine(ends[0], p, [](auto x, auto y) { return std::min(x, y); }),
                combine(ends[1], p, [](auto x, auto y) { return std::max(x, y); })};
      }
    }
    const std::size_t first = planes_.size();
    for (std::size_t i = 0; i < 6; ++i) add_plane(along(i / 2), ends[i % 2]);
    Convex box;
    for (std::size_t i = 0; i < 8; ++i) {
      const std::size_t x = i % 2;
      const std::size_t y = i / 2 % 2;
      const std::size_t z = i / 4;
      box.push_back({vector3d<K>({ends[x].x, ends[y].y, ends[z].z}),
                     N(1),
                     {first + x, first + 2 + y, first + 4 + z}});
    }
    return box;
  }

  // Behind the plane of its first fragment, and before it.
  std::array<Cell, 2> halves_of(const Cell& cell) const {
    const std::size_t plane = cell.fragments.front().plane;
    std::array<Convex, 2> corners = split(cell.corners, plane);
    std::array<Cell, 2> halves{{{std::move(corners[0]), {}}, {std::move(corners[1]), {}}}};
    for (const Fragment& fragment : cell.fragments) {
      if (fragment.plane == plane) continue;
      corners = split(fragment.corners, plane);
      for (std::size_t i = 0; i < 2; ++i) {
        if (!corners[i].empty() && !halves[i].corners.empty())
          halves[i].fragments.push_back({fragment.plane, std::move(corners[i])});
      }
    }
    return halves;
  }

  // A half is empty unless some vertex is strictly on its side.
  std::array<Convex, 2> split(const Convex& whole, std::size_t plane) const {
    std::array<Convex, 2> halves;
    std::array<std::vector<N>, 2> heights;
    Convex on_plane;
    for (const Vertex& v : whole) {
      const N height = dot3d(planes_[plane].normal, v.top) - planes_[plane].offset * v.bottom;
      const Turn side =
          is_negligible(height, planes_[plane], v) ? Turn::collinear : turn_of(height);
      (side == Turn::collinear ? on_plane : halves[side == Turn::left]).push_back(v);
      if (side != Turn::collinear) heights[side == Turn::left].push_back(height);
    }
    std::vector<std::size_t> crossed;
    const bool is_cut = !halves[0].empty() && !halves[1].empty();
    for (std::size_t i = 0; i < halves[0].size(); ++i) {
      for (std::size_t j = 0; j < halves[1].size(); ++j) {
        const Vertex& from = halves[0][i];
        const Vertex& to = halves[1][j];
        std::vector<std::size_t> shared;
        std::set_intersection(from.planes.begin(), from.planes.end(), to.planes.begin(),
                              to.planes.end(), std::back_inserter(shared));
        // The cut crosses each face twice at most. Wrong signs could make it do so without end.
        const auto is_crossed = [&](std::size_t face) {
          return std::count(crossed.begin(), crossed.end(), face) >= 2;
        };
        if (shared.size() < 2 || std::any_of(shared.begin(), shared.end(), is_crossed)) continue;
        crossed.insert(crossed.end(), shared.begin(), shared.end());
        if constexpr (DividingKernel<K>) {
          const N t = heights[0][i] / (heights[0][i] - heights[1][j]);
          on_plane.push_back(
              {combine(from.top, to.top, [&](N x, N y) { return x + (y - x) * t; }), N(1), shared});
        } else {
          on_plane.push_back(meeting_of(shared, plane));
        }
      }
    }
    for (Vertex& v : on_plane) {
      if (is_cut) v.planes.insert(std::lower_bound(v.planes.begin(), v.planes.end(), plane), plane);
      for (Convex& half : halves) {
        if (!half.empty()) half.push_back(v);
      }
    }
    return halves;
  }

  // In floats, even a face's own corners are a little off its plane.
  static bool is_negligible(const N& height, const Plane& plane, const Vertex& v) {
    if constexpr (FloatingKernel<K>) {
      const auto sum = [](const Vector& p) {
        return std::abs(p.x) + std::abs(p.y) + std::abs(p.z);
      };
      return std::abs(height) <=
             8 * std::numeric_limits<N>::epsilon() * sum(plane.normal) * sum(v.top);
    } else {
      return false;
    }
  }

  // Cramer's rule.
  Vertex meeting_of(const std::vector<std::size_t>& edge, std::size_t plane) const {
    const std::array three{&planes_[edge[0]], &planes_[edge[1]], &planes_[plane]};
    Vertex v{{}, {}, edge};
    for (std::size_t i = 0; i < 3; ++i) {
      const Vector others =
          cross3d(kernel_, three[(i + 1) % 3]->normal, three[(i + 2) % 3]->normal);
      v.top =
          combine(v.top, others, [&](const N& x, const N& y) { return x + y * three[i]->offset; });
      if (i == 0) v.bottom = dot3d(three[0]->normal, others);
    }
    if (N{} < v.bottom) return v;
    return {{N{} - v.top.x, N{} - v.top.y, N{} - v.top.z}, N{} - v.bottom, edge};
  }

  static Point3<double> rounded(const Vertex& v) {
    if constexpr (DividingKernel<K>) {
      return {v.top.x, v.top.y, v.top.z};
    } else {
      return {ratio(v.top.x, v.bottom), ratio(v.top.y, v.bottom), ratio(v.top.z, v.bottom)};
    }
  }

  K kernel_;
  std::vector<Plane> planes_;
};

}  // namespace cutting_detail

// Each piece as its corners. A box round the mesh is cut by the plane of one face, and each half by
// a face that is within it, until none is left. The pieces do not overlap.
//
// Right whenever the kernel's numbers are, apart from the rounding of each corner to doubles.
// Requires a closed mesh that faces outward, does not touch itself and has no flat triangle, and a
// kernel of floats or one whose numbers do not overflow.
template <SEAMFUZZ_TYPE(NumberKernel) K>
std::vector<std::vector<Point3<double>>> cutting_planes(const K& kernel,
                                                        Triangles<typename K::Coordinate> mesh) {
  return cutting_detail::Cutter<K>(kernel).cut(mesh);
}

}  // namespace seamfuzz
