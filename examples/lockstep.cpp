// seamfuzz diff lockstep.cpp --build "g++ -O2" --build "aarch64-linux-gnu-g++ -O2"
// One shot at a wall in three kinds of arithmetic, of which two are the same on every machine.
#include <seamfuzz/adapter.hpp>
#include <seamfuzz/algorithms/intercept.hpp>
#include <seamfuzz/algorithms/ray_cast.hpp>
#include <seamfuzz/kernels/adaptive.hpp>
#include <seamfuzz/kernels/fixed_point.hpp>

namespace {

struct Vec2 {
  float x, y;
};

float cross(Vec2 a, Vec2 b, Vec2 c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

bool hit(Vec2 from, Vec2 to, Vec2 a, Vec2 b, Vec2* where) {
  const float before = cross(a, b, from);
  const float t = before / (before - cross(a, b, to));
  *where = {from.x + t * (to.x - from.x), from.y + t * (to.y - from.y)};
  return t >= 0 && t <= 1 && cross(from, to, a) * cross(from, to, b) <= 0;
}

}  // namespace

SEAMFUZZ_KERNEL(kernel, "textbook", float) {
  kernel.orient(cross);
  kernel.intercept(hit);
}

SEAMFUZZ_KERNEL(kernel, "fixed-point", seamfuzz::Q16) {
  kernel.range(64);  // so that a cross product fits
  constexpr seamfuzz::FixedPoint fixed;
  kernel.orient([=](auto a, auto b, auto c) { return fixed.orient(a, b, c); });
  kernel.intercept([=](auto from, auto to, auto a, auto b) {
    const auto t = seamfuzz::swept_intercept(fixed, from, to, a, b);
    return t ? std::optional(t->value()) : std::nullopt;
  });
}

SEAMFUZZ_KERNEL(kernel, "adaptive", float) {
  kernel.orient([](auto a, auto b, auto c) { return seamfuzz::Adaptive<float>{}.orient(a, b, c); });
  kernel.intercept(seamfuzz::ray_cast<float>);
}
