// Compares the adaptive kernel's floating-point stages, as this compiler and its flags build them,
// with its last stage, which uses only whole numbers. Prints the count of wrong answers.
#include <seamfuzz/algorithms/incircle.hpp>
#include <seamfuzz/algorithms/insphere.hpp>
#include <seamfuzz/algorithms/orient3d.hpp>
#include <seamfuzz/kernels/adaptive.hpp>

#include <cstdio>

#include "tests/kernels/close_calls.hpp"
#include "values/vectors.hpp"

namespace {

struct LastStage : seamfuzz::Adaptive<> {
  template <class Formula>
  seamfuzz::Sign sign_of_determinant(const auto&... points) const {
    return seamfuzz::adaptive::wide_sign<Formula>(points...);
  }
};

// On points that are rounded onto a sphere, a circle and a plane, some of them to whole numbers.
int wrong_determinants() {
  using namespace seamfuzz;
  fuzz::Random random(1);
  int wrong = 0;
  for (int i = 0; i < 6000; ++i) {
    const double size = i % 3 == 0 ? random.scale(0x1p-200, 0x1p200) : random.scale(1, 0x1p40);
    const auto any = [&] {
      return Point3d{random.signed_unit(), random.signed_unit(), random.signed_unit()};
    };
    const Point3d centre = any() * size;
    const auto place = [&](Point3d p) {
      p = centre + p * size;
      return i % 3 == 1 ? Point3d{std::rint(p.x), std::rint(p.y), std::rint(p.z)} : p;
    };
    std::array<Point3d, 5> p{};
    std::array<Point2d, 4> q{};
    for (Point3d& point : p) point = place(unit_vector(any()));
    for (Point2d& point : q) point = from_space<Point2d>(place(in_space(on_circle(random.unit()))));
    const Point3d flat = p[0] + (p[1] - p[2]);
    const auto signs = [&](const auto& kernel) {
      return std::array{insphere(kernel, p[0], p[1], p[2], p[3], p[4]),
                        incircle(kernel, q[0], q[1], q[2], q[3]),
                        orient3d(kernel, p[0], p[1], p[2], flat)};
    };
    wrong += signs(Adaptive<>{}) != signs(LastStage{}) ? 1 : 0;
  }
  return wrong;
}

}  // namespace

int main() {
  using namespace seamfuzz;
  test::CloseCalls<double> calls(1);
  int wrong = 0;
  for (int i = 0; i < 50000; ++i) {
    const test::Triple<double> t = calls.next();
    const Turn truth = adaptive::exact_area_sign<double>(t);
    wrong += Adaptive<>{}.orient(t[0], t[1], t[2]) != truth ? 1 : 0;
    wrong += Adaptive<>{}.area_sign(std::array{t[0], t[1], t[2], t[2]}) != truth ? 1 : 0;
    // A triangle on the floor has the point over it on the side of its turn.
    const auto on_floor = [&](std::size_t k) { return Point3<double>{t[k].x, t[k].y, 0}; };
    const Sign side =
        orient3d(Adaptive<>{}, on_floor(0), on_floor(1), on_floor(2), {t[1].x, t[2].y, 0.1});
    wrong += static_cast<Turn>(side) != truth ? 1 : 0;
  }
  wrong += wrong_determinants();
  std::printf("%d wrong\n", wrong);
}
