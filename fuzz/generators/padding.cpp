#include "fuzz/generators/padding.hpp"

namespace seamfuzz::fuzz {
namespace {

// The inner corners of an arch from a to b, or of a saw.
void draw_detour(Canvas& canvas, P a, P b, std::span<P> corners) {
  Random& random = canvas.random();
  const P edge = half_step(a, b);
  const P outward =
      P{edge.y, -edge.x} * (random.one_in(4) ? random.signed_unit() : random.scale(0x1p-12, 1));
  const bool is_saw = !canvas.domain().convex && random.one_in(2);
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const double t = static_cast<double>(i + 1) / static_cast<double>(corners.size() + 1);
    corners[i] = canvas.space().snap(along(a, b, t) +
                                     outward * (t * (1 - t) * (is_saw && i % 2 == 1 ? 0.5 : 1)));
  }
}

}  // namespace

std::size_t large_size(Canvas& canvas) {
  Random& random = canvas.random();
  constexpr std::array<std::size_t, 12> round{8, 10, 16, 20, 32, 50, 64, 100, 128, 200, 256, 500};
  const std::size_t size = random.one_in(2) ? random.pick(round) + random.below(3) - 1
                                            : static_cast<std::size_t>(random.scale(8, 400));
  return std::min(size, canvas.domain().max_vertices);
}

void pad_ring(Canvas& canvas, Case& out, std::size_t lead, std::size_t size, bool is_ring) {
  Random& random = canvas.random();
  if (size <= out.points.size()) return;
  const Ring given = Ring(out.points).from(lead);
  const std::size_t edge = random.below(given.size());
  std::vector<P> extra(size - out.points.size(), given[edge]);
  // Repeats change no answer at all.
  const bool repeats = !canvas.domain().no_degenerate && random.one_in(8);
  if (is_ring && !repeats) {
    draw_detour(canvas, given[edge], given.after(edge), extra);
  } else if (!repeats) {
    for (P& p : extra) {
      const P between = along(random.pick(given), given[edge], random.unit());
      p = canvas.space().snap(along(between, random.pick(given), random.unit()));
    }
  }
  out.points.insert(out.points.begin() + static_cast<std::ptrdiff_t>(lead + edge + 1),
                    extra.begin(), extra.end());
}

}  // namespace seamfuzz::fuzz
