#include "fuzz/generators/variations.hpp"

#include "fuzz/generators/in_line.hpp"
#include "fuzz/generators/layouts.hpp"

namespace seamfuzz::fuzz {
namespace {

// A ring that comes back the way it went has no area, however large its partial sums grow.
void retrace(Case& input, std::size_t lead) {
  std::vector<Point2d>& points = input.xy();
  const std::size_t turn = lead + (points.size() - lead) / 2;
  points.resize(turn + 1);
  for (std::size_t i = turn; --i > lead;) points.push_back(points[i]);
}

}  // namespace

std::optional<std::string_view> sometimes_vary(Sampler& sampler, Case& input) {
  const Target& target = sampler.target();
  const Signature& signature = *target.function.signature;
  if (target.is_gated_by_depth || signature.dimension != 2 || signature.builds_collider())
    return std::nullopt;
  if (sometimes_put_in_line(sampler, input)) return in_line_family;
  const bool is_fan = input.scene == Scene::mesh || input.scene == Scene::fan;
  const bool is_ring =
      input.scene == Scene::none && signature.has_ring() && input.points.size() > 8;
  if (!(is_fan || is_ring) || !sampler.random().one_in(is_fan ? 8 : 32)) return std::nullopt;
  Case varied = input;
  if (is_fan) {
    draw_three_spokes(sampler, varied);
  } else {
    retrace(varied, signature.lead());
  }
  if (!target.admits(varied)) return std::nullopt;
  input = std::move(varied);
  return is_fan ? "at-hub" : "retraced";
}

}  // namespace seamfuzz::fuzz
