// Each builds the triangles of a hull, and gives the points that are their corners.
#pragma once

#include <string>
#include <vector>

#include "values/vectors.hpp"

namespace seamfuzz::bench {

std::vector<Point3d> hull_by_cgal(const std::vector<Point3d>& points);
std::vector<Point3d> hull_by_qhull(const std::vector<Point3d>& points, std::string options);

}  // namespace seamfuzz::bench
