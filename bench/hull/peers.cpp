#include "bench/hull/peers.hpp"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Surface_mesh.h>
#include <CGAL/convex_hull_3.h>
#include <libqhull_r/qhull_ra.h>

namespace seamfuzz::bench {

// Into a Surface_mesh, since the form that writes lists is inexact.
std::vector<Point3d> hull_by_cgal(const std::vector<Point3d>& points) {
  using Site = CGAL::Epick::Point_3;
  static_assert(sizeof(Site) == sizeof(Point3d));
  const auto* sites = reinterpret_cast<const Site*>(points.data());
  CGAL::Surface_mesh<Site> mesh;
  CGAL::convex_hull_3(sites, sites + points.size(), mesh);
  std::vector<Point3d> corners;
  for (const Site& p : mesh.points()) corners.push_back({p.x(), p.y(), p.z()});
  return corners;
}

std::vector<Point3d> hull_by_qhull(const std::vector<Point3d>& points, std::string options) {
  qhT context;
  qhT* qh = &context;
  qh_zero(qh, stderr);
  options.insert(0, "qhull ");
  std::vector<Point3d> corners;
  if (qh_new_qhull(qh, 3, static_cast<int>(points.size()), const_cast<double*>(&points[0].x), 0,
                   options.data(), nullptr, stderr) == 0) {
    for (const vertexT* v = qh->vertex_list; v->next != nullptr; v = v->next)
      corners.push_back({v->point[0], v->point[1], v->point[2]});
  }
  int pieces = 0;
  int bytes = 0;
  qh_freeqhull(qh, 0);
  qh_memfreeshort(qh, &pieces, &bytes);
  return corners;
}

}  // namespace seamfuzz::bench
