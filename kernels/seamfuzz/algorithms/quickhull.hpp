// The convex hull in space, by Quickhull (Barber, Dobkin and Huhdanpaa, 1996).
#pragma once

#include <seamfuzz/algorithms/orient3d.hpp>
#include <seamfuzz/algorithms/vectors3d.hpp>
#include <seamfuzz/kernels/textbook.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <deque>
#include <limits>
#include <optional>
#include <vector>

namespace seamfuzz {

// Three indices of points, counter-clockwise as seen from outside.
using HullFace = std::array<int, 3>;

inline constexpr std::size_t no_face_limit = SIZE_MAX;

namespace quickhull_detail {

// Plain doubles choose which point comes next. They decide nothing else.
using Rough = Point3<double>;

template <class T>
Rough rough_step(const Point3<T>& from, const Point3<T>& to) {
  return combine(to, from,
                 [](T x, T y) { return static_cast<double>(x) - static_cast<double>(y); });
}

template <class T>
Rough rough_normal(const Point3<T>& a, const Point3<T>& b, const Point3<T>& c) {
  return cross3d(Double{}, rough_step(a, b), rough_step(a, c));
}

// The point with the greatest score, or the first that will do if that one will not.
template <class T, class Score, class WillDo>
const Point3<T>* best_of(Points3<T> points, Score score, WillDo will_do) {
  const Point3<T>* best = points.begin();
  double most = 0;
  for (const Point3<T>& p : points) {
    if (const double value = score(p); value > most) {
      most = value;
      best = &p;
    }
  }
  return will_do(*best) ? best : std::find_if(points.begin(), points.end(), will_do);
}

// Four points far apart, the last below the others. Empty if none is off their plane.
template <class K, class IsAbove>
std::optional<std::array<int, 4>> first_tetrahedron(const K& kernel,
                                                    Points3<typename K::Coordinate> points,
                                                    IsAbove is_above) {
  using P = Point3Of<K>;
  if (points.size() < 4) return std::nullopt;
  const P* a = std::min_element(points.begin(), points.end());
  const P* b = best_of(
      points, [&](const P& p) { return squared_length(rough_step(*a, p)); },
      [&](const P& p) { return p != *a; });
  if (b == points.end()) return std::nullopt;
  const P* c = best_of(
      points, [&](const P& p) { return squared_length(rough_normal(*a, *b, p)); },
      [&](const P& p) {
        const auto turns = [&](std::size_t axis) {
          return kernel.orient(seen_along(axis, *a), seen_along(axis, *b), seen_along(axis, p)) !=
                 Turn::collinear;
        };
        return turns(0) || turns(1) || turns(2);
      });
  if (c == points.end()) return std::nullopt;
  const Rough normal = rough_normal(*a, *b, *c);
  const P* d = best_of(
      points, [&](const P& p) { return std::abs(dot3d(normal, rough_step(*a, p))); },
      [&](const P& p) { return is_above(*a, *b, *c, p) || is_above(*a, *c, *b, p); });
  if (d == points.end()) return std::nullopt;
  if (is_above(*a, *b, *c, *d)) std::swap(b, c);
  const auto index = [&](const P* p) { return static_cast<int>(p - points.begin()); };
  return {{index(a), index(b), index(c), index(d)}};
}

// Side 3f + i of face f runs from its corner i to the next. Each side has a twin whatever is_above
// says, so wrong signs give a wrong hull, but no crash and no endless loop.
template <class T, class IsAbove>
class Growth {
 public:
  Growth(Points3<T> points, IsAbove is_above, std::size_t max_faces)
      : points_(points), is_above_(is_above), max_faces_(max_faces), next_(points.size()) {}

