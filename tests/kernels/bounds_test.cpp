// The proofs of bounds.hpp, checked from outside: against every triple in toy formats of a few
// bits.
#include <gtest/gtest.h>
#include <seamfuzz/bounds.hpp>
#include <seamfuzz/kernels/fused.hpp>
#include <seamfuzz/kernels/textbook.hpp>

#include <array>
#include <set>
#include <vector>

#include "fuzz/generators/random.hpp"
#include "oracle/oracle.hpp"

namespace seamfuzz {
namespace {

// Rounds in whole numbers of 2^-12, so that it shares nothing with the code under test.
struct Toy {
  static constexpr std::int64_t one = 1 << 12;

  int precision;
  std::int64_t least;

  std::int64_t round(std::int64_t x) const {
    if (x < 0) return -round(-x);
    std::int64_t step = least;
    while (x >= step << precision) step *= 2;
    const std::int64_t below = x / step;
    const std::int64_t twice_rest = 2 * (x - below * step);
    return (below + (twice_rest > step || (twice_rest == step && below % 2 == 1) ? 1 : 0)) * step;
  }

  FloatFormat format() const { return {precision, real(least), 0x1p30}; }
  static double real(std::int64_t x) { return static_cast<double>(x) / one; }
};

struct Setting {
  int precision;
  double least;
  Extent extent;

