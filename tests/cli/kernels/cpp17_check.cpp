// Calls every algorithm in C++17, on cases whose answers are known. Prints each wrong one, then
// their count. WITH_BOOST adds the exact kernel.
#include <seamfuzz/algorithms/cutting_planes.hpp>
#include <seamfuzz/algorithms/ear_clipping.hpp>
#include <seamfuzz/algorithms/exact_area.hpp>
#include <seamfuzz/algorithms/hull.hpp>
#include <seamfuzz/algorithms/incircle.hpp>
#include <seamfuzz/algorithms/insphere.hpp>
#include <seamfuzz/algorithms/point_in_mesh.hpp>
#include <seamfuzz/algorithms/point_in_polygon.hpp>
#include <seamfuzz/algorithms/point_in_region.hpp>
#include <seamfuzz/algorithms/point_in_triangle.hpp>
#include <seamfuzz/algorithms/point_on_segment.hpp>
#include <seamfuzz/algorithms/quickhull.hpp>
#include <seamfuzz/algorithms/ray_cast.hpp>
#include <seamfuzz/algorithms/ray_cast3d.hpp>
#include <seamfuzz/algorithms/shot_triangle.hpp>
#include <seamfuzz/algorithms/triangles.hpp>
#include <seamfuzz/bounds.hpp>
#include <seamfuzz/games/doom.hpp>
#include <seamfuzz/games/mario64.hpp>
#include <seamfuzz/kernels/canonical.hpp>
#include <seamfuzz/kernels/epsilon.hpp>
#include <seamfuzz/kernels/fused.hpp>
#ifdef WITH_BOOST
#include <seamfuzz/kernels/exact.hpp>
#endif

#include <cstdio>

#define CHECK(...) check(__VA_ARGS__, #__VA_ARGS__)

