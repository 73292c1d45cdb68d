// Everyday geometry formulas, with parameters that put known faults into them.
#pragma once

#include <seamfuzz/adapter.hpp>
#include <seamfuzz/algorithms/segments.hpp>
#include <seamfuzz/kernels/adaptive.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <type_traits>
#include <vector>

namespace causes {

using seamfuzz::Point;
using seamfuzz::Point3;
using seamfuzz::Points;

// Side tests: positive if c is left of the line from a to b.

inline constexpr auto cross = [](auto a, auto b, auto c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
};

inline constexpr auto expanded_cross = [](auto a, auto b, auto c) {
  return a.x * b.y - a.y * b.x + b.x * c.y - b.y * c.x + c.x * a.y - c.y * a.x;
};

inline constexpr auto exact_side = []<class T>(Point<T> a, Point<T> b, Point<T> c) {
  return static_cast<int>(seamfuzz::Adaptive<T>{}.orient(a, b, c));
};

// Zero where the two products agree to within `ratio` of their size.
constexpr auto relative_cross(double ratio) {
  return [=](auto a, auto b, auto c) {
    const double left = (b.x - a.x) * (c.y - a.y);
    const double right = (b.y - a.y) * (c.x - a.x);
    return std::abs(left - right) <= ratio * (std::abs(left) + std::abs(right)) ? 0 : left - right;
  };
}

// Zero where c is within `distance` of the line.
constexpr auto thick_line(double distance) {
  return [=](auto a, auto b, auto c) {
    const double value = cross(a, b, c);
    return std::abs(value) < distance * std::hypot(b.x - a.x, b.y - a.y) ? 0 : value;
  };
}

// Determinants of four points.

inline constexpr auto in_circle = [](auto a, auto b, auto c, auto d) {
  const auto lift = [&](auto p) { return (p.x - d.x) * (p.x - d.x) + (p.y - d.y) * (p.y - d.y); };
  return lift(a) * cross(d, b, c) + lift(b) * cross(d, c, a) + lift(c) * cross(d, a, b);
};

template <class T>
Point3<T> minus(Point3<T> a, Point3<T> b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}

template <class T>
T dot(Point3<T> u, Point3<T> v) {
  return u.x * v.x + u.y * v.y + u.z * v.z;
}

template <class T>
Point3<T> normal(Point3<T> a, Point3<T> b, Point3<T> c) {
  const Point3<T> u = minus(b, a);
  const Point3<T> v = minus(c, a);
  return {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
}

inline constexpr auto volume = [](auto a, auto b, auto c, auto d) {
  return dot(normal(a, b, c), minus(d, a));
};

// The plane is stored as a normal and an offset from the origin.
inline constexpr auto plane_offset = [](auto a, auto b, auto c, auto d) {
  const auto n = normal(a, b, c);
  return dot(n, d) - dot(n, a);
};

// Changes to a function of points.

template <class N, class T>
Point<N> cast(Point<T> p) {
  return {static_cast<N>(p.x), static_cast<N>(p.y)};
}

// Converts the coordinates to N first.
template <class N, class F>
constexpr auto in_type(F f) {
  return [=](auto... points) { return f(cast<N>(points)...); };
}

// Computes in unsigned arithmetic, which wraps as signed arithmetic does in practice.
template <class T, class F>
constexpr auto wrapping(F f) {
  return [=](auto... points) {
    return static_cast<T>(in_type<std::make_unsigned_t<T>>(f)(points...));
  };
}

// Zero where the value is under `tolerance`.
template <class F>
constexpr auto snapped(F f, double tolerance) {
  return [=](auto... points) {
    const double value = f(points...);
    return std::abs(value) < tolerance ? 0 : value;
  };
}

// Segments and shots.

inline constexpr auto exactly_meet = []<class T>(Point<T> a, Point<T> b, Point<T> c, Point<T> d) {
  return four_turns(seamfuzz::Adaptive<T>{}, a, b, c, d) != seamfuzz::Contact::disjoint;
};

// Each segment has the other's ends on different sides. It misses collinear overlaps.
template <class Side>
constexpr auto straddle(Side side) {
  return [=](auto a, auto b, auto c, auto d) {
    const auto sign = [](auto value) { return (value > 0) - (value < 0); };
    return sign(side(a, b, c)) != sign(side(a, b, d)) && sign(side(c, d, a)) != sign(side(c, d, b));
  };
}

// Where a shot first meets a wall that is parallel to it.
template <class T>
std::optional<T> along_wall(Point<T> from, Point<T> to, Point<T> a, Point<T> b) {
  if (!exactly_meet(from, to, a, b)) return std::nullopt;
  if (from == to) return T{0};
  const bool by_x = std::abs(to.x - from.x) >= std::abs(to.y - from.y);
  const auto fraction = [&](Point<T> p) {
    return by_x ? (p.x - from.x) / (to.x - from.x) : (p.y - from.y) / (to.y - from.y);
  };
  return std::clamp(std::min(fraction(a), fraction(b)), T{0}, T{1});
}

// Solves from + t * (to - from) = a + u * (b - a).
struct Shot {
  double least_denominator = 0;  // under this, there is no hit
  double max_t = 1;
  double wall_slack = 0;  // how far u may be outside [0, 1]
  bool handles_parallel = true;
  bool includes_start = true;
  bool uses_reciprocal = false;

  template <class T>
  std::optional<T> operator()(Point<T> from, Point<T> to, Point<T> a, Point<T> b) const {
    const Point<T> r{to.x - from.x, to.y - from.y};
    const Point<T> s{b.x - a.x, b.y - a.y};
    const Point<T> w{a.x - from.x, a.y - from.y};
    const T denominator = r.x * s.y - r.y * s.x;
    if (denominator == 0) return handles_parallel ? along_wall(from, to, a, b) : std::nullopt;
    if (std::abs(denominator) < least_denominator) return std::nullopt;
    const auto divide = [&](T n) {
      return uses_reciprocal ? n * (1 / denominator) : n / denominator;
    };
    const T t = divide(w.x * s.y - w.y * s.x);
    const T u = divide(w.x * r.y - w.y * r.x);
    const bool on_shot = (includes_start ? t >= 0 : t > 0) && t <= max_t;
    const bool on_wall = u >= -wall_slack && u <= 1 + wall_slack;
    return on_shot && on_wall ? std::optional(t) : std::nullopt;
  }
};

constexpr auto hits(Shot shot) {
  return [=](auto a, auto b, auto c, auto d) { return shot(a, b, c, d).has_value(); };
}

// Points in triangles.

// No two sides are opposed. A flat triangle holds its whole line.
template <class Side>
constexpr auto same_sides(Side side) {
  return [=](auto p, auto a, auto b, auto c) {
    const auto [least, most] = std::minmax({side(a, b, p), side(b, c, p), side(c, a, p)});
    return least >= 0 || most <= 0;
  };
}

// Right only for counter-clockwise triangles.
template <class Side>
constexpr auto left_of_all(Side side) {
  return [=](auto p, auto a, auto b, auto c) {
    return side(a, b, p) >= 0 && side(b, c, p) >= 0 && side(c, a, p) >= 0;
  };
}

struct Barycentric {
  bool includes_far_edge = true;

  template <class T>
  bool operator()(Point<T> p, Point<T> a, Point<T> b, Point<T> c) const {
    const T whole = cross(a, b, c);
    const T u = cross(a, p, c) / whole;
    const T v = cross(a, b, p) / whole;
    return u >= 0 && v >= 0 && (includes_far_edge ? u + v <= 1 : u + v < 1);
  }
};

// Points in polygons. An edge test says whether the ray to the right of p crosses the edge ab.

inline constexpr auto crosses_ray = [](auto p, auto a, auto b) {
  return (a.y > p.y) != (b.y > p.y) && p.x < (b.x - a.x) * (p.y - a.y) / (b.y - a.y) + a.x;
};

// Includes both ends of the edge, so a ray through a vertex counts twice.
template <class Side>
constexpr auto touches_ray(Side side) {
  return [=](auto p, auto a, auto b) {
    if (b.y < a.y) std::swap(a, b);
    return a.y != b.y && a.y <= p.y && p.y <= b.y && side(a, b, p) > 0;
  };
}

template <class EdgeTest>
constexpr auto even_odd(EdgeTest crosses) {
  return [=](auto p, auto ring) {
    bool inside = false;
    for (std::size_t i = 0; i < ring.size(); ++i) inside ^= crosses(p, ring[i], ring.after(i));
    return inside;
  };
}

// Areas.

template <class T>
T area_about(Point<T> pivot, Points<T> ring) {
  T sum = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) sum += cross(pivot, ring[i], ring.after(i));
  return sum / 2;
}

inline constexpr auto shoelace = [](auto ring) { return area_about({0, 0}, ring); };

// Hulls.

enum class Sort { by_x_then_y, by_x_only };

template <class Side>
constexpr auto chain_hull(Side side, Sort order = Sort::by_x_then_y) {
  return [=]<class T>(Points<T> points) {
    std::vector<Point<T>> sorted(points.begin(), points.end());
    std::stable_sort(sorted.begin(), sorted.end(), [&](Point<T> a, Point<T> b) {
      return order == Sort::by_x_only ? a.x < b.x : a < b;
    });
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    if (sorted.size() < 3) return sorted;
    std::vector<Point<T>> hull;
    for (int half = 0; half < 2; ++half) {
      const std::size_t base = hull.size();
      for (const Point<T> p : sorted) {
        while (hull.size() >= base + 2 && side(hull[hull.size() - 2], hull.back(), p) <= 0) {
          hull.pop_back();
        }
        hull.push_back(p);
      }
      hull.pop_back();
      std::reverse(sorted.begin(), sorted.end());
    }
    return hull;
  };
}

}  // namespace causes
