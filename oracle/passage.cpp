#include "oracle/passage_of.hpp"

namespace seamfuzz::oracle {
namespace {

constexpr Roles given_roles{0, 1, 2, 3, 4};

Stretch shot_among(const Places& at, Roles roles, bool is_ray) {
  return {at[roles[0]], is_ray ? at[roles[1]] : at[roles[1]] - at[roles[0]], is_ray};
}
Corners face_among(const Places& at, Roles roles) {
  return {at[roles[2]], at[roles[3]], at[roles[4]]};
}

// The sign of the vector's first coordinate that is not zero.
template <class VectorOf>
int leading_sign(const Places& places, VectorOf vector_of) {
  int sign = 0;
  for (int axis = 0; axis < 3 && sign == 0; ++axis)
    sign = places.sign([&](auto at) { return vector_of(at)[axis]; });
  return sign;
}

double first_hit_among(const Places& places, bool is_ray) {
  const Stretch shot = shot_among(places, given_roles, is_ray);
  const Corners face = face_among(places, given_roles);
  const Vector3 normal = normal_to(face);
  if (const Number fall = normal * shot.step; !fall.is_zero())
    return nearest({CGAL::abs(normal * (shot.from - face[0])), CGAL::abs(fall)});
  if (squared_gap(shot.from, face).top.is_zero()) return 0;
  std::vector<Quotient> hits;
  for (std::size_t i = 0; i < 3; ++i) {
    const std::optional<Approach> closest = approach(shot, edge_of(face, i));
    if (closest && closest->squared_gap.top.is_zero()) hits.push_back(closest->t);
    if (squared_gap(face[i], shot).top.is_zero())
      hits.push_back({(face[i] - shot.from) * shot.step, shot.step.squared_length()});
  }
  return nearest(std::ranges::min(hits, is_less));
}

}  // namespace

Passage passage_of(const Places& places, Roles roles, bool is_ray) {
  const auto step = [&](auto at) { return is_ray ? at(roles[1]) : at(roles[1]) - at(roles[0]); };
  const auto normal = [&](auto at) {
    return CGAL::cross_product(at(roles[3]) - at(roles[2]), at(roles[4]) - at(roles[2]));
  };
  const auto side_of = [&](std::size_t point) {
    return places.sign([&](auto at) { return normal(at) * (at(point) - at(roles[2])); });
  };
  Passage result;
  const int start = side_of(roles[0]);
  result.facing = places.sign([&](auto at) { return normal(at) * step(at); });
  if (result.facing == 0) {
    result.is_degenerate = leading_sign(places, normal) == 0 || leading_sign(places, step) == 0;
    result.meets =
        start == 0 &&
        squared_gap(shot_among(places, roles, is_ray), face_among(places, roles)).top.is_zero();
    return result;
  }
  const int end = is_ray ? result.facing : side_of(roles[1]);
  if (start == end) return result;
  const auto moved = [&](int side) { return side != 0 ? side : leading_sign(places, normal); };
  bool crosses = moved(start) != moved(end);
  bool at_edge = false;
  for (std::size_t i = 0; i < 3; ++i) {
    const std::size_t a = roles[2 + i];
    const std::size_t b = roles[2 + (i + 1) % 3];
    const int side = places.sign([&](auto at) {
      return CGAL::determinant(step(at), at(a) - at(roles[0]), at(b) - at(roles[0]));
    });
    if (side == -result.facing) return result;
    if (side != 0) continue;
    at_edge = true;
    crosses &= result.facing == leading_sign(places, [&](auto at) {
                 return CGAL::cross_product(at(a) - at(b), step(at));
               });
  }
  return {true, false, result.facing, at_edge, start == 0, end == 0, crosses ? result.facing : 0};
}

Passage passage(const FaceShot& shot) {
  return passage_of(Places(shot.points), given_roles, shot.is_ray);
}
Passage passage(const Typed& points, bool is_ray) {
  return passage_of(Places(points), given_roles, is_ray);
}

double first_hit(const FaceShot& shot) { return first_hit_among(Places(shot.points), shot.is_ray); }
double first_hit(const Typed& points, bool is_ray) {
  return first_hit_among(Places(points), is_ray);
}

double passage_depth(const FaceShot& shot) {
  const Places places(shot.points);
  return root_up(
      squared_gap(shot_among(places, given_roles, shot.is_ray), face_among(places, given_roles)));
}

double distance_to_triangle(Point3d p, const Triangle3d& face) {
  return root_up(squared_gap(exact(p), Corners{exact(face[0]), exact(face[1]), exact(face[2])}));
}

double hit_error(const FaceShot& shot, double t) {
  const Places places(shot.points);
  const Stretch line = shot_among(places, given_roles, shot.is_ray);
  return root_up(
      squared_gap(line.from + line.step * Number(finite(t)), face_among(places, given_roles)));
}

double hit_error(const FaceShot& shot, Point3d hit) {
  const Places places(shot.points);
  return root_up(std::max(squared_gap(exact(hit), face_among(places, given_roles)),
                          squared_gap(exact(hit), shot_among(places, given_roles, shot.is_ray)),
                          is_less));
}

}  // namespace seamfuzz::oracle
