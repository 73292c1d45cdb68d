// Points whose dimension, 2 or 3, is known only at run time.
#pragma once

#include <cassert>
#include <numeric>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "values/vectors.hpp"

namespace seamfuzz {

class PointSpan {
 public:
  PointSpan(std::span<const double> coordinates, std::size_t size, std::size_t dimension)
      : coordinates_(coordinates), size_(size), dimension_(dimension) {}
  template <DoublePoint P>
  PointSpan(const std::vector<P>& points)
      : PointSpan({reinterpret_cast<const double*>(points.data()),
                   points.size() * sizeof(P) / sizeof(double)},
                  points.size(), sizeof(P) / sizeof(double)) {}

  std::size_t dimension() const { return dimension_; }
  std::size_t size() const { return size_; }
  std::span<const double> coordinates() const { return coordinates_; }
  std::span<const double> operator[](std::size_t i) const {
    return coordinates_.subspan(i * dimension_, dimension_);
  }

  Point3d in_space(std::size_t i) const {
    const std::span<const double> p = (*this)[i];
    return {p[0], p[1], dimension_ == 3 ? p[2] : 0};
  }

  // The least and the greatest coordinate on one axis. Requires a point.
  std::pair<double, double> extent(std::size_t axis) const {
    std::pair ends(coordinates_[axis], coordinates_[axis]);
    for (std::size_t i = axis; i < coordinates_.size(); i += dimension_)
      ends = {std::min(ends.first, coordinates_[i]), std::max(coordinates_[i], ends.second)};
    return ends;
  }
  // The greatest extent on any axis.
  double width() const {
    double most = 0;
    for (std::size_t axis = 0; axis < dimension_; ++axis)
      most = std::max(most, extent(axis).second - extent(axis).first);
    return most;
  }
  // The largest magnitude of a coordinate.
  double reach() const {
    return std::accumulate(coordinates_.begin(), coordinates_.end(), 0.0,
                           [](double most, double x) { return std::max(most, std::abs(x)); });
  }

  // These require that dimension.
  template <DoublePoint P>
  std::span<const P> as() const {
    assert(sizeof(P) == dimension_ * sizeof(double));
    return {reinterpret_cast<const P*>(coordinates_.data()), size_};
  }
  Points2d xy() const { return as<Point2d>(); }
  Points3d xyz() const { return as<Point3d>(); }

  // As results store them.
  std::vector<std::vector<double>> rows() const {
    std::vector<std::vector<double>> all(size_);
    for (std::size_t i = 0; i < size_; ++i) all[i].assign((*this)[i].begin(), (*this)[i].end());
    return all;
  }

 private:
  std::span<const double> coordinates_;
  std::size_t size_;
  std::size_t dimension_;
};

// Each three of the points in turn.
inline Triangles<double> as_triangles(Points3d points) {
  return {reinterpret_cast<const Triangle3d*>(points.data()), points.size() / 3};
}

inline PointSpan as_points(Triangles<double> faces) {
  return {{reinterpret_cast<const double*>(faces.data()), 9 * faces.size()}, 3 * faces.size(), 3};
}
inline Points3d corners_in(Triangles<double> faces) { return as_points(faces).xyz(); }

class PointList {
 public:
  PointList(std::initializer_list<Point2d> points = {}) : points_(std::vector(points)) {}
  template <DoublePoint P>
  PointList(std::vector<P> points) : points_(std::move(points)) {}
  explicit PointList(PointSpan points) {
    std::ranges::copy(points.coordinates(), reset(points.dimension(), points.size()).begin());
  }

  // Calls f with the vector of points, whichever their dimension.
  template <class F>
  decltype(auto) visit(F f) {
    return std::visit(f, points_);
  }
  operator PointSpan() const { return points_.index() == 0 ? PointSpan(xy()) : PointSpan(xyz()); }

  std::size_t dimension() const { return 2 + points_.index(); }
  std::size_t size() const { return PointSpan(*this).size(); }
  std::span<const double> coordinates() const { return PointSpan(*this).coordinates(); }
  std::span<double> coordinates() {
    return {const_cast<double*>(std::as_const(*this).coordinates().data()), size() * dimension()};
  }
  double& at(std::size_t point, std::size_t axis) {
    return coordinates()[point * dimension() + axis];
  }
  double at(std::size_t point, std::size_t axis) const { return PointSpan(*this)[point][axis]; }

  // These throw for another dimension.
  std::vector<Point2d>& xy() { return std::get<0>(points_); }
  const std::vector<Point2d>& xy() const { return std::get<0>(points_); }
  std::vector<Point3d>& xyz() { return std::get<1>(points_); }
  const std::vector<Point3d>& xyz() const { return std::get<1>(points_); }

  // Makes it that many points, and gives their coordinates. Those that were there stay, unless the
  // dimension changes.
  std::span<double> reset(std::size_t new_dimension, std::size_t new_size) {
    if (new_dimension != dimension())
      *this = new_dimension == 2 ? PointList() : std::vector<Point3d>();
    visit([&](auto& points) { points.resize(new_size); });
    return coordinates();
  }
  void erase(std::ptrdiff_t index) {
    visit([&](auto& points) { points.erase(points.begin() + index); });
  }

  bool operator==(const PointList&) const = default;

 private:
  std::variant<std::vector<Point2d>, std::vector<Point3d>> points_;
};

}  // namespace seamfuzz