  Toy toy() const { return {precision, static_cast<std::int64_t>(least * Toy::one)}; }
};

void PrintTo(const Setting& s, std::ostream* out) {
  *out << s.precision << " bits from " << s.least << " in " << s.extent.low << ":" << s.extent.high
       << " edge " << s.extent.max_edge;
}

// A triple enters the formula only through (b - a, c - a) on each axis, so these are all triples.
std::vector<std::pair<std::int64_t, std::int64_t>> every_pair_of_differences(
    const Setting& setting) {
  const Toy toy = setting.toy();
  std::vector<std::int64_t> values;
  for (std::int64_t x = -512 * Toy::one; x <= 512 * Toy::one; x += toy.least) {
    if (Toy::real(x) >= setting.extent.low && Toy::real(x) <= setting.extent.high &&
        toy.round(x) == x) {
      values.push_back(x);
    }
  }
  std::set<std::pair<std::int64_t, std::int64_t>> pairs;
  for (const std::int64_t a : values) {
    for (const std::int64_t b : values) {
      for (const std::int64_t c : values) {
        if (Toy::real(std::max({a, b, c}) - std::min({a, b, c})) <= setting.extent.max_edge) {
          pairs.emplace(b - a, c - a);
        }
      }
    }
  }
  return {pairs.begin(), pairs.end()};
}

struct Worst {
  double plain = 0;
  double fused = 0;
};

// The greatest cross product that is computed as positive and is truly not. Mirroring gives the
// rest.
Worst worst_wrong_sign(const Setting& setting) {
  const Toy toy = setting.toy();
  const auto pairs = every_pair_of_differences(setting);
  auto rounded = pairs;
  for (auto& [b, c] : rounded) {
    b = toy.round(b);
    c = toy.round(c);
  }
  std::int64_t plain = 0;
  std::int64_t fused = 0;
  for (std::size_t x = 0; x < pairs.size(); ++x) {
    for (std::size_t y = 0; y < pairs.size(); ++y) {
      const std::int64_t left = rounded[x].first * rounded[y].second / Toy::one;
      const std::int64_t right = rounded[y].first * rounded[x].second / Toy::one;
      // Rounding moves a product by less than a quarter of itself, or by half the least value.
      const bool is_hopeless =
          4 * (right - left) > std::abs(left) + std::abs(right) + 4 * toy.least;
      if (is_hopeless || pairs[x].first * pairs[y].second > pairs[y].first * pairs[x].second) {
        continue;
      }
      plain = std::max(plain, toy.round(toy.round(left) - toy.round(right)));
      fused =
          std::max({fused, toy.round(left - toy.round(right)), toy.round(toy.round(left) - right)});
    }
  }
  return {Toy::real(plain), Toy::real(fused)};
}

class ToyFormat : public testing::TestWithParam<Setting> {};
INSTANTIATE_TEST_SUITE_P(, ToyFormat,
                         testing::ValuesIn(std::vector<Setting>{{3, 1, {-14, 14}},
                                                                {3, 1, {-16, 16}},
                                                                {3, 1, {-20, 20}},
                                                                {3, 1, {0, 56}},
                                                                {3, 1, {-40, 40, 20}},
                                                                {4, 1, {-11, 11}},
                                                                {4, 1, {-16, 16}},
                                                                {4, 1, {-3, 36}},
                                                                {4, 1, {0, 46}},
                                                                {4, 1, {9, 60}},
                                                                {4, 1, {32, 60}},
                                                                {5, 1, {-18, 18}},
                                                                {5, 1, {0, 40}},
                                                                // Products underflow in these.
                                                                {3, 0.0625, {-1, 1}},
                                                                {3, 0.015625, {-0.25, 0.25}},
                                                                {4, 0.03125, {-0.5, 0.5}},
                                                                {3, 0.015625, {-0.04, 0.04}}}));

TEST_P(ToyFormat, NoTripleHasAWrongSignBeyondTheEpsilon) {
  const Setting& setting = GetParam();
  const Worst worst = worst_wrong_sign(setting);
  const double plain = arithmetic_epsilon(setting.toy().format(), setting.extent).value();
  const double fused = fused_epsilon(setting.toy().format(), setting.extent).value();
  EXPECT_TRUE(worst.plain == 0 || worst.plain < plain) << worst.plain << " against " << plain;
  EXPECT_TRUE(worst.fused == 0 || worst.fused < fused) << worst.fused << " against " << fused;
  // A bound that nothing came near would pass the above whatever it was.
  EXPECT_LE(plain, 4 * worst.plain + 2 * setting.least);
}

TEST_P(ToyFormat, CollinearPointsOfAFinerGridStayWithinTheEpsilonOnceRounded) {
  const Setting& setting = GetParam();
  const Toy toy = setting.toy();
  const double epsilon = rounded_input_epsilon(toy.format(), setting.extent).value();
  const std::int64_t fine = toy.least / 16;
  const auto cells = [&](double x) {
    return static_cast<std::int64_t>(std::min(x, 1e6) * Toy::one) / fine;
  };
  fuzz::Random random(1);
  for (int i = 0; i < 100000; ++i) {
    // The middle point is `part` of `parts` equal steps along.
    const std::int64_t parts = random.between(1, 16);
    const auto part = random.between<std::int64_t>(0, parts);
    std::array<Point<std::int64_t>, 3> p{};
    for (const auto axis : {&Point<std::int64_t>::x, &Point<std::int64_t>::y}) {
      const std::int64_t a = random.between(cells(setting.extent.low), cells(setting.extent.high));
      const std::int64_t edge = cells(setting.extent.max_edge);
      const std::int64_t step = (random.between(std::max(cells(setting.extent.low), a - edge),
                                                std::min(cells(setting.extent.high), a + edge)) -
                                 a) /
                                parts;
      for (std::size_t k = 0; k < 3; ++k) {
        p[k].*axis = toy.round((a + step * std::array<std::int64_t, 3>{0, part, parts}[k]) * fine);
      }
    }
    random.shuffle(p);
    const std::int64_t left = toy.round(p[1].x - p[0].x) * toy.round(p[2].y - p[0].y) / Toy::one;
    const std::int64_t right =
        toy.round(toy.round(p[1].y - p[0].y) * toy.round(p[2].x - p[0].x) / Toy::one);
    for (const std::int64_t cross : {toy.round(toy.round(left) - right), toy.round(left - right)}) {
      ASSERT_TRUE(cross == 0 || std::abs(Toy::real(cross)) < epsilon)
          << Toy::real(cross) << " against " << epsilon;
    }
  }
}

TEST(Bounds, AreAsDerivedForFloatsWithinAThousand) {
  // w = 2000, delta = 2^-14 and U = 1/4, so 4 w delta = 0.488, which is under two steps of U.
  constexpr Extent extent{-1000, 1000};
  EXPECT_EQ(arithmetic_epsilon(format_of<float>, extent), std::nextafter(0.5F, 1.0F));
  EXPECT_EQ(fused_epsilon(format_of<float>, extent),
            std::nextafter(8000 * 0x1p-14F + 0.125F, 1.0F));
}

TEST(Bounds, AreZeroWhereNoSignCanFlipAndEmptyWhereAProductCanOverflow) {
  EXPECT_EQ(arithmetic_epsilon(format_of<float>, {99990, 100010}), 0);
  EXPECT_EQ(fused_epsilon(format_of<float>, {99990, 100010}), 0);
  EXPECT_EQ(arithmetic_epsilon(format_of<float>, {-1e-30, 1e-30}), 0) << "every product is zero";
  EXPECT_EQ(arithmetic_epsilon(format_of<double>, {-1e-160, 1e-160}), 2 * 0x1p-1074);
  EXPECT_EQ(arithmetic_epsilon(format_of<float>, {-1e19, 1e19}), std::nullopt);
  EXPECT_EQ(rounded_input_epsilon(format_of<double>, {-1.7e308, 1.7e308}), std::nullopt);
  EXPECT_GT(arithmetic_epsilon(format_of<double>, {-1.7e308, 1.7e308, 1}), 0);
}

TEST(Bounds, TheDistanceFormStopsEveryWrongSign) {
  const auto distance =
      static_cast<float>(distance_epsilon(format_of<float>, {-1000, 1000}).value());
  fuzz::Random random(1);
  const auto coordinate = [&] { return static_cast<float>(1000 * random.signed_unit()); };
  const auto wide = [](Point<float> p) { return Point2d{p.x, p.y}; };
  int wrong_signs = 0;
  for (int i = 0; i < 100000; ++i) {
    const Point<float> a{coordinate(), coordinate()};
    const Point<float> c{coordinate(), coordinate()};
    const auto t = static_cast<float>(random.unit());
    const Point<float> b{a.x + (c.x - a.x) * t, a.y + (c.y - a.y) * t};
    for (const float value : {cross(Float{}, a, b, c), cross(Fused<float>{}, a, b, c)}) {
      if (value == 0 || turn_of(value) == oracle::orient(wide(a), wide(b), wide(c))) continue;
      ++wrong_signs;
      ASSERT_LE(std::abs(value), distance * std::hypot(b.x - a.x, b.y - a.y));
    }
  }
  EXPECT_GT(wrong_signs, 1000);
}

}  // namespace
}  // namespace seamfuzz
