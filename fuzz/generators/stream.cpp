#include "fuzz/generators/generator.hpp"

#include <algorithm>
#include <utility>

#include "fuzz/generators/variations.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr std::uint64_t long_stream = 100'000;
constexpr int neighbours = 7;

// A case this small takes longer to draw than to judge.
bool is_small(const Case& input) { return input.points.size() == 3 && input.scene == Scene::none; }

}  // namespace

// One coordinate moves by an ulp or two. That changes how everything rounds, and keeps the near
// miss. It finds no fault sooner, and is only for baselines that were made with it.
[[gnu::flatten]] bool Stream::make_neighbour(const Case& of, Case& out) {
  Random& random = sampler_.random();
  std::vector<Point2d>& points = out.xy();
  points.resize(3);
  std::copy_n(of.xy().data(), 3, points.data());
  out.scene = of.scene;
  out.parts.clear();
  const std::size_t choice = random.below(std::size_t{8} * 3);
  constexpr std::array axes{&Point2d::x, &Point2d::y};
  constexpr std::array steps{-2, -1, 1, 2};
  double& x = points[choice / 8].*axes[choice % 2];
  const double before =
      std::exchange(x, sampler_.target().space_of(of, choice / 8).step(x, steps[choice / 2 % 4]));
  return x != before && sampler_.target().admits_shape(out);
}

std::size_t Stream::fill(std::span<Case> cases, std::span<std::string_view> families) {
  const bool is_long = made_ >= long_stream && sampler_.target().is_gated_by_depth;
  const std::uint64_t in_a_row = std::clamp<std::uint64_t>(made_ / 4096, 1, 16);
  Recipe recipe{};
  std::size_t made = 0;
  for (std::size_t tried = 0, next_recipe = 0; tried < cases.size(); ++tried) {
    if (tried >= next_recipe) {
      recipe = choose_recipe(sampler_);
      next_recipe = tried + in_a_row;
    }
    const std::optional<std::string_view> family = generate(sampler_, cases[made], recipe);
    if (!family) continue;
    Case& fresh = cases[made];
    families[made++] = sometimes_vary(sampler_, fresh).value_or(*family);
    for (int i = 0; is_long && is_small(fresh) && i < neighbours && tried + 1 < cases.size(); ++i) {
      if (!make_neighbour(fresh, cases[made])) continue;
      families[made++] = "neighbours";
      ++tried;
      ++next_recipe;
    }
  }
  made_ += made;
  return made;
}

}  // namespace seamfuzz::fuzz
