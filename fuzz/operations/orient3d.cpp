// orient3d: is d above the plane through a, b and c?

#include "oracle/orient3d.hpp"
#include "fuzz/judging/answers.hpp"
#include "fuzz/operations/sign_operation.hpp"

namespace seamfuzz::fuzz {

namespace {

class Orient3d final : public SignOperation {
 public:
  Orient3d()
      : SignOperation("orient3d", {{Scene::none, 7, draw_one_test, Degeneracy::coplanar},
                                   {Scene::none, 1, draw_many_tests, Degeneracy::coplanar}}) {}

  Reply as_typed(const oracle::Typed& points) const override {
    return reply(static_cast<int>(oracle::orient3d(points)));
  }
  double margin(PointSpan call) const override {
    return oracle::orient3d_depth(call.as<Point3d>());
  }

  // The plane is level on one axis. Within 16 units the determinant's terms are at most 16 * 512
  // each, so that even 16.16 holds their sum.
  bool is_axis_aligned(PointSpan call) const override {
    return call.width() <= 16 && is_level(as_triangles(call.xyz())[0]);
  }

 private:
  int sign(PointSpan call) const override {
    return static_cast<int>(oracle::orient3d(call.as<Point3d>()));
  }

  bool is_in_domain(const Domain& domain, const Case& input,
                    std::span<const int> p) const override {
    const auto at = [&](std::size_t i) {
      return PointSpan(input.points).as<Point3d>()[static_cast<std::size_t>(p[i])];
    };
    return !domain.no_degenerate || !oracle::are_collinear(at(0), at(1), at(2));
  }
};

}  // namespace

const Operation& orient3d_operation() { return instance_of<Orient3d>(); }

}  // namespace seamfuzz::fuzz
