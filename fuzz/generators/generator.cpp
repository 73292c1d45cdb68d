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

bool draw(Canvas& canvas, Case& out, Recipe recipe) {
  canvas.begin(*recipe.family);
  out.points.clear();
  out.parts.clear();
  out.scene = recipe.layout->scene;
  recipe.layout->draw(canvas, out);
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
