#include "level/collisions.hpp"

#include "level/box_index.hpp"
#include "oracle/oracle.hpp"
#include "oracle/orient3d.hpp"
#include "oracle/surfaces.hpp"

namespace seamfuzz::level {
namespace {

// An exact depth takes as long as so many pairs that are plainly apart.
constexpr std::size_t cost_of_depth = 400;

using Shadow = std::array<Point2d, 3>;

Shadow shadow_of(const Triangle3d& face, std::size_t axis) {
  return {without_axis(axis, face[0]), without_axis(axis, face[1]), without_axis(axis, face[2])};
}

// Whether the line of one of its edges has all of the other on it or beyond it.
bool keeps_out(const Shadow& one, const Shadow& other) {
  const Turn inward = oracle::orient(one[0], one[1], one[2]);
  for (std::size_t i = 0; i < 3 && inward != Turn::collinear; ++i) {
    const Point2d a = one[i];
    const Point2d b = one[(i + 1) % 3];
    if (std::ranges::none_of(other, [&](Point2d p) {
          return p != a && p != b && oracle::orient(a, b, p) == inward;
        }))
      return true;
  }
  return false;
}

// The least and the greatest side of the face's plane that the other has a corner on.
std::pair<Sign, Sign> sides_of(const Triangle3d& face, const Triangle3d& other) {
  const auto side = [&](Point3d p) {
    return std::ranges::count(face, p) > 0
               ? Sign::zero
               : oracle::orient3d(std::array{face[0], face[1], face[2], p});
  };
  return std::minmax({side(other[0]), side(other[1]), side(other[2])});
}

// For faces in one plane: how far the other reaches in past the edge where that is least.
double least_reach_into(const Triangle3d& face, const Triangle3d& other) {
  double least = INFINITY;
  for (std::size_t i = 0; i < 3; ++i) {
    const Point3d inward = cross(normal_of(face), unit_vector(face[(i + 1) % 3] - face[i]));
    const auto depth = [&](Point3d p) { return dot(p - face[i], inward); };
    least = std::min(least, std::max({0.0, depth(other[0]), depth(other[1]), depth(other[2])}));
  }
  return least;
}

// The middle of the box that their boxes share.
Point3d common_middle(const Triangle3d& one, const Triangle3d& other) {
  return make_point<Point3d>([&](auto k) {
    const auto first = std::minmax({one[0].*k, one[1].*k, one[2].*k});
    const auto second = std::minmax({other[0].*k, other[1].*k, other[2].*k});
    return (std::max(first.first, second.first) + std::min(first.second, second.second)) / 2;
  });
}

}  // namespace

std::vector<Collision> find_collisions(const Map& solid, Allowance& allowance) {
  constexpr std::pair straddles{Sign::negative, Sign::positive};
  std::vector<Collision> found;
  BoxIndex index(solid);
  for (Id i = 0; i < solid.faces.size() && !allowance.is_spent(); ++i) {
    const Triangle3d one = solid.triangle(i);
    if (oracle::are_collinear(one[0], one[1], one[2])) continue;
    const std::size_t axis = main_axis(normal_of(one));
    const Shadow shadow = shadow_of(one, axis);
    for (const Id j : index.near(one)) {
      if (!allowance.spend(1) || j <= i) continue;
      const Triangle3d other = solid.triangle(j);
      if (keeps_out(shadow, shadow_of(other, axis)) || keeps_out(shadow_of(other, axis), shadow))
        continue;
      const std::pair sides = sides_of(one, other);
      if (sides == std::pair(Sign::zero, Sign::zero) &&
          !oracle::are_collinear(other[0], other[1], other[2])) {
        allowance.spend(cost_of_depth / 8);
        found.push_back({i, j, true,
                         std::min(least_reach_into(one, other), least_reach_into(other, one)),
                         common_middle(one, other)});
      } else if (sides == straddles && sides_of(other, one) == straddles &&
                 oracle::triangles_collide(one, other)) {
        allowance.spend(cost_of_depth);
        if (const double depth = oracle::triangles_depth(one, other); depth > 0)
          found.push_back({i, j, false, depth, common_middle(one, other)});
      }
    }
  }
  return found;
}

}  // namespace seamfuzz::level
