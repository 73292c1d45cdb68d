// How well convex pieces cover a shape. A piece counts as the hull of its points, and a flat one
// covers nothing. Each witness is decided exactly, and has its exact depth.
#pragma once

#include <optional>
#include <vector>

#include "oracle/witness.hpp"
#include "values/parts.hpp"

namespace seamfuzz::oracle {

// Each list has the deepest first. A search finds them, so the true depths may be greater.
struct Cover {
  std::vector<Witness> uncovered;  // in the shape and in no piece, by the distance to the nearest
  std::vector<Witness> overshoot;  // in a piece and not in the shape, by the distance to the shape
  std::vector<Witness> overlap;    // inside two pieces, by the lesser distance to their outsides
};

struct CoverSearch {
  double least_depth = 0;  // witnesses must be deeper than this
  bool seeks_overlap = false;
  // The rest is for space.
  std::size_t samples = 200;  // over the surface, beside those at each corner
  std::size_t most = 1;       // witnesses of each sort, which then lie apart
  bool is_closed = true;      // or else the mesh has no inside, and only its surface is searched
};

// Requires a simple ring. With no least depth, it has a flaw of one of the sorts that are sought
// only if there is a witness.
Cover cover_of_ring(Points2d ring, const Parts& pieces, const CoverSearch& search);

// The point of the ring's boundary that lies deepest in its hull, among its vertices and the
// middles of its edges. Empty only if all of it is on the hull's boundary.
std::optional<Witness> dent_of_ring(Points2d ring);

class Hull3d;

// The inside of the mesh is where it winds round a point. A flaw may be missed, if it is small.
// Requires a piece.
Cover cover_of_mesh(Triangles<double> mesh, const std::vector<Hull3d>& pieces,
                    const CoverSearch& search);

}  // namespace seamfuzz::oracle
