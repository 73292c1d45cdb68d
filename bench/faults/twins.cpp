// The exact code with no fault, as a kernel twin-OPERATION-TYPE for each operation and type.
#include <string>

#include "bench/faults/offer.hpp"

namespace seamfuzz::planted {
namespace {

template <class T>
void add_twins(Registry& registry, const std::string& type, double reach) {
  const auto twin = [&](const std::string& operation) {
    Adapter<T> kernel = registry.add<T>("twin-" + operation + "-" + type);
    kernel.range(reach);
    return Offer(kernel);
  };
  twin("orient").orient(exact::orient);
  twin("segments").segments([](P a, P b, P c, P d) { return exact::segments(a, b, c, d); });
  twin("intercept").intercept(exact::intercept);
  twin("point-in-triangle").point_in_triangle([](P p, P a, P b, P c) {
    return exact::point_in_triangle(p, a, b, c);
  });
  twin("point-in-polygon").point_in_polygon([](P p, Ring ring) {
    return exact::point_in_polygon(p, ring);
  });
  twin("area").area(exact::area);
  twin("hull").hull(exact::hull);
}

[[maybe_unused]] const bool declared = [] {
  Registry& registry = adapter_detail::declared();
  add_twins<float>(registry, "f32", 1000);
  add_twins<double>(registry, "f64", 1000);
  add_twins<std::int32_t>(registry, "i32", 0x1p31 - 1);
  add_twins<std::int64_t>(registry, "i64", 0x1p53);
  add_twins<Q16>(registry, "q16", 32767);
  return true;
}();

}  // namespace
}  // namespace seamfuzz::planted
