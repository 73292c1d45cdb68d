// A finding's smallest case as shapes, WKT, OBJ and SVG. The two figures need figures.css.
#pragma once

#include "results/results.hpp"

namespace seamfuzz::reports {

struct Figure {
  enum class Role { query, face, wall, shot, loose_points, model, piece, mark };

  Role role;
  Indices points;
  int colour = 0;  // of a piece
  std::vector<Indices> holes{};

  bool is_polygon() const {
    return role == Role::face || role == Role::model || role == Role::piece;
  }
};

std::vector<Figure> shapes_of(const Finding& finding, const Example& example);

// The smallest case as one GEOMETRYCOLLECTION, in numbers that read back exactly.
std::string finding_wkt(const Finding& finding);

// The same as a Wavefront OBJ, whose vertices are in the order of the case's points.
std::string finding_obj(const Finding& finding);

// The smallest case's points, with a ray's direction replaced by a point on the ray. For a
// collider, the points that it has made follow, and then its witnesses.
std::vector<Coordinates> positions_in(const Finding& finding);

// The points, by their names, with their faces, walls or ring. turning.js turns one that is in
// space.
std::string scene_svg(const Finding& finding);
// The same for any shapes in space, with a square round one of the points.
std::string sketch_svg(std::vector<Coordinates> positions, const std::vector<Figure>& shapes,
                       std::optional<int> squared, bool has_z_up);
// What its marks are, as sentences that each start with a space.
std::string scene_caption(const Finding& finding);

// The function's answers round the failure, with a legend. Requires that the finding has a map.
std::string map_svg(const Finding& finding);
// What one of its cells is.
std::string map_caption(const Finding& finding);

// Both figures under the finding's title, as a file that stands alone.
std::string finding_svg(const Finding& finding);

}  // namespace seamfuzz::reports
