// The built-in `double` kernel's orient, for comparing rates.
#include <seamfuzz/adapter.hpp>
#include <seamfuzz/kernels/textbook.hpp>

SEAMFUZZ_KERNEL(kernel, "double", double) {
  kernel.range(1000);
  kernel.orient(
      [](auto a, auto b, auto c) { return seamfuzz::Textbook<double>{}.orient(a, b, c); });
}
