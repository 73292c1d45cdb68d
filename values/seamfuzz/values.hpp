// The value types that kernels, the oracle and adapters share. C++17, standard library only.
// y is up, and a left turn is positive.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace seamfuzz {

// A 16.16 fixed-point coordinate, whose value is raw / 65536.
struct Q16 {
  std::int32_t raw = 0;

  constexpr explicit operator double() const { return raw / 65536.0; }

  friend constexpr bool operator==(Q16 a, Q16 b) { return a.raw == b.raw; }
  friend constexpr bool operator!=(Q16 a, Q16 b) { return a.raw != b.raw; }
  friend constexpr bool operator<(Q16 a, Q16 b) { return a.raw < b.raw; }
  friend constexpr bool operator>(Q16 a, Q16 b) { return a.raw > b.raw; }
  friend constexpr bool operator<=(Q16 a, Q16 b) { return a.raw <= b.raw; }
  friend constexpr bool operator>=(Q16 a, Q16 b) { return a.raw >= b.raw; }
};

// Points are ordered by x, then y.
template <class T>
struct Point {
  T x;
  T y;

  friend constexpr bool operator==(const Point& a, const Point& b) {
    return a.x == b.x && a.y == b.y;
  }
  friend constexpr bool operator!=(const Point& a, const Point& b) { return !(a == b); }
  friend constexpr bool operator<(const Point& a, const Point& b) {
    return a.x < b.x || (a.x == b.x && a.y < b.y);
  }
};

template <class T>
struct Point3 {
  T x;
  T y;
  T z;

  friend constexpr bool operator==(const Point3& a, const Point3& b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
  }
  friend constexpr bool operator!=(const Point3& a, const Point3& b) { return !(a == b); }
  friend constexpr bool operator<(const Point3& a, const Point3& b) {
    return a.x < b.x || (a.x == b.x && Point<T>{a.y, a.z} < Point<T>{b.y, b.z});
  }
};

// A view of consecutive points. As a ring, it does not repeat its first point.
template <class T>
class Points {
 public:
  constexpr Points(const Point<T>* first, std::size_t size) : first_(first), size_(size) {}
  template <class Container>
  constexpr Points(const Container& points) : Points(points.data(), points.size()) {}

  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const Point<T>* data() const { return first_; }
  constexpr const Point<T>* begin() const { return first_; }
  constexpr const Point<T>* end() const { return first_ + size_; }
  constexpr const Point<T>& operator[](std::size_t i) const { return first_[i]; }

  // The point that follows point i round the ring.
  constexpr const Point<T>& after(std::size_t i) const { return first_[i + 1 < size_ ? i + 1 : 0]; }
  // All but the first n points.
  constexpr Points from(std::size_t n) const { return {first_ + n, size_ - n}; }

 private:
  const Point<T>* first_;
  std::size_t size_;
};

template <class T>
using Triangle3 = std::array<Point3<T>, 3>;

// A view of consecutive items.
template <class Item>
class View {
 public:
  constexpr View(const Item* first, std::size_t size) : first_(first), size_(size) {}
  template <class Container>
  constexpr View(const Container& items) : View(items.data(), items.size()) {}

  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const Item* data() const { return first_; }
  constexpr const Item* begin() const { return first_; }
  constexpr const Item* end() const { return first_ + size_; }
  constexpr const Item& operator[](std::size_t i) const { return first_[i]; }

 private:
  const Item* first_;
  std::size_t size_;
};

template <class T>
using Points3 = View<Point3<T>>;

// Each is counter-clockwise as seen from outside.
template <class T>
using Triangles = View<Triangle3<T>>;

template <class T>
struct RegionRing : Points<T> {
  bool is_hole;
};

// The rings of one polygon or several. Each outline is followed by its holes, which wind the other
// way, so the even-odd and the non-zero rule agree.
template <class T>
class RegionRings : public View<RegionRing<T>> {
 public:
  using View<RegionRing<T>>::View;

  // Each has an outline, and then its holes.
  std::vector<RegionRings> polygons() const {
    std::vector<RegionRings> all;
    for (std::size_t first = 0, end = 1; first < this->size(); first = end++) {
      while (end < this->size() && (*this)[end].is_hole) ++end;
      all.emplace_back(this->data() + first, end - first);
    }
    return all;
  }
};

enum class Turn { right = -1, collinear = 0, left = 1 };

constexpr Turn opposite(Turn turn) { return static_cast<Turn>(-static_cast<int>(turn)); }

enum class Sign { negative = -1, zero = 0, positive = 1 };

// How two closed segments meet.
enum class Contact {
  disjoint,
  cross,    // one shared point, inside both
  touch,    // one shared point, which is an end of at least one
  overlap,  // more than one shared point
};

enum class Location { outside, inside, boundary };

}  // namespace seamfuzz
