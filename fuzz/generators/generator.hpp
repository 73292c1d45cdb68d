// Draws cases that a target admits: a layout of its operation, filled by a family.
#pragma once

#include <optional>
#include <span>

#include "fuzz/generators/families.hpp"

namespace seamfuzz::fuzz {

struct Layout;

struct Recipe {
  const Layout* layout;
  const Family* family;
};

Recipe choose_recipe(Canvas& canvas);

// A case of this recipe if a try makes one, or else of any. A few of one recipe in a row take less
// time each, since the processor foresees their branches.
std::optional<std::string_view> generate(Canvas& canvas, Case& out, Recipe recipe);

// Overwrites `out` and gives its family's name, or nothing if many tries made no admissible case.
// With a scene, only the layouts of that scene are used.
std::optional<std::string_view> generate(Canvas& canvas, Case& out,
                                         std::span<const Family> families = all_families(),
                                         std::optional<Scene> scene = std::nullopt);

}  // namespace seamfuzz::fuzz
