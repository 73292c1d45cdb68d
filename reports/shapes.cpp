#include "reports/shapes.hpp"

#include <fmt/format.h>

#include <numeric>

namespace seamfuzz::reports {
namespace {

Indices count_up(int first, int end) {
  Indices indices(static_cast<std::size_t>(std::max(0, end - first)));
  std::iota(indices.begin(), indices.end(), first);
  return indices;
}

}  // namespace

std::vector<Shape> shapes_of(const Finding& finding, const Example& example) {
  using enum Shape::Role;
  const std::string& op = finding.function.op;
  const int size = static_cast<int>(example.points.size());
  std::vector<Shape> shapes;
  if ((op == "segments" || op == "intercept") && size >= 4) {
    if (finding.scene == "flight" && example.parts.size() == 2) {
      return {{shot, example.parts[1]}, {wall, example.parts[0]}};
    }
    shapes = {{op == "segments" && example.parts.empty() ? wall : shot, {0, 1}}};
    if (example.parts.empty()) shapes.push_back({wall, {2, 3}});
    for (const Indices& part : example.parts) shapes.push_back({wall, part});
  } else if (op.starts_with("point-in-") || !example.parts.empty()) {
    shapes = {{query, {0}}};
    if (example.parts.empty()) shapes.push_back({face, count_up(1, size)});
    for (const Indices& part : example.parts) shapes.push_back({face, part});
  } else if (op == "orient" && size == 3) {
    shapes = {{shot, {0, 1}}, {query, {2}}};
  } else {
    shapes = {{op == "area" ? face : loose_points, count_up(0, size)}};
  }
  std::erase_if(shapes, [](const Shape& shape) { return shape.points.empty(); });
  return shapes;
}

std::string finding_wkt(const Finding& finding) {
  std::vector<std::string> geometries;
  for (const Shape& shape : shapes_of(finding, finding.smallest)) {
    std::vector<std::string> points;
    for (const int index : shape.points) {
      points.push_back(fmt::format(
          "{}", fmt::join(finding.smallest.points[static_cast<std::size_t>(index)], " ")));
    }
    if (shape.role == Shape::Role::face) {
      geometries.push_back(fmt::format("POLYGON (({}, {}))", fmt::join(points, ", "), points[0]));
    } else if (shape.role == Shape::Role::loose_points) {
      geometries.push_back(fmt::format("MULTIPOINT (({}))", fmt::join(points, "), (")));
    } else {
      geometries.push_back(fmt::format("{} ({})", points.size() == 1 ? "POINT" : "LINESTRING",
                                       fmt::join(points, ", ")));
    }
  }
  return fmt::format("GEOMETRYCOLLECTION ({})\n", fmt::join(geometries, ", "));
}

}  // namespace seamfuzz::reports
