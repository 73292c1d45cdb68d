#include <seamfuzz/kernels/integer.hpp>

int side(int ax, int ay, int bx, int by, int cx, int cy) {
  return static_cast<int>(seamfuzz::Int32{}.orient({ax, ay}, {bx, by}, {cx, cy}));
}
