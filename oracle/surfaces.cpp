#include "oracle/surfaces.hpp"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Intersections_3/Segment_3_Triangle_3.h>
#include <CGAL/Intersections_3/Triangle_3_Triangle_3.h>

#include "oracle/orient3d.hpp"
#include "oracle/passage_of.hpp"
#include "values/point_list.hpp"

namespace seamfuzz::oracle {
namespace {

CGAL::Epick::Point_3 vertex_at(Point3d p) { return {finite(p.x), finite(p.y), finite(p.z)}; }
CGAL::Epick::Triangle_3 triangle_at(const Triangle3d& face) {
  return {vertex_at(face[0]), vertex_at(face[1]), vertex_at(face[2])};
}
Corners corners_at(const Triangle3d& face) {
  return {exact(face[0]), exact(face[1]), exact(face[2])};
}

bool has_meeting_edge(const Places& six) {
  for (std::size_t i = 0; i < 3; ++i) {
    const std::size_t j = (i + 1) % 3;
    if (passage_of(six, {i, j, 3, 4, 5}, false).meets ||
        passage_of(six, {3 + i, 3 + j, 0, 1, 2}, false).meets)
      return true;
  }
  return false;
}

// The least overlap of their shadows on a normal, or on the cross product of an edge of each.
Quotient squared_overlap(const Corners& one, const Corners& other) {
  std::optional<Quotient> least;
  const auto offer = [&](const Vector3& axis) {
    if (axis == CGAL::NULL_VECTOR || (least && least->top.is_zero())) return;
    const auto shadow = [&](const Corners& face) {
      return std::minmax({face[0] * axis, face[1] * axis, face[2] * axis});
    };
    const auto a = shadow(one);
    const auto b = shadow(other);
    const Number overlap = std::min(a.second - b.first, b.second - a.first);
    const Quotient squared{overlap * overlap, axis.squared_length()};
    least = std::min(least.value_or(squared), squared, is_less);
  };
  offer(normal_to(one));
  offer(normal_to(other));
  for (std::size_t i = 0; i < 9; ++i)
    offer(CGAL::cross_product(edge_of(one, i / 3).step, edge_of(other, i % 3).step));
  return least.value_or(Quotient{Number(0)});
}

// Adds the crossing of a ray from place 0 with the triangle at `first`. False if it starts on it.
bool add_crossing(const Places& places, std::size_t direction, std::size_t first, int& winding) {
  const Passage ray = passage_of(places, {0, direction, first, first + 1, first + 2}, true);
  winding += ray.crossing;
  if (!ray.meets || ray.facing != 0) return !ray.at_start;
  return !passage_of(places, {0, 0, first, first + 1, first + 2}, false).meets;
}

// The least and the greatest of each coordinate.
std::pair<Point3d, Point3d> box_round(const Triangle3d& face) {
  return {make_point<Point3d>([&](auto k) {
            return std::min({face[0].*k, face[1].*k, face[2].*k});
          }),
          make_point<Point3d>([&](auto k) {
            return std::max({face[0].*k, face[1].*k, face[2].*k});
          })};
}

Number six_volumes(const Places& corners) {
  Number sum(0);
  const Vector3 origin = corners.size() > 0 ? corners[0] : CGAL::NULL_VECTOR;
  for (std::size_t i = 3; i + 2 < corners.size(); i += 3)
    sum += CGAL::determinant(corners[i] - origin, corners[i + 1] - origin, corners[i + 2] - origin);
  return sum;
}

}  // namespace

bool triangles_meet(const Triangle3d& one, const Triangle3d& other) {
  if (!are_collinear(one[0], one[1], one[2]) && !are_collinear(other[0], other[1], other[2]))
    return CGAL::do_intersect(triangle_at(one), triangle_at(other));
  const std::array six{one[0], one[1], one[2], other[0], other[1], other[2]};
  return has_meeting_edge(Places(six));
}

bool triangles_meet(const Typed& points) { return has_meeting_edge(Places(points)); }

double triangles_depth(const Triangle3d& one, const Triangle3d& other) {
  const std::array faces{corners_at(one), corners_at(other)};
  if (triangles_meet(one, other)) return root_up(squared_overlap(faces[0], faces[1]));
  std::vector<Quotient> gaps;
  for (std::size_t i = 0; i < 9; ++i) {
    if (i < 6) gaps.push_back(squared_gap(faces[i / 3][i % 3], faces[1 - i / 3]));
    if (const auto closest = approach(edge_of(faces[0], i / 3), edge_of(faces[1], i % 3)))
      gaps.push_back(closest->squared_gap);
  }
  return root_up(std::ranges::min(gaps, is_less));
}

bool triangles_collide(const Triangle3d& one, const Triangle3d& other) {
  // The shared corners come first.
  std::array faces{one, other};
  std::size_t shared = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    auto* const twin = std::ranges::find(faces[1], faces[0][i]);
    if (twin == faces[1].end()) continue;
    std::swap(faces[0][i], faces[0][shared]);
    std::swap(*twin, faces[1][shared++]);
  }
  const auto at = [&](std::size_t face, std::size_t i) { return vertex_at(faces[face][i]); };
  if (shared == 2) {
    return CGAL::coplanar(at(0, 0), at(0, 1), at(0, 2), at(1, 2)) &&
           CGAL::coplanar_orientation(at(0, 0), at(0, 1), at(0, 2), at(1, 2)) == CGAL::POSITIVE;
  }
  const auto far_edge_meets = [&](std::size_t face) {
    return CGAL::do_intersect(CGAL::Epick::Segment_3(at(face, 1), at(face, 2)),
                              triangle_at(faces[1 - face]));
  };
  if (shared == 1) return far_edge_meets(0) || far_edge_meets(1);
  return shared == 3 || CGAL::do_intersect(triangle_at(one), triangle_at(other));
}

