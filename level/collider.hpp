// Judges a cooked collider against its model.
#pragma once

#include "level/mesh.hpp"
#include "results/collider.hpp"

namespace seamfuzz::level {

struct ColliderRequest {
  std::optional<std::size_t> max_faces{};
  double tolerance = 0;
};

inline constexpr std::size_t max_collider_pieces = 10'000;

// The pieces are the collider's named parts or, if it has only one, the faces that are joined by
// vertices. Throws std::runtime_error for a collider that has no face or too many pieces.
ColliderSurvey survey_collider(const Map& model, const Mesh& collider,
                               const ColliderRequest& request);

}  // namespace seamfuzz::level
