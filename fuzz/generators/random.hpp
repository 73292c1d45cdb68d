// Random numbers that are the same on every machine. The standard library's distributions are not.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

#include "values/binary.hpp"

namespace seamfuzz::fuzz {

// SplitMix64 (Steele, Lea and Flood, 2014).
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t bits() {
    std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }

  // In [0, n). Requires n > 0.
  std::size_t below(std::size_t n) {
    return static_cast<std::size_t>((static_cast<__uint128_t>(bits()) * n) >> 64);
  }

  // In [low, high].
  template <class T>
  T between(T low, T high) {
    return low + static_cast<T>(below(static_cast<std::size_t>(high - low) + 1));
  }

  bool one_in(std::size_t n) { return below(n) == 0; }
  int sign() { return one_in(2) ? -1 : 1; }

  // In [0, 1), and in [-1, 1).
  double unit() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
  double signed_unit() { return 2 * unit() - 1; }

  // In [low, high], for any finite ends.
  double uniform(double low, double high) {
    const double t = unit();
    return low * (1 - t) + high * t;
  }

  // In [low, high], each binade as likely as any other. Requires 0 < low.
  double scale(double low, double high) {
    if (!(low < high)) return high;
    const int exponent = between(exponent_of(low), exponent_of(high));
    return std::clamp(times_power_of_two(1 + unit(), exponent), low, high);
  }

  template <class Items>
  auto& pick(Items& items) {
    return items[below(std::size(items))];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t i = std::size(items); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::uint64_t state_;
};

// The seed of one lane, from the campaign's seed, the function's id and the lane's number.
inline std::uint64_t lane_seed(std::uint64_t seed, std::string_view id, std::uint64_t number) {
  seed = Random(seed).bits();
  for (const char letter : id) seed = Random(seed ^ static_cast<unsigned char>(letter)).bits();
  return Random(seed ^ number).bits();
}

}  // namespace seamfuzz::fuzz
