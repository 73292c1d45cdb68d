#include "level/ears.hpp"

#include <algorithm>
#include <stdexcept>

#include "oracle/oracle.hpp"

namespace seamfuzz::level {
namespace {

constexpr std::size_t max_inward_corners = 2000;

class Clipper {
 public:
  Clipper(const Map& map, std::span<const Id> ring) : links_(ring.size()) {
    const Point3d normal = map.area_vector(ring);
    const std::size_t axis = main_axis(normal);
    for (std::size_t i = 0; i < ring.size(); ++i) {
      Point2d& p = points_.emplace_back(without_axis(axis, map.position(ring[i])));
      if (normal.*axes3d[axis] < 0) p.x = -p.x;
      links_[i] = {(i + ring.size() - 1) % ring.size(), (i + 1) % ring.size()};
    }
    for (std::size_t i = 0; i < ring.size(); ++i) {
      if (!is_convex(i)) inward_.push_back(i);
    }
  }

  std::size_t inward_corners() const { return inward_.size(); }

  // After a round without an ear, any corner will do.
  std::array<std::size_t, 3> clip(std::size_t left) {
    for (std::size_t tries = 0; !is_stuck_ && !is_ear(tip_); tip_ = links_[tip_].second)
      is_stuck_ = ++tries > left;
    const auto [before, after] = links_[tip_];
    links_[before].second = after;
    links_[after].first = before;
    std::erase(inward_, tip_);
    return {before, std::exchange(tip_, after), after};
  }

 private:
  bool is_convex(std::size_t i) const {
    return oracle::orient(points_[links_[i].first], points_[i], points_[links_[i].second]) ==
           Turn::left;
  }

  bool is_ear(std::size_t i) const {
    const Point2d a = points_[links_[i].first];
    const Point2d b = points_[i];
    const Point2d c = points_[links_[i].second];
    return is_convex(i) && std::ranges::none_of(inward_, [&](std::size_t other) {
             const Point2d p = points_[other];
             return p != a && p != b && p != c && oracle::orient(c, a, p) != Turn::right &&
                    oracle::orient(a, b, p) != Turn::right &&
                    oracle::orient(b, c, p) != Turn::right;
           });
  }

  std::vector<Point2d> points_;
  std::vector<std::pair<std::size_t, std::size_t>> links_;  // the corners before and after each
  std::vector<std::size_t> inward_;                         // or straight
  std::size_t tip_ = 1;
  bool is_stuck_ = false;
};

}  // namespace

void add_as_triangles(Map& map, std::span<const Id> ring, Id owner) {
  if (ring.size() == 3) return map.add_face(ring, owner);
  Clipper clipper(map, ring);
  if (clipper.inward_corners() > max_inward_corners) {
    throw std::runtime_error(
        map.face_name(owner) +
        " has more than 2,000 corners that are not convex; export it as triangles");
  }
  for (std::size_t left = ring.size(); left > 2; --left) {
    const auto [a, b, c] = clipper.clip(left);
    map.add_face(std::array{ring[a], ring[b], ring[c]}, owner);
  }
}

}  // namespace seamfuzz::level
