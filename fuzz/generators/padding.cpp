#include "fuzz/generators/layouts.hpp"

namespace seamfuzz::fuzz {
namespace {

// The inner corners of an arch from a to b, or of a saw.
void draw_detour(Sampler& sampler, Point2d a, Point2d b, std::span<Point2d> corners) {
  Random& random = sampler.random();
  const Point2d edge = half_step(a, b);
  const Point2d outward = Point2d{edge.y, -edge.x} *
                          (random.one_in(4) ? random.signed_unit() : random.scale(0x1p-12, 1));
  const bool is_saw = !sampler.domain().convex && random.one_in(2);
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const double t = static_cast<double>(i + 1) / static_cast<double>(corners.size() + 1);
    corners[i] = sampler.space().snap(along(a, b, t) +
                                      outward * (t * (1 - t) * (is_saw && i % 2 == 1 ? 0.5 : 1)));
  }
}

}  // namespace

std::size_t large_size(Sampler& sampler) {
  Random& random = sampler.random();
  constexpr std::array<std::size_t, 12> round{8, 10, 16, 20, 32, 50, 64, 100, 128, 200, 256, 500};
  const std::size_t size = random.one_in(2) ? random.pick(round) + random.below(3) - 1
                                            : static_cast<std::size_t>(random.scale(8, 400));
  return std::min(size, sampler.domain().max_vertices);
}

void pad_ring(Sampler& sampler, Case& out, std::size_t lead, std::size_t size, bool is_ring) {
  Random& random = sampler.random();
  if (size <= out.points.size()) return;
  const Points2d given = Points2d(out.xy()).from(lead);
  const std::size_t edge = random.below(given.size());
  std::vector<Point2d> extra(size - out.points.size(), given[edge]);
  // Repeats change no answer at all.
  const bool repeats = !sampler.domain().no_degenerate && random.one_in(8);
  if (is_ring && !repeats) {
    draw_detour(sampler, given[edge], given.after(edge), extra);
  } else if (!repeats) {
    for (Point2d& p : extra) {
      const Point2d between = along(random.pick(given), given[edge], random.unit());
      p = sampler.space().snap(along(between, random.pick(given), random.unit()));
    }
  }
  out.xy().insert(out.xy().begin() + static_cast<std::ptrdiff_t>(lead + edge + 1), extra.begin(),
                  extra.end());
}

}  // namespace seamfuzz::fuzz
