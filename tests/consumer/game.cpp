#include <seamfuzz/kernels/integer.hpp>

#include <cmath>

#ifdef GAME_STANDARD
static_assert(__cplusplus == GAME_STANDARD, "seamfuzz::kernels changed the standard");
#endif

int side(int ax, int ay, int bx, int by, int cx, int cy) {
  return static_cast<int>(seamfuzz::Int32{}.orient({ax, ay}, {bx, by}, {cx, cy}));
}

// Short sides and long ones are handled apart, and a few are neither.
int side_by_length(int ax, int ay, int bx, int by, int cx, int cy) {
  const double length = std::hypot(bx - ax, by - ay);
  if (length < 730.1) return side(ax, ay, bx, by, cx, cy);
  return length > 730.13 ? side(bx, by, cx, cy, ax, ay) : 0;
}