  std::vector<HullFace> from(const std::array<int, 4>& first) {
    const auto [a, b, c, d] = first;
    add_face({a, b, c}, {3, 6, 9});
    add_face({b, a, d}, {0, 11, 7});
    add_face({c, b, d}, {1, 5, 10});
    add_face({a, c, d}, {2, 8, 4});
    for (int p = 0; p < static_cast<int>(points_.size()); ++p) {
      if (p != a && p != b && p != c && p != d) hand_out(p);
    }
    queue_new_faces();
    // Each point adds two faces at most.
    while (!waiting_.empty() && faces_.size() - unused_.size() + 2 <= max_faces_) {
      const Waiting next = take_waiting();
      if (face(next.face).outside == next.point) add_point(next.point, next.face);
    }
    std::vector<HullFace> hull;
    hull.reserve(faces_.size() - unused_.size());
    for (const Face& item : faces_) {
      if (!item.is_gone) hull.push_back(item.corners);
    }
    return hull;
  }

 private:
  static constexpr int none = -1;

  struct Face {
    HullFace corners;
    std::array<int, 3> twins;
    int outside = none;  // a list through next_ of the points above it, the furthest first
    bool is_gone = false;
  };
  struct NewFace {
    int face;
    Triangle3<T> corners;
    Rough normal;
    double furthest;
  };
  struct Waiting {
    double distance;
    int face;
    int point;

    bool operator<(const Waiting& other) const { return distance < other.distance; }
  };

  Face& face(int f) { return faces_[static_cast<std::size_t>(f)]; }
  int& twin(int side) { return face(side / 3).twins[static_cast<std::size_t>(side % 3)]; }
  int start_of(int side) { return face(side / 3).corners[static_cast<std::size_t>(side % 3)]; }
  static int after(int side) { return side % 3 == 2 ? side - 2 : side + 1; }
  const Point3<T>& at(int p) const { return points_[static_cast<std::size_t>(p)]; }
  int& next(int p) { return next_[static_cast<std::size_t>(p)]; }

  int add_face(const HullFace& corners, const std::array<int, 3>& twins) {
    if (unused_.empty()) {
      unused_.push_back(static_cast<int>(faces_.size()));
      faces_.emplace_back();
    }
    const int f = unused_.back();
    unused_.pop_back();
    face(f) = {corners, twins};
    const Triangle3<T> p{at(corners[0]), at(corners[1]), at(corners[2])};
    new_faces_.push_back({f, p, rough_normal(p[0], p[1], p[2]), 0});
    return f;
  }

  // To the first new face that it is above. Otherwise it is inside.
  void hand_out(int p) {
    for (NewFace& item : new_faces_) {
      if (!is_above_(item.corners[0], item.corners[1], item.corners[2], at(p))) continue;
      const double height = dot3d(item.normal, rough_step(item.corners[0], at(p)));
      int& head = face(item.face).outside;
      const bool is_furthest = head == none || height > item.furthest;
      int& link = is_furthest ? head : next(head);
      next(p) = link;
      link = p;
      if (is_furthest) item.furthest = height;
      return;
    }
  }

  // Under a limit the furthest point of all comes first.
  void queue_new_faces() {
    for (const NewFace& item : new_faces_) {
      if (face(item.face).outside == none) continue;
      waiting_.push_back({0, item.face, face(item.face).outside});
      if (max_faces_ == no_face_limit) continue;
      const double distance = item.furthest / std::sqrt(squared_length(item.normal));
      waiting_.back().distance = std::isnan(distance) ? 0 : distance;
      std::push_heap(waiting_.begin(), waiting_.end());
    }
    new_faces_.clear();
  }

  Waiting take_waiting() {
    const Waiting first = waiting_.front();
    if (max_faces_ == no_face_limit) {
      waiting_.pop_front();
    } else {
      std::pop_heap(waiting_.begin(), waiting_.end());
      waiting_.pop_back();
    }
    return first;
  }

  void find_horizon(int apex, int seen) {
    face(seen).is_gone = true;
    gone_.assign(1, seen);
    for (std::size_t i = 0; i < gone_.size(); ++i) {
      for (const int side : face(gone_[i]).twins) {
        Face& other = face(side / 3);
        const HullFace& c = other.corners;
        if (other.is_gone || !is_above_(at(c[0]), at(c[1]), at(c[2]), at(apex))) continue;
        other.is_gone = true;
        gone_.push_back(side / 3);
      }
    }
    horizon_.clear();
    for (const int f : gone_) {
      for (int side = 3 * f; side < 3 * f + 3; ++side) {
        if (!face(twin(side) / 3).is_gone) horizon_.push_back(side);
      }
    }
  }