std::optional<int> mesh_winding(Point3d p, Triangles<double> mesh) {
  int winding = 0;
  for (const Triangle3d& face : mesh) {
    const auto [low, high] = box_round(face);
    if (p.x < low.x || p.x > high.x || p.y < low.y || p.y > high.y || p.z > high.z) continue;
    const std::array<Point3d, 5> points{p, {0, 0, 1}, face[0], face[1], face[2]};
    if (!add_crossing(Places(points), 1, 2, winding)) return std::nullopt;
  }
  return winding;
}

std::optional<int> mesh_winding(const Typed& points) {
  Places places(points);
  const std::size_t size = places.size();
  places.add_typed(exact(Point3d{0, 0, 1}));
  int winding = 0;
  for (std::size_t first = 1; first + 2 < size; first += 3) {
    if (!add_crossing(places, size, first, winding)) return std::nullopt;
  }
  return winding;
}

std::vector<Edge3d> without_pairs(std::vector<Edge3d> edges) {
  const auto key = [](const Edge3d& edge) { return std::minmax(edge.first, edge.second); };
  std::ranges::sort(edges, std::less(), key);
  std::vector<Edge3d> left;
  for (const Edge3d& edge : edges) {
    if (!left.empty() && left.back() == Edge3d{edge.second, edge.first}) {
      left.pop_back();
    } else if (edge.first != edge.second) {
      left.push_back(edge);
    }
  }
  return left;
}

std::vector<Edge3d> unmatched_sides(Triangles<double> faces) {
  std::vector<Edge3d> edges;
  edges.reserve(3 * faces.size());
  for (const Triangle3d& face : faces)
    edges.insert(edges.end(), {{face[0], face[1]}, {face[1], face[2]}, {face[2], face[0]}});
  return without_pairs(std::move(edges));
}

// The nearest boxes come first, so that most faces need no exact arithmetic.
double distance_to_mesh(Point3d p, Triangles<double> mesh) {
  std::vector<std::pair<double, const Triangle3d*>> by_box;
  for (const Triangle3d& face : mesh) {
    const std::pair box = box_round(face);
    by_box.emplace_back(reach(make_point<Point3d>([&](auto k) {
                          return p.*k - std::clamp(p.*k, box.first.*k, box.second.*k);
                        })),
                        &face);
  }
  std::ranges::sort(by_box);
  double least = INFINITY;
  for (const auto& [bound, face] : by_box) {
    if (bound > least || least == 0) break;
    least = std::min(least, distance_to_triangle(p, *face));
  }
  return least;
}

Sign volume_sign(Triangles<double> mesh) {
  const Places places(corners_in(mesh));
  return static_cast<Sign>(places.sign([&](auto at) {
    const auto origin = at(0);
    auto sum = origin * (origin - origin);
    for (std::size_t i = 3; i < 3 * mesh.size(); i += 3)
      sum = sum + CGAL::determinant(at(i) - origin, at(i + 1) - origin, at(i + 2) - origin);
    return sum;
  }));
}

Point3d exact_normal(const Triangle3d& face) {
  const Vector3 normal = normal_to(corners_at(face));
  const std::array parts{estimate(normal.x()), estimate(normal.y()), estimate(normal.z())};
  const long double size = std::hypot(parts[0], parts[1], parts[2]);
  const auto* next = parts.begin();
  return make_point<Point3d>(
      [&](auto) { return size > 0 ? static_cast<double>(*next++ / size) : 0; });
}

double volume(Triangles<double> mesh) {
  return nearest({six_volumes(Places(corners_in(mesh))), Number(6)});
}

double volume(const Typed& points) {
  const Number scale = points.coordinates().scale;
  return nearest({six_volumes(Places(points)), Number(6) * scale * scale * scale});
}

long double rough_area(Triangles<double> mesh) {
  long double sum = 0;
  for (const Triangle3d& face : mesh) {
    const auto at = [&](std::size_t i, std::size_t k) {
      return 0.0L + face[i].*axes3d[k % 3] - face[0].*axes3d[k % 3];
    };
    long double squared = 0;
    for (std::size_t k = 0; k < 3; ++k) {
      const long double part = at(1, k) * at(2, k + 1) - at(1, k + 1) * at(2, k);
      squared += part * part;
    }
    sum += std::sqrt(squared) / 2;
  }
  return sum;
}

double volume_gap(Triangles<double> one, Triangles<double> other) {
  const Number gap = six_volumes(Places(corners_in(one))) - six_volumes(Places(corners_in(other)));
  if (gap.is_zero()) return 0;
  const long double area = rough_area(one) + rough_area(other);
  const double size = area > 0 ? rounded_up(std::abs(estimate(gap)) / 6 / area) : 0x1p-1074;
  return gap.sign() == CGAL::POSITIVE ? size : -size;
}

bool touches_itself(Triangles<double> mesh) {
  std::vector<std::pair<std::pair<Point3d, Point3d>, const Triangle3d*>> by_x;
  for (const Triangle3d& face : mesh) by_x.emplace_back(box_round(face), &face);
  std::sort(by_x.begin(), by_x.end());
  for (auto one = by_x.begin(); one != by_x.end(); ++one) {
    const auto [low, high] = one->first;
    for (auto other = one + 1; other != by_x.end() && other->first.first.x <= high.x; ++other) {
      const auto [from, to] = other->first;
      if (from.y <= high.y && low.y <= to.y && from.z <= high.z && low.z <= to.z &&
          triangles_collide(*one->second, *other->second))
        return true;
    }
  }
  return false;
}

}  // namespace seamfuzz::oracle
