#include "bench/faults/plain/decode.hpp"

#include <fuzzer/FuzzedDataProvider.h>

#include <bit>
#include <cmath>

namespace seamfuzz::plain {
namespace {

using Reader = double (*)(FuzzedDataProvider&, const Subject&);

double in_range(FuzzedDataProvider& data, const Subject& subject) {
  if (is_float(subject.type)) return data.ConsumeFloatingPointInRange(subject.low, subject.high);
  const double step = facts(subject.type).least;
  const auto steps = [&](double x) { return static_cast<std::int64_t>(x / step); };
  return step *
         static_cast<double>(data.ConsumeIntegralInRange(steps(subject.low), steps(subject.high)));
}

// Ties and collinear points are common among these, and a point costs only two bytes.
double small(FuzzedDataProvider& data, const Subject& subject) {
  return data.ConsumeIntegral<std::int8_t>() * std::min(1.0, subject.high / 128);
}

// These reach every exponent and -0.0, and let libFuzzer copy in the operands of a comparison.
double bits(FuzzedDataProvider& data, const Subject& subject) {
  switch (subject.type) {
    case Type::f32: return std::bit_cast<float>(data.ConsumeIntegral<std::uint32_t>());
    case Type::f64: return std::bit_cast<double>(data.ConsumeIntegral<std::uint64_t>());
    case Type::i64:
      return static_cast<double>(static_cast<std::int64_t>(data.ConsumeIntegral<std::uint64_t>()));
    default:
      return static_cast<std::int32_t>(data.ConsumeIntegral<std::uint32_t>()) *
             facts(subject.type).least;
  }
}

// Brings any double into the subject's range and type.
double fitted(double x, const Subject& subject) {
  if (!std::isfinite(x)) return 0;
  if (x < subject.low || x > subject.high) {
    int exponent = 0;
    x = std::frexp(x, &exponent) * subject.high;
  }
  x = std::copysign(nearest_value(subject.type, x), x);
  return subject.allows(x) ? x : 0;
}

}  // namespace

Case decode(const Subject& subject, const Operation& operation,
            std::span<const std::uint8_t> bytes) {
  FuzzedDataProvider data(bytes.data(), bytes.size());
  constexpr Reader readers[] = {in_range, small, bits};
  const Reader read = data.PickValueInArray(readers);
  Case points;
  points.reserve(operation.takes_more ? 4 + bytes.size() / 2 : 4);
  while (points.size() < operation.least_points ||
         (operation.takes_more && data.remaining_bytes() > 0)) {
    const double x = fitted(read(data, subject), subject);
    points.push_back({x, fitted(read(data, subject), subject)});
  }
  return points;
}

}  // namespace seamfuzz::plain
