#include "fuzz/operations/operation.hpp"

#include <array>

namespace seamfuzz::fuzz {

// Each is defined in the file of its name.
const Operation& orient_operation();
const Operation& segments_operation();
const Operation& intercept_operation();
const Operation& point_in_triangle_operation();
const Operation& point_in_polygon_operation();
const Operation& area_operation();
const Operation& hull_operation();

std::span<const Operation* const> all_operations() {
  static const std::array operations{&orient_operation(),
                                     &segments_operation(),
                                     &intercept_operation(),
                                     &point_in_triangle_operation(),
                                     &point_in_polygon_operation(),
                                     &area_operation(),
                                     &hull_operation()};
  return operations;
}

const Operation* find_operation(std::string_view name) {
  for (const Operation* operation : all_operations()) {
    if (operation->name() == name) return operation;
  }
  return nullptr;
}

}  // namespace seamfuzz::fuzz
