#include "fuzz/generators/generator.hpp"

namespace seamfuzz::fuzz {
namespace {

const Layout* choose_layout(Sampler& sampler, std::optional<Scene> scene) {
  const std::vector<Layout>& layouts = sampler.target().operation->layouts;
  const auto weight = [&](const Layout& layout) {
    return layout.scene == scene.value_or(layout.scene) ? layout.weight : 0;
  };
  int total = 0;
  for (const Layout& layout : layouts) total += weight(layout);
  if (total == 0) return nullptr;
  int ticket = sampler.random().between(1, total);
  return &*std::ranges::find_if(
      layouts, [&](const Layout& layout) { return (ticket -= weight(layout)) <= 0; });
}

// A float's zero has two signs, and code that sorts or hashes bits tells them apart.
void sign_zeros(Sampler& sampler, Case& out) {
  if (!is_float(sampler.space().type()) || !sampler.random().one_in(16)) return;
  for (double& x : out.points.coordinates()) x = x == 0 && sampler.random().one_in(2) ? -0.0 : x;
}

// Any family may have a coordinate that is all but zero, as when 0.1 + 0.2 - 0.3 was meant to be.
// Those that were equal stay so, which keeps repeated points and level edges.
void add_residue(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  const Space& space = sampler.space();
  if (space.is_whole() || !random.one_in(16) || !space.holds(0.0)) return;
  do {
    const std::size_t axis = random.below(out.points.dimension());
    const double old = out.points.at(random.below(out.points.size()), axis);
    const double size = std::max(sampler.frame().half, space.tiniest());
    const int precision = facts(space.type()).precision;
    const double residue = space.snap(
        random.sign() *
        times_power_of_two(size * random.unit(), -random.between(precision / 2, 2 * precision)));
    for (std::size_t i = 0; i < out.points.size(); ++i) {
      if (out.points.at(i, axis) == old) out.points.at(i, axis) = residue;
    }
  } while (random.one_in(2));
}

bool draw(Sampler& sampler, Case& out, Recipe recipe) {
  sampler.begin(*recipe.family);
  out.points.reset(sampler.target().function.signature->dimension, 0);
  out.parts.clear();
  out.scene = recipe.layout->scene;
  recipe.layout->draw(sampler, out);
  if (out.points.size() == 0) return false;
  add_residue(sampler, out);
  sign_zeros(sampler, out);
  return sampler.target().admits(out);
}

// A layout gets a few tries, so that those which are hard to satisfy keep their share.
constexpr int tries_per_layout = 4;

}  // namespace

Recipe choose_recipe(Sampler& sampler) {
  const Layout* layout = choose_layout(sampler, std::nullopt);
  return {layout, &sampler.random().pick(locus_of(layout->degeneracy).families)};
}

std::optional<std::string_view> generate(Sampler& sampler, Case& out, Recipe recipe) {
  const Families families = locus_of(recipe.layout->degeneracy).families;
  for (int i = 0; i < tries_per_layout; ++i) {
    if (draw(sampler, out, recipe)) return sampler.family_name();
    recipe.family = &sampler.random().pick(families);
  }
  return generate(sampler, out);
}

std::optional<std::string_view> generate(Sampler& sampler, Case& out, Families families,
                                         std::optional<Scene> scene) {
  constexpr int tries = 256;
  const Layout* layout = nullptr;
  for (int i = 0; i < tries; ++i) {
    if (i % tries_per_layout == 0) layout = choose_layout(sampler, scene);
    if (layout == nullptr) break;
    const Families choice = families.empty() ? locus_of(layout->degeneracy).families : families;
    if (draw(sampler, out, {layout, &sampler.random().pick(choice)})) return sampler.family_name();
  }
  return std::nullopt;
}

}  // namespace seamfuzz::fuzz
