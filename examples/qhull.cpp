// seamfuzz run qhull.cpp --ldflags -lqhull_r
#include <libqhull_r/qhull_ra.h>
#include <seamfuzz/adapter.hpp>

#include <array>
#include <string>

namespace {

std::vector<std::array<int, 3>> triangulated_hull(std::vector<double> coordinates) {
  static FILE* const quiet = std::fopen("/dev/null", "w");
  qhT context;
  qhT* qh = &context;
  qh_zero(qh, quiet);
  std::string options = "qhull Qt";
  std::vector<std::array<int, 3>> faces;
  // It refuses flat input with an error.
  if (qh_new_qhull(qh, 3, static_cast<int>(coordinates.size() / 3), coordinates.data(), 0,
                   options.data(), nullptr, quiet) == 0) {
    for (const facetT* facet = qh->facet_list; facet->next != nullptr; facet = facet->next) {
      const auto id = [&](int i) {
        return qh_pointid(qh, SETelemt_(facet->vertices, i, vertexT)->point);
      };
      faces.push_back({id(facet->toporient ? 0 : 1), id(facet->toporient ? 1 : 0), id(2)});
    }
  }
  int pieces = 0;
  int bytes = 0;
  qh_freeqhull(qh, 0);
  qh_memfreeshort(qh, &pieces, &bytes);
  return faces;
}

}  // namespace

SEAMFUZZ_KERNEL(kernel, "qhull", double) {
  kernel.hull3d([](auto points) {
    std::vector<double> coordinates;
    for (const auto& p : points) coordinates.insert(coordinates.end(), {p.x, p.y, p.z});
    return triangulated_hull(coordinates);
  });
}
