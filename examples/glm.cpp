// seamfuzz run glm.cpp
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/glm.hpp>
#include <glm/gtx/intersect.hpp>
#include <seamfuzz/adapter.hpp>

SEAMFUZZ_KERNEL(kernel, "glm", float) {
  kernel.ray_triangle([](auto origin, auto direction, auto a, auto b, auto c) {
    const auto vec = [](auto p) { return glm::vec3(p.x, p.y, p.z); };
    glm::vec2 weights;
    float t = 0;
    // It also reports what is behind the origin.
    const bool hits = glm::intersectRayTriangle(vec(origin), vec(direction), vec(a), vec(b), vec(c),
                                                weights, t) &&
                      t >= 0;
    return hits ? std::optional(t) : std::nullopt;
  });
}