namespace {

using namespace seamfuzz;

static_assert(Kernel<Adaptive<>> && !Kernel<int>);
static_assert(NumberKernel<Int32> && !NumberKernel<Adaptive<>>);
static_assert(DividingKernel<FixedPoint> && !DividingKernel<Int32>);
static_assert(FloatingKernel<Float> && !FloatingKernel<FixedPoint> && !FloatingKernel<Adaptive<>>);
static_assert(PolynomialKernel<Adaptive<>> && !PolynomialKernel<Epsilon<float>>);
static_assert(WideningKernel<Float> && !WideningKernel<FixedPoint>);
static_assert(adaptive::Coordinate<Q16> && !adaptive::Coordinate<unsigned>);
static_assert(four_turns(Int32{}, {0, 0}, {2, 0}, {1, 0}, {1, 1}) == Contact::touch);

int wrong = 0;

void check(bool holds, const char* text) {
  if (holds) return;
  ++wrong;
  std::puts(text);
}

// Halves, so that a float that is taken for an integer gives other answers.
using P = Point<float>;
using P3 = Point3<float>;
constexpr P a{0, 0}, b{0.5, 0}, c{0.5, 0.5}, d{0, 0.5}, inner{0.375, 0.125};
constexpr std::array square{a, b, c, d};
constexpr P3 o{0, 0, 0}, x{0.5, 0, 0}, y{0, 0.5, 0}, z{0, 0, 0.5}, within{0.125, 0.125, 0.125};
constexpr std::array corners{o, x, y, z, within};
constexpr std::array<Triangle3<float>, 4> mesh{{{o, y, x}, {o, x, z}, {o, z, y}, {x, y, z}}};
// It leaves through the back of mesh[0], half way along.
constexpr auto shot = Shot3<float>::segment(within, {0.125, 0.125, -0.125});

void check_recommended() {
  const Adaptive<float> k;
  // The determinant is (1 + e)(1 - e) - 1 = -e^2, and the product rounds to 1.
  constexpr double e = 0x1p-30;
  CHECK(Adaptive<>{}.orient({0, 0}, {1 + e, 1}, {1, 1 - e}) == Turn::right);
  CHECK(Adaptive<std::int64_t>{}.orient({0, 0}, {INT64_MAX, 1}, {INT64_MAX - 1, 1}) == Turn::left);
  CHECK(Adaptive<Q16>{}.orient({{0}, {0}}, {{1}, {0}}, {{0}, {1}}) == Turn::left);
  CHECK(k.area_sign(square) == Turn::left);
  CHECK(four_turns(k, a, c, b, d) == Contact::cross);
  CHECK(ray_cast(a, c, b, d) == 0.5);
  CHECK(three_turns(k, inner, a, b, c) == Location::inside);
  CHECK(winding(k, inner, square) == Location::inside);
  CHECK(even_odd(k, a, square) == Location::boundary);
  CHECK(one_turn(k, {0.25, 0.25}, a, c) == Location::inside);
  CHECK(region_even_odd(k, inner, std::array{square, square}) == Location::outside);
  CHECK(exact_twice_area<float>(square) == 0.5);
  CHECK(monotone_chain(k, square).size() == 4);
  CHECK(hertel_mehlhorn(k, square).size() == 1);
  CHECK(incircle(k, a, b, c, d) == Sign::zero);
  CHECK(orient3d(k, o, x, y, z) == Sign::positive);
  CHECK(insphere(k, o, x, y, z, {0.5, 0.5, 0.5}) == Sign::zero);
  CHECK(ray_cast3d(shot, mesh[0]) == 0.5);
  CHECK(!ray_cast3d(shot, mesh[0], {/*front=*/true, /*back=*/false}));
  CHECK(six_edges(k, mesh[0], mesh[1]));
  CHECK(mesh_winding(k, within, mesh) == Location::inside);
  CHECK(mesh_even_odd(k, o, mesh) == Location::boundary);
  CHECK(quickhull(k, corners).size() == 4);
}

template <class K>
void check_numbers(const K& k) {
  CHECK(shoelace(k, square) == typename K::Number(0.5F));
  CHECK(sign_product(k, a, c, b, d) && parametric(k, a, c, b, d));
  CHECK(swept_intercept(k, a, c, b, d) == 0.5 && parametric_intercept(k, a, c, b, d) == 0.5);
  CHECK(!per_frame(k, a, c, b, d));
  CHECK(barycentric(k, inner, a, b, c) && ray_casting(k, inner, square));
  CHECK(moller_trumbore(k, shot, mesh[0]) == 0.5);
  CHECK(volumes(k, shot, mesh[0]) == 0.5 && plucker(k, shot, mesh[0]) == 0.5);
  CHECK(separating_axes(k, mesh[0], mesh[1]) && ray_parity(k, within, mesh));
  CHECK(cutting_planes(k, mesh).size() == 1);
}

void check_floats() {
  const Float k;
  CHECK(angle_sum(k, inner, square) && !half_plane(k, inner, square));
  CHECK(!colour_map(k, {2, 2}, square));
  CHECK(solid_angle(k, within, mesh));
  CHECK(watertight(k, shot, mesh[0]) == 0.5);
  CHECK(quickhull_with_epsilon(k, corners).size() == 4);
  CHECK(Canonical<Fused<float>>{}.orient(a, b, c) == Turn::left);
  CHECK(Epsilon<float>{1}.orient(a, b, c) == Turn::collinear);
  CHECK(arithmetic_epsilon(format_of<float>, {-1, 1}) > 0);
}

void check_whole_numbers() {
  CHECK(swept_intercept(Integer<>{}, {0, 0}, {8, 0}, {2, -1}, {2, 1}) == 0.25);
  const auto at = [](int east, int north) { return Point<Q16>{{east * 65536}, {north * 65536}}; };
  const std::array<Wall<Q16>, 1> walls{{{at(32, -8), at(32, 8)}}};
  CHECK(hitscan(at(0, 0), at(64, 0), walls, doom::intercept).has_value());
  const std::array<mario64::Floor, 1> floors{{{{0, 0}, {0, 9}, {9, 0}}}};
  CHECK(mario64::find_floor({1, 1}, floors) == 0U);
}

}  // namespace

int main() {
  check_recommended();
  check_numbers(Float{});
#ifdef WITH_BOOST
  check_numbers(Exact<float>{});
#endif
  check_floats();
  check_whole_numbers();
  std::printf("%d wrong\n", wrong);
}
