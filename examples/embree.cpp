// seamfuzz run embree.cpp --ldflags -lembree3
#include <embree3/rtcore.h>
#include <seamfuzz/adapter.hpp>

#include <cmath>

namespace {

using Vec = seamfuzz::Point3<float>;

// A scene of one triangle, which each call moves.
class Caster {
 public:
  explicit Caster(RTCSceneFlags flags) : scene_(rtcNewScene(device_)) {
    rtcSetSceneFlags(scene_, flags);
    rtcSetSharedGeometryBuffer(face_, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, corners_.data(),
                               0, sizeof(Vec), 3);
    rtcSetSharedGeometryBuffer(face_, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, indices_.data(),
                               0, 12, 1);
    rtcAttachGeometry(scene_, face_);
  }

  std::optional<float> cast(Vec origin, Vec way, Vec a, Vec b, Vec c) {
    corners_ = {a, b, c};
    rtcUpdateGeometryBuffer(face_, RTC_BUFFER_TYPE_VERTEX, 0);
    rtcCommitGeometry(face_);
    rtcCommitScene(scene_);
    RTCRayHit shot{{origin.x, origin.y, origin.z, 0, way.x, way.y, way.z, 0, INFINITY, ~0U, 0, 0},
                   {}};
    shot.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene_, &context, &shot);
    return shot.hit.geomID == RTC_INVALID_GEOMETRY_ID ? std::nullopt : std::optional(shot.ray.tfar);
  }

 private:
  // Embree reads 16 bytes at a time, so each has one to spare.
  std::array<Vec, 4> corners_{};
  std::array<unsigned, 4> indices_{0, 1, 2};
  RTCDevice device_ = rtcNewDevice("threads=1");
  RTCGeometry face_ = rtcNewGeometry(device_, RTC_GEOMETRY_TYPE_TRIANGLE);
  RTCScene scene_;
};

// It is made at the first call, since a worker is forked and would not have a device's threads.
template <RTCSceneFlags flags>
std::optional<float> cast(Vec origin, Vec way, Vec a, Vec b, Vec c) {
  static Caster caster(flags);
  return caster.cast(origin, way, a, b, c);
}

}  // namespace

SEAMFUZZ_KERNEL(kernel, "embree", float) {
  kernel.ray_triangle(cast<RTC_SCENE_FLAG_NONE>).method("default");
  kernel.ray_triangle(cast<RTC_SCENE_FLAG_ROBUST>).method("robust");
}
