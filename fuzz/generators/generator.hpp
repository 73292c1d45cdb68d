// Draws cases that a target admits: a layout of its operation, filled by a family.
#pragma once

#include <optional>
#include <span>

#include "fuzz/generators/families.hpp"

namespace seamfuzz::fuzz {

struct Recipe {
  const Layout* layout;
  const Family* family;
};

Recipe choose_recipe(Sampler& sampler);

// A case of this recipe if a try makes one, or else of any. A few of one recipe in a row take less
// time each, since the processor foresees their branches.
std::optional<std::string_view> generate(Sampler& sampler, Case& out, Recipe recipe);

// Overwrites `out` and gives its family's name, or nothing if many tries made no admissible case.
// Without families, each layout uses those of its degeneracy. With a scene, only the layouts of
// that scene are used.
std::optional<std::string_view> generate(Sampler& sampler, Case& out, Families families = {},
                                         std::optional<Scene> scene = std::nullopt);

// The sweep's cases. A stream starts with fresh ones, each of any recipe. Once it is long, it also
// takes short cuts that make a case cheaper, which a short stream could not afford for their loss
// of variety.
class Stream {
 public:
  explicit Stream(Sampler& sampler) : sampler_(sampler) {}

  // Overwrites the first so many cases and their families, and gives that number. It falls short of
  // the size of `cases` by those that could not be made.
  std::size_t fill(std::span<Case> cases, std::span<std::string_view> families);

 private:
  bool make_neighbour(const Case& of, Case& out);

  Sampler& sampler_;
  std::uint64_t made_ = 0;
};

}  // namespace seamfuzz::fuzz
