// seamfuzz run bullet_hull.cpp --cxxflags -I/usr/include/bullet --ldflags -lLinearMath
#include <LinearMath/btConvexHullComputer.h>
#include <seamfuzz/adapter.hpp>

SEAMFUZZ_KERNEL(kernel, "bullet-hull", float) {
  kernel.hull3d([](auto points) {
    btConvexHullComputer hull;
    hull.compute(&points[0].x, sizeof points[0], static_cast<int>(points.size()), 0, 0);
    std::vector<std::vector<seamfuzz::Point3<float>>> faces;
    for (int i = 0; i < hull.faces.size(); ++i) {
      const btConvexHullComputer::Edge* first = &hull.edges[hull.faces[i]];
      faces.emplace_back();
      for (const auto* edge = first; faces.back().empty() || edge != first;
           edge = edge->getNextEdgeOfFace()) {
        const btVector3& p = hull.vertices[edge->getSourceVertex()];
        faces.back().push_back({p.x(), p.y(), p.z()});
      }
    }
    return faces;
  });
}
