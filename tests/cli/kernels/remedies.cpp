// For each cause, a kernel that has it, and one to which its remedy has been applied.
#include <cmath>
#include <cstdint>
#include <stdexcept>

#include <seamfuzz/adapter.hpp>

namespace {

template <class Number, class T>
Number cross_in(seamfuzz::Point<T> a, seamfuzz::Point<T> b, seamfuzz::Point<T> c) {
  const auto step = [](T to, T from) {
    return static_cast<Number>(to) - static_cast<Number>(from);
  };
  return step(b.x, a.x) * step(c.y, a.y) - step(b.y, a.y) * step(c.x, a.x);
}

using P = seamfuzz::Point<double>;

double cross(P a, P b, P c) { return cross_in<double>(a, b, c); }

template <class T, class Faulty, class Cured>
void add(seamfuzz::Adapter<T> kernel, Faulty faulty, Cured cured) {
  kernel.orient(faulty).method("faulty").left_is_positive();
  kernel.orient(cured).method("cured").left_is_positive();
}

}  // namespace

SEAMFUZZ_KERNEL(kernel, "absolute-tolerance", double) {
  add(
      kernel, [](P a, P b, P c) { return std::abs(cross(a, b, c)) < 1e-7 ? 0 : cross(a, b, c); },
      cross);
}

SEAMFUZZ_KERNEL(kernel, "relative-tolerance", double) {
  const auto faulty = [](P a, P b, P c) {
    const double lengths = std::hypot(b.x - a.x, b.y - a.y) * std::hypot(c.x - a.x, c.y - a.y);
    return std::abs(cross(a, b, c)) < 1e-7 * lengths ? 0 : cross(a, b, c);
  };
  add(kernel, faulty, cross);
}

SEAMFUZZ_KERNEL(kernel, "narrowing", double) { add(kernel, cross_in<float, double>, cross); }

SEAMFUZZ_KERNEL(kernel, "cancellation", double) {
  const auto faulty = [](P a, P b, P c) {
    return a.x * b.y - a.y * b.x + b.x * c.y - b.y * c.x + c.x * a.y - c.y * a.x;
  };
  add(kernel, faulty, cross);
}

SEAMFUZZ_KERNEL(kernel, "overflow", std::int32_t) {
  kernel.range(1e6);
  const auto faulty = [](auto a, auto b, auto c) {
    return static_cast<std::int32_t>(cross_in<std::uint32_t>(a, b, c));
  };
  add(kernel, faulty, cross_in<std::int64_t, std::int32_t>);
}

SEAMFUZZ_KERNEL(kernel, "underflow", float) {
  kernel.range(1e-15);
  add(kernel, cross_in<float, float>, cross_in<double, float>);
}

SEAMFUZZ_KERNEL(kernel, "logic", double) {
  add(
      kernel, [](P a, P b, P c) { return a == c ? 1 : cross(a, b, c); }, cross);
}

SEAMFUZZ_KERNEL(kernel, "state", double) {
  const auto faulty = [last = P{}, result = 0.0](P a, P b, P c) mutable {
    if (c != last) result = cross(a, b, c);
    last = c;
    return result;
  };
  add(kernel, faulty, cross);
}

SEAMFUZZ_KERNEL(kernel, "crash", double) {
  const auto strict = [](P a, P b, P c) {
    if (a == b) throw std::invalid_argument("no line");
    return cross(a, b, c);
  };
  kernel.orient(strict).method("faulty");
  kernel.orient(strict).method("cured").no_degenerate_input();
}
