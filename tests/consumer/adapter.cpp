#include <seamfuzz/adapter.hpp>

int side(int ax, int ay, int bx, int by, int cx, int cy);

SEAMFUZZ_KERNEL(kernel, "game", std::int32_t) {
  kernel.orient([](auto a, auto b, auto c) { return side(a.x, a.y, b.x, b.y, c.x, c.y); });
}
