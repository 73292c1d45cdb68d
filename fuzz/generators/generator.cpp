#include "fuzz/generators/generator.hpp"

#include "fuzz/operations/operation.hpp"

namespace seamfuzz::fuzz {
namespace {

const Layout* choose_layout(Canvas& canvas, std::optional<Scene> scene) {
  const std::span<const Layout> layouts = canvas.target().function.operation->layouts();
  const auto weight = [&](const Layout& layout) {
    return layout.scene == scene.value_or(layout.scene) ? layout.weight : 0;
  };
  int total = 0;
  for (const Layout& layout : layouts) total += weight(layout);
  if (total == 0) return nullptr;
  int ticket = canvas.random().between(1, total);
  return &*std::ranges::find_if(
      layouts, [&](const Layout& layout) { return (ticket -= weight(layout)) <= 0; });
}

// A float's zero has two signs, and code that sorts or hashes bits tells them apart.
void sign_zeros(Canvas& canvas, Case& out) {
  if (!is_float(canvas.space().type()) || !canvas.random().one_in(16)) return;
  for (P& p : out.points) {
    for (double* x : {&p.x, &p.y}) *x = *x == 0 && canvas.random().one_in(2) ? -0.0 : *x;
  }
}

// Any family may have a coordinate that is all but zero, as when 0.1 + 0.2 - 0.3 was meant to be.
// Those that were equal stay so, which keeps repeated points and level edges.
void add_residue(Canvas& canvas, Case& out) {
  Random& random = canvas.random();
  const Space& space = canvas.space();
  if (space.is_whole() || !random.one_in(16) || !space.holds(0.0)) return;
  do {
    const auto axis = random.one_in(2) ? &P::x : &P::y;
    const double old = random.pick(out.points).*axis;
    const double size = std::max(canvas.frame().half, space.tiniest());
    const int precision = facts(space.type()).precision;
    const double residue = space.snap(
        random.sign() *
        times_power_of_two(size * random.unit(), -random.between(precision / 2, 2 * precision)));
    for (P& p : out.points) p.*axis = p.*axis == old ? residue : p.*axis;
  } while (random.one_in(2));
}

bool draw(Canvas& canvas, Case& out, Recipe recipe) {
  canvas.begin(*recipe.family);
  out.points.clear();
  out.parts.clear();
  out.scene = recipe.layout->scene;
  recipe.layout->draw(canvas, out);
  add_residue(canvas, out);
  sign_zeros(canvas, out);
  return canvas.target().admits(out);
}

// A layout gets a few tries, so that those which are hard to satisfy keep their share.
constexpr int tries_per_layout = 4;

}  // namespace

Recipe choose_recipe(Canvas& canvas) {
  const std::span<const Family> families = all_families();
  return {choose_layout(canvas, std::nullopt), &canvas.random().pick(families)};
}

std::optional<std::string_view> generate(Canvas& canvas, Case& out, Recipe recipe) {
  const std::span<const Family> families = all_families();
  for (int i = 0; i < tries_per_layout; ++i) {
    if (draw(canvas, out, recipe)) return canvas.family_name();
    recipe.family = &canvas.random().pick(families);
  }
  return generate(canvas, out);
}

std::optional<std::string_view> generate(Canvas& canvas, Case& out,
                                         std::span<const Family> families,
                                         std::optional<Scene> scene) {
  constexpr int tries = 256;
  const Layout* layout = nullptr;
  for (int i = 0; i < tries; ++i) {
    if (i % tries_per_layout == 0) layout = choose_layout(canvas, scene);
    if (layout == nullptr) break;
    if (draw(canvas, out, {layout, &canvas.random().pick(families)})) return canvas.family_name();
  }
  return std::nullopt;
}

}  // namespace seamfuzz::fuzz
