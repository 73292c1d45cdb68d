// insphere: is e inside the sphere through a, b, c and d?

#include "oracle/insphere.hpp"
#include "fuzz/operations/sign_operation.hpp"
#include "oracle/orient3d.hpp"

namespace seamfuzz::fuzz {

namespace {

class Insphere final : public SignOperation {
 public:
  Insphere()
      : SignOperation("insphere", {{Scene::none, 7, draw_one_test, Degeneracy::cospherical},
                                   {Scene::none, 1, draw_many_tests, Degeneracy::cospherical}}) {}

  Reply as_typed(const oracle::Typed& points) const override {
    return reply(static_cast<int>(oracle::insphere(points)));
  }
  double margin(PointSpan call) const override { return oracle::insphere_depth(call.xyz()); }

  std::string caveat(PointSpan call) const override {
    const Sign side = oracle::orient3d(call.xyz().first(4));
    if (side == Sign::zero)
      return "The first four points are in one plane, so they have no sphere. The answer is the "
             "sign of the determinant.";
    if (side == Sign::positive || sign(call) == 0) return "";
    return "The fourth point is below the first three, which negates the answer: the last point "
           "lies " +
           reply(-sign(call)).word + " their sphere.";
  }

  // Corners of a box have an exact centre. Within 3 units the determinant's 72 terms are at most
  // 243 each, so that even 16.16 holds their sum.
  bool is_axis_aligned(PointSpan call) const override {
    const PointSpan sphere(call.coordinates().first(12), 4, 3);
    for (std::size_t i = 0; i < 12; ++i) {
      const auto [low, high] = sphere.extent(i % 3);
      if (sphere.coordinates()[i] != low && sphere.coordinates()[i] != high) return false;
    }
    return call.width() <= 3;
  }

 private:
  int sign(PointSpan call) const override { return static_cast<int>(oracle::insphere(call.xyz())); }

  // Counter-clockwise is as seen from the fourth point.
  bool is_in_domain(const Domain& domain, const Case& input,
                    std::span<const int> p) const override {
    if (!domain.order && !domain.no_degenerate) return true;
    const auto at = [&](std::size_t i) { return input.xyz()[static_cast<std::size_t>(p[i])]; };
    const auto turn = static_cast<Turn>(oracle::orient3d(std::array{at(0), at(1), at(2), at(3)}));
    return turn != Turn::collinear && turn == domain.order.value_or(turn);
  }
};

}  // namespace

const Operation& insphere_operation() { return instance_of<Insphere>(); }

}  // namespace seamfuzz::fuzz
