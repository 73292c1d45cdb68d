// Compares one call with CGAL.
#pragma once

#include <cstddef>

#include "bench/faults/plain/subject.hpp"

namespace seamfuzz::plain {

struct Operation {
  std::string_view name;
  std::size_t least_points;
  bool takes_more;
  bool (*agrees)(Type type, const Case& points, const Reply& reply);
};

// Throws std::runtime_error for an unknown operation.
const Operation& operation_of(const Subject& subject);

// Whether the subject answers as the oracle does, with the tolerances of a campaign for t and area.
// Requires the conventions that Offer declares.
bool is_right(const Subject& subject, const Operation& operation, const Case& points);

}  // namespace seamfuzz::plain