  void add_point(int apex, int seen) {
    find_horizon(apex, seen);
    for (const int side : horizon_) {
      const int kept = twin(side);
      const int base = 3 * add_face({start_of(side), start_of(after(side)), apex}, {kept, 0, 0});
      twin(kept) = twin(side) = base;
    }
    for (const int side : horizon_) {
      // Round its end, through faces that are gone, to the next side of the horizon.
      int following = after(side);
      while (face(twin(following) / 3).is_gone) following = after(twin(following));
      twin(twin(side) + 1) = twin(following) + 2;
      twin(twin(following) + 2) = twin(side) + 1;
    }
    for (const int f : gone_) {
      for (int p = face(f).outside, later = none; p != none; p = later) {
        later = next(p);
        if (p != apex) hand_out(p);
      }
      face(f).outside = none;
      unused_.push_back(f);
    }
    queue_new_faces();
  }

  Points3<T> points_;
  IsAbove is_above_;
  std::size_t max_faces_;
  std::vector<int> next_;
  std::vector<Face> faces_;
  std::vector<int> unused_;
  std::deque<Waiting> waiting_;
  std::vector<NewFace> new_faces_;
  std::vector<int> gone_;
  std::vector<int> horizon_;
};

template <class K, class IsAbove>
std::vector<HullFace> grow(const K& kernel, Points3<typename K::Coordinate> points,
                           std::size_t max_faces, IsAbove is_above) {
  const std::optional<std::array<int, 4>> first = first_tetrahedron(kernel, points, is_above);
  if (!first || max_faces < 4) return {};
  return Growth<typename K::Coordinate, IsAbove>(points, is_above, max_faces).from(*first);
}

}  // namespace quickhull_detail

// The triangles of the hull, or none if one plane holds all the points. Points within a face or an
// edge of the hull may be among their corners.
//
// With a limit it adds the furthest point for as long as there is room, and so gives the hull of
// some of the points.
//
// Right whenever the kernel is. Requires finite coordinates, and at most 300 million points.
template <SEAMFUZZ_TYPE(PolynomialKernel) K>
std::vector<HullFace> quickhull(const K& kernel, Points3<typename K::Coordinate> points,
                                std::size_t max_faces = no_face_limit) {
  using P = const Point3Of<K>&;
  return quickhull_detail::grow(kernel, points, max_faces, [&kernel](P a, P b, P c, P p) {
    return orient3d(kernel, a, b, c, p) == Sign::positive;
  });
}

// As engines have it: a point is above a face only if it is further than epsilon from its plane.
// Epsilon is 3 (|x| + |y| + |z|) machine epsilons, for the greatest coordinate on each axis.
//
// Flawed by design: points within epsilon of a face are lost, and faces may be dented.
template <SEAMFUZZ_TYPE(FloatingKernel) K>
std::vector<HullFace> quickhull_with_epsilon(const K& kernel,
                                             Points3<typename K::Coordinate> points,
                                             std::size_t max_faces = no_face_limit) {
  using N = typename K::Number;
  using P = const Point3Of<K>&;
  Point3<N> most{};
  for (P p : points)
    most = combine(most, vector3d<K>(p), [](N x, N y) { return std::max(x, std::abs(y)); });
  const N epsilon = 3 * std::numeric_limits<N>::epsilon() * (most.x + most.y + most.z);
  return quickhull_detail::grow(kernel, points, max_faces, [&](P a, P b, P c, P p) {
    const Point3<N> normal = normal3d(kernel, {a, b, c});
    return dot3d(normal, difference3d<K>(p, a)) >
           epsilon * std::hypot(normal.x, normal.y, normal.z);
  });
}

}  // namespace seamfuzz
