#include "fuzz/operations/operations.hpp"

#include <array>
#include <stdexcept>

namespace seamfuzz::fuzz {

// Each is defined in the file of its name, or in containment.cpp, face_shots.cpp or
// decomposition.cpp.
const Operation& orient_operation();
const Operation& segments_operation();
const Operation& intercept_operation();
const Operation& point_on_segment_operation();
const Operation& point_in_triangle_operation();
const Operation& point_in_polygon_operation();
const Operation& point_in_region_operation();
const Operation& area_operation();
const Operation& hull_operation();
const Operation& incircle_operation();
const Operation& orient3d_operation();
const Operation& insphere_operation();
const Operation& segment_triangle_operation();
const Operation& ray_triangle_operation();
const Operation& triangles_operation();
const Operation& point_in_mesh_operation();
const Operation& hull3d_operation();
const Operation& decomposition_operation();
const Operation& decomposition3d_operation();

const Operation& operation_for(const Signature& signature) {
  static const std::array operations{&orient_operation(),
                                     &segments_operation(),
                                     &intercept_operation(),
                                     &point_on_segment_operation(),
                                     &point_in_triangle_operation(),
                                     &point_in_polygon_operation(),
                                     &point_in_region_operation(),
                                     &area_operation(),
                                     &hull_operation(),
                                     &incircle_operation(),
                                     &orient3d_operation(),
                                     &insphere_operation(),
                                     &segment_triangle_operation(),
                                     &ray_triangle_operation(),
                                     &triangles_operation(),
                                     &point_in_mesh_operation(),
                                     &hull3d_operation(),
                                     &decomposition_operation(),
                                     &decomposition3d_operation()};
  for (const Operation* operation : operations) {
    if (&operation->signature == &signature) return *operation;
  }
  throw std::logic_error("there is no judge for " + std::string(signature.name));
}

}  // namespace seamfuzz::fuzz
