// seamfuzz run geos.cpp --ldflags -lgeos_c
#include <geos_c.h>
#include <seamfuzz/adapter.hpp>

SEAMFUZZ_KERNEL(kernel, "geos", double) {
  kernel.orient([context = GEOS_init_r()](auto a, auto b, auto c) {
    return GEOSOrientationIndex_r(context, a.x, a.y, b.x, b.y, c.x, c.y);
  });
}
