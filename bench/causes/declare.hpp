// Adds a function to a kernel with all its conventions declared, so that none is probed.
#pragma once

#include <seamfuzz/adapter.hpp>

namespace causes {

using seamfuzz::Boundary;
using seamfuzz::Declaration;

Declaration& add_orient(auto& kernel, auto f) {
  return kernel.orient(f).left_is_positive().ties_are_collinear();
}

Declaration& add_segments(auto& kernel, auto f) {
  return kernel.segments(f).boundary(Boundary::closed);
}

Declaration& add_intercept(auto& kernel, auto f) {
  return kernel.intercept(f).boundary(Boundary::closed);
}

Declaration& add_triangle(auto& kernel, auto f) {
  return kernel.point_in_triangle(f).boundary(Boundary::closed);
}

Declaration& add_polygon(auto& kernel, auto f) {
  return kernel.point_in_polygon(f).boundary(Boundary::half_open).even_odd_fill();
}

Declaration& add_area(auto& kernel, auto f) {
  return kernel.area(f).left_is_positive().plain_area();
}

Declaration& add_hull(auto& kernel, auto f) {
  return kernel.hull(f).counter_clockwise_hull().drops_collinear().first_once();
}

Declaration& add_incircle(auto& kernel, auto f) {
  return kernel.incircle(f).positive_for("inside").ties_are_collinear();
}

Declaration& add_orient3d(auto& kernel, auto f) {
  return kernel.orient3d(f).positive_for("above").ties_are_collinear();
}

}  // namespace causes
