#include <gtest/gtest.h>
#include <seamfuzz/kernels/adaptive.hpp>
#include <seamfuzz/kernels/exact.hpp>

#include <map>
#include <sstream>
#include <vector>

#include "oracle/depth.hpp"
#include "tests/kernels/close_calls.hpp"

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

namespace seamfuzz {
namespace {

using namespace adaptive;
using test::CloseCalls;
using test::Triple;

template <class Ring>
std::vector<Point2d> in_doubles(const Ring& ring) {
  std::vector<Point2d> points;
  points.reserve(ring.size());
  for (const auto& p : ring) points.push_back({static_cast<double>(p.x), static_cast<double>(p.y)});
  return points;
}

template <class Ring>
std::string text(const Ring& ring) {
  std::ostringstream out;
  for (const Point2d p : in_doubles(ring)) out << std::hexfloat << p.x << ',' << p.y << ' ';
  return out.str();
}

template <class T>
Turn true_turn(const Triple<T>& t) {
  const std::vector<Point2d> p = in_doubles(t);
  return oracle::orient(p[0], p[1], p[2]);
}

template <class T>
Turn turn(const Triple<T>& t) {
  return Adaptive<T>{}.orient(t[0], t[1], t[2]);
}

enum class Stage { filter, grid, corrected, exact_products, plainly_collinear, whole_numbers };

// The first stage that is sure. Every stage that is sure must be right, whether or not it is first.
Stage deciding_stage(const Triple<double>& t) {
  const Turn truth = true_turn(t);
  const Lanes a = lanes_of(t[0]);
  const Lanes b = lanes_of(t[1]);
  const Lanes c = lanes_of(t[2]);
  const Edges edges = edges_of(a, b, c);
  const std::array estimates{try_filter(a, b, c), try_grid(edges), try_corrected(edges),
                             try_exact_products(edges),
                             Estimate{0, is_plainly_collinear(t[0], t[1], t[2])}};
  for (const Estimate& estimate : estimates) {
    EXPECT_TRUE(!estimate.is_sure || estimate.turn() == truth) << text(t);
  }
  EXPECT_EQ(exact_area_sign<double>(t), truth) << text(t);
  EXPECT_EQ(turn(t), truth) << text(t);
  return static_cast<Stage>(std::ranges::find(estimates, true, &Estimate::is_sure) -
                            estimates.begin());
}

TEST(AdaptiveStages, TheFilterDecidesAClearTurn) {
  EXPECT_EQ(deciding_stage({{{1, 1}, {5, 3}, {3, 5}}}), Stage::filter);
}

TEST(AdaptiveStages, AGridNeedsNoCorrection) {
  EXPECT_EQ(deciding_stage({{{1, 1}, {4, 3}, {10, 7}}}), Stage::grid);
  EXPECT_EQ(deciding_stage({{{0.25, 7}, {0.25, 7}, {3, 1}}}), Stage::grid);
  // n * (n - 2) - (n - 1)^2 = -1, with the greatest n of 26 bits.
  constexpr double n = 0x1p26 - 1;
  EXPECT_EQ(deciding_stage({{{0, 0}, {n, n - 1}, {n - 1, n - 2}}}), Stage::grid);
}

TEST(AdaptiveStages, TheCorrectionRestoresWhatRoundingErased) {
  // (1 + e)(1 - e) - 1 = -e^2, and the product rounds to 1.
  constexpr double e = 0x1p-30;
  EXPECT_EQ(deciding_stage({{{0, 0}, {1 + e, 1}, {1, 1 - e}}}), Stage::corrected);
  // Both differences lose a.x, and the cross product is -e^2.
  EXPECT_EQ(deciding_stage({{{e * e, 0}, {1, 1}, {2, 2}}}), Stage::corrected);
}

TEST(AdaptiveStages, ExactProductsDecideAWideGrid) {
  // The cross products are -1 and 0, and the correction's bound is 2^-102 * 2n^2, about 8.
  constexpr double n = 0x1p52 - 1;
  EXPECT_EQ(deciding_stage({{{0, 0}, {n, n - 1}, {n - 1, n - 2}}}), Stage::exact_products);
  EXPECT_EQ(deciding_stage({{{0, 0}, {n, n - 1}, {2 * n, 2 * n - 2}}}), Stage::exact_products);
}

TEST(AdaptiveStages, RepeatedPointsAndAxesNeedNoWholeNumbers) {
  EXPECT_EQ(deciding_stage({{{0.1, 0.2}, {7.7, 9.1}, {7.7, 9.1}}}), Stage::plainly_collinear);
  EXPECT_EQ(deciding_stage({{{0.1, 0.2}, {0.1, 9.1}, {0.1, 700.3}}}), Stage::plainly_collinear);
}

TEST(AdaptiveStages, WholeNumbersDecideTheRest) {
  constexpr double most = std::numeric_limits<double>::max();
  constexpr double least = std::numeric_limits<double>::denorm_min();
  for (const Triple<double>& t : {
           Triple<double>{{{0.2, 4.6}, {1.6, 36.8}, {0.4, 9.2}}},  // collinear; differences round
           Triple<double>{{{0, 0}, {least, 0}, {0, least}}},
           Triple<double>{{{-most, -most}, {most, most}, {0, least}}},
           Triple<double>{{{-most, -most}, {most, most}, {least, least}}},
       }) {
    EXPECT_EQ(deciding_stage(t), Stage::whole_numbers) << text(t);
  }
}

TEST(AdaptiveStages, EachIsRightAndOftenReachedOnCloseCalls) {
  CloseCalls<double> calls(1);
  std::map<Stage, int> counts;
  for (int i = 0; i < 200000 && !HasFailure(); ++i) ++counts[deciding_stage(calls.next())];
  EXPECT_EQ(counts.size(), 6);
  for (const auto& [stage, count] : counts) EXPECT_GT(count, 500) << static_cast<int>(stage);
}

TEST(Adaptive, IsRightOnCloseCallsInFloats) {
  CloseCalls<float> calls(2);
  for (int i = 0; i < 100000; ++i) {
    const Triple<float> t = calls.next();
    ASSERT_EQ(turn(t), true_turn(t)) << text(t);
  }
}

// Against the exact kernel, since the oracle takes only doubles.
template <class T, class Raw>
void expect_right_over_the_whole_type() {
  using Limits = std::numeric_limits<Raw>;
  fuzz::Random random(3);
  const std::array<Raw, 7> ends{Limits::min(),     Limits::min() + 1, -1, 0, 1,
                                Limits::max() - 1, Limits::max()};
  for (int i = 0; i < 30000; ++i) {
    const Triple<std::int64_t> whole =
        test::lattice_triple(random, random.between(2, Limits::digits - 1));
    const auto coordinate = [&](std::int64_t x) {
      return T{i % 4 == 0 ? random.pick(ends) : static_cast<Raw>(x)};
    };
    Triple<T> t{};
    for (std::size_t k = 0; k < 3; ++k) t[k] = {coordinate(whole[k].x), coordinate(whole[k].y)};
    const Turn truth = Exact<T>{}.orient(t[0], t[1], t[2]);
    ASSERT_EQ(turn(t), truth) << "case " << i;
    ASSERT_EQ(Adaptive<T>{}.area_sign(std::array{t[0], t[1], t[1], t[2]}), truth) << "case " << i;
  }
}

TEST(Adaptive, IsRightOverAllOfEachWholeType) {
  expect_right_over_the_whole_type<std::int32_t, std::int32_t>();
  expect_right_over_the_whole_type<std::int64_t, std::int64_t>();
  expect_right_over_the_whole_type<Q16, std::int32_t>();
}

#ifdef __SSE2__
template <class T>
void expect_right_under_flush_to_zero(T least) {
  constexpr unsigned flush_results_and_inputs = 0x8040;
  CloseCalls<T> calls(4, least);
  std::vector<Triple<T>> triples(50000);
  for (Triple<T>& t : triples) t = calls.next();
  std::vector<Turn> turns(triples.size());
  // A volatile pointer keeps the arithmetic between the two changes of mode.
  Turn (*const volatile ask)(const Triple<T>&) = turn<T>;
  const unsigned mode = _mm_getcsr();
  _mm_setcsr(mode | flush_results_and_inputs);
  for (std::size_t i = 0; i < triples.size(); ++i) turns[i] = ask(triples[i]);
  _mm_setcsr(mode);
  for (std::size_t i = 0; i < triples.size(); ++i) {
    ASSERT_EQ(turns[i], true_turn(triples[i])) << text(triples[i]);
  }
}

TEST(Adaptive, IsRightUnderFlushToZeroWithinItsStatedRange) {
  expect_right_under_flush_to_zero(std::numeric_limits<float>::min());
  expect_right_under_flush_to_zero(0x1p-459);
}
#endif

TEST(AdaptiveArea, IsZeroForFewerThanThreePoints) {
  const std::array<Point<double>, 2> points{{{1, 2}, {3, 5}}};
  for (std::size_t size = 0; size <= 2; ++size) {
    EXPECT_EQ(Adaptive<>{}.area_sign({points.data(), size}), Turn::collinear);
  }
}

TEST(AdaptiveArea, TheFilterDecidesASmallRingFarAway) {
  constexpr double far = 0x1p50;
  const std::array<Point<double>, 4> square{
      {{far, far}, {far + 1, far}, {far + 1, far + 1}, {far, far + 1}}};
  EXPECT_TRUE(try_area_filter<double>(square).is_sure);
  EXPECT_EQ(Adaptive<>{}.area_sign(square), Turn::left);
}

TEST(AdaptiveArea, IsRightWhenLargeTrianglesCancel) {
  CloseCalls<double> calls(5);
  for (int i = 0; i < 20000; ++i) {
    // A sliver, then from its first point round another triangle and back the same way.
    const Triple<double> t = calls.next();
    const Triple<double> other = calls.next();
    std::vector<Point<double>> ring{t[0], t[1], t[2], t[0]};
    if (i % 2 == 0) ring.insert(ring.end(), {other[0], other[1], t[0], other[1], other[0]});
    std::rotate(ring.begin(), ring.begin() + i % 3, ring.end());
    ASSERT_EQ(Adaptive<>{}.area_sign(ring), oracle::winding(ring)) << text(ring);
  }
}

TEST(ProductSum, CarriesAcrossWords) {
  // (2^k - 1) * 2^j for j = 0, k, 2k and so on leave one long run of ones, which 1 then clears.
  ProductSum sum;
  for (int j = 0; j < 1000; j += 50) sum.add(factor_of(0x1p50 - 1), factor_of(std::ldexp(1.0, j)));
  sum.subtract(factor_of(0x1p500), factor_of(0x1p500));
  EXPECT_EQ(sum.sign(), Turn::right);
  sum.add(factor_of(1), factor_of(1));
  EXPECT_EQ(sum.sign(), Turn::collinear);
  sum.add(factor_of(0x1p-1074), factor_of(0x1p-1074));
  EXPECT_EQ(sum.sign(), Turn::left);
}

}  // namespace
}  // namespace seamfuzz
