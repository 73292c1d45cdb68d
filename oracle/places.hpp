// A few points in space, for exact signs and distances. Private to the oracle.
#pragma once

#include <CGAL/Interval_nt.h>
#include <CGAL/Simple_cartesian.h>

#include "oracle/mpzf_geometry.hpp"

namespace seamfuzz::oracle {

using Vector3 = CGAL::Simple_cartesian<Number>::Vector_3;

inline Vector3 exact(Point3d p) {
  return {Number(finite(p.x)), Number(finite(p.y)), Number(finite(p.z))};
}

inline bool is_less(const Quotient& a, const Quotient& b) {
  return a.top * b.bottom < b.top * a.bottom;
}

// Doubles, which must outlive it, or numbers as they were typed.
class Places {
 public:
  explicit Places(Points3d points) : doubles_(points) {}
  explicit Places(const Typed& points) : typed_(points.coordinates().all) {}

  std::size_t size() const { return doubles_.size() + typed_.size() / 3; }
  Vector3 operator[](std::size_t i) const {
    if (typed_.empty()) return exact(doubles_[i]);
    return {typed_[3 * i], typed_[3 * i + 1], typed_[3 * i + 2]};
  }

  void add_typed(const Vector3& p) { typed_.insert(typed_.end(), {p.x(), p.y(), p.z()}); }

  // The sign of polynomial(at), where at(i) is point i as one of CGAL's vectors. As in CGAL's own
  // predicates, intervals are tried first.
  template <class Polynomial>
  int sign(Polynomial polynomial) const {
    if (typed_.empty()) {
      const CGAL::Protect_FPU_rounding<true> upward;
      const auto rough = CGAL::sign(polynomial([&](std::size_t i) {
        const Point3d p = doubles_[i];
        return CGAL::Simple_cartesian<CGAL::Interval_nt_advanced>::Vector_3(
            finite(p.x), finite(p.y), finite(p.z));
      }));
      if (CGAL::is_certain(rough)) return static_cast<int>(CGAL::get_certain(rough));
    }
    return static_cast<int>(polynomial([&](std::size_t i) { return (*this)[i]; }).sign());
  }

 private:
  Points3d doubles_;
  std::vector<Number> typed_;
};

}  // namespace seamfuzz::oracle
