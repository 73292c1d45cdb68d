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

}  // namespace

std::optional<std::string_view> generate(Canvas& canvas, Case& out,
                                         std::span<const Family> families,
                                         std::optional<Scene> scene) {
  // A layout gets a few tries, so that those which are hard to satisfy keep their share.
  constexpr int tries_per_layout = 4;
  constexpr int tries = 256;
  const Layout* layout = nullptr;
  for (int i = 0; i < tries; ++i) {
    if (i % tries_per_layout == 0) layout = choose_layout(canvas, scene);
    if (layout == nullptr) break;
    canvas.begin(canvas.random().pick(families));
    out.points.clear();
    out.parts.clear();
    out.scene = layout->scene;
    layout->draw(canvas, out);
    if (canvas.target().admits(out)) return canvas.family_name();
  }
  return std::nullopt;
}

}  // namespace seamfuzz::fuzz
