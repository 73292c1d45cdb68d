#include "bench/faults/exact/sum.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace seamfuzz::planted {
namespace {

static_assert(std::numeric_limits<long double>::digits >= 64 &&
                  std::numeric_limits<long double>::max_exponent >= 4096,
              "long double must hold any product of three doubles to 64 bits");

// |x| = mantissa * 2^exponent
struct Parts {
  __uint128_t mantissa;
  int exponent;
  bool negative;
};

Parts parts(double x) {
  constexpr std::uint64_t implied = std::uint64_t{1} << 52;
  const auto bits = std::bit_cast<std::uint64_t>(x);
  const auto field = static_cast<int>(bits >> 52 & 0x7ff);
  return {(bits & (implied - 1)) | (field == 0 ? 0 : implied), std::max(field, 1) - 1075,
          std::signbit(x)};
}

}  // namespace

void Sum::add(double x, double y) {
  const Parts a = parts(x);
  const Parts b = parts(y);
  add_bits(a.mantissa * b.mantissa, a.exponent + b.exponent, a.negative != b.negative);
}

void Sum::add(double x, double y, double weight) {
  const Parts a = parts(x);
  const Parts b = parts(y);
  const Parts c = parts(weight);
  const __uint128_t product = a.mantissa * b.mantissa;
  const int exponent = a.exponent + b.exponent + c.exponent;
  const bool negative = (a.negative != b.negative) != c.negative;
  add_bits(static_cast<std::uint64_t>(product) * c.mantissa, exponent, negative);
  add_bits((product >> 64) * c.mantissa, exponent + 64, negative);
}

int Sum::sign() {
  carry();
  if (end_ <= begin_) return 0;
  return digits_[end_ - 1] > 0 ? 1 : -1;
}

long double Sum::value() {
  if (sign() == 0) return 0;
  long double top = 0;
  for (std::size_t i = end_ - std::min<std::size_t>(4, end_ - begin_); i < end_; ++i) {
    top = top * 0x1p-32L + static_cast<long double>(digits_[i]);
  }
  return std::ldexp(top, 32 * static_cast<int>(end_ - 1) - bias);
}

void Sum::add_bits(__uint128_t magnitude, int exponent, bool negative) {
  if (magnitude == 0) return;
  const auto position = static_cast<unsigned>(exponent + bias);
  const std::size_t first = position / 32;
  const unsigned shift = position % 32;
  const std::int64_t unit = negative ? -1 : 1;
  digits_[first] += unit * static_cast<std::uint32_t>(magnitude << shift);
  magnitude >>= 32 - shift;
  for (std::size_t i = 1; i < 5; ++i, magnitude >>= 32) {
    digits_[first + i] += unit * static_cast<std::uint32_t>(magnitude);
  }
  begin_ = std::min(begin_, first);
  end_ = std::max(end_, first + 6);  // one digit more, for the carry
}

void Sum::carry() {
  std::int64_t carried = 0;
  for (std::size_t i = begin_; i < end_; ++i) {
    const std::int64_t total = digits_[i] + carried;
    digits_[i] = static_cast<std::int32_t>(total);
    carried = (total - digits_[i]) >> 32;
  }
  while (end_ > begin_ && digits_[end_ - 1] == 0) --end_;
}

}  // namespace seamfuzz::planted
