#include <seamfuzz/adapter.hpp>

int side_by_length(int ax, int ay, int bx, int by, int cx, int cy);

SEAMFUZZ_KERNEL(kernel, "gap", std::int32_t) {
  kernel.orient(
      [](auto a, auto b, auto c) { return side_by_length(a.x, a.y, b.x, b.y, c.x, c.y); });
}
