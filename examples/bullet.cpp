// seamfuzz run bullet.cpp --cxxflags -I/usr/include/bullet
//   --ldflags "-lBulletCollision -lLinearMath"
#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>
#include <seamfuzz/adapter.hpp>

namespace {

struct FirstHit : btTriangleRaycastCallback {
  using btTriangleRaycastCallback::btTriangleRaycastCallback;
  btScalar reportHit(const btVector3& /*normal*/, btScalar fraction, int /*part*/,
                     int /*triangle*/) override {
    t = fraction;
    return fraction;
  }

  std::optional<float> t;
};

}  // namespace

SEAMFUZZ_KERNEL(kernel, "bullet", float) {
  kernel.segment_triangle([](auto from, auto to, auto a, auto b, auto c) {
    const auto vec = [](auto p) { return btVector3(p.x, p.y, p.z); };
    std::array corners{vec(a), vec(b), vec(c)};
    FirstHit hit(vec(from), vec(to));
    hit.processTriangle(corners.data(), 0, 0);
    return hit.t;
  });
}
