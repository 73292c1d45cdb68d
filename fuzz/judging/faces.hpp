// Scenes of faces: their shape, and the gaps and overlaps between them.
#pragma once

#include <span>

#include "fuzz/judging/trial.hpp"

namespace seamfuzz::fuzz {

// Whether the case is a query point followed by faces that form its scene. The faces all wind the
// same way, and are in the function's domain. A T-vertex must lie exactly on its edge: one that was
// rounded off it is a crack in the data, and no kernel's fault.
bool admits_faces(const Function& function, const Case& input, std::size_t max_vertices);

// Files a `gap` or an `overlap`, given where the query truly lies in each face. Call i asked about
// face i.
void judge_seams(Trial& trial, std::span<const Location> exact);

}  // namespace seamfuzz::fuzz
