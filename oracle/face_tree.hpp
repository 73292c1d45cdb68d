// Triangles in nested boxes, for a search for witnesses. Private to the oracle.
#pragma once

#include <optional>
#include <vector>

#include "values/point_list.hpp"

namespace seamfuzz::oracle {

// Takes some points to within ±1, where plain doubles neither overflow nor underflow.
class Lens {
 public:
  // Requires a point in the first list.
  Lens(Points3d some, Points3d others);

  Point3d in(Point3d p) const;
  Point3d out(Point3d p) const;
  double in(double distance) const { return static_cast<double>(distance / unit_); }

 private:
  std::array<long double, 3> centre_{};
  long double unit_ = 1;
};

struct Box {
  void include(Point3d p);
  // Zero if it is inside.
  double squared_distance(Point3d p) const;
  // Whether it holds a point p + t * step, for any t.
  bool meets_line(Point3d p, Point3d step) const;

  Point3d low{INFINITY, INFINITY, INFINITY};
  Point3d high{-INFINITY, -INFINITY, -INFINITY};
};

class FaceTree {
 public:
  // Requires a face. The faces must outlive it.
  FaceTree(Triangles<double> faces, const Lens& lens);

  // These are rough, and take and give what the lens shows.
  double rough_distance(Point3d p) const { return std::sqrt(nearest(p).first); }
  // Each t at which p + t * step passes through a face, with 1 if it does so from the front, or -1.
  void add_crossings(Point3d p, Point3d step, std::vector<std::pair<double, int>>& out) const;

  // These are exact, as in surfaces.hpp.
  double distance(Point3d p) const;
  std::optional<int> winding(Point3d p) const;

 private:
  // It has the faces from `first` up to `end`. Its halves are the next node, and `second`.
  struct Node {
    Box box;
    std::size_t first;
    std::size_t end;
    std::size_t second = 0;
  };
  struct Item {
    Triangle3d seen;
    const Triangle3d* face;
  };

  void build(std::size_t first, std::size_t end);
  // The faces of the leaves whose boxes pass the test, those toward `start` first.
  template <class Test, class Visit>
  void search(Point3d start, Test test, Visit visit) const;
  // A squared distance, and its face.
  std::pair<double, const Triangle3d*> nearest(Point3d p) const;

  Lens lens_;
  std::vector<Item> items_;
  std::vector<Node> nodes_;
};

inline Point3d centroid_of(const Triangle3d& face) {
  return make_point<Point3d>([&](auto k) {
    return static_cast<double>((0.0L + face[0].*k + face[1].*k + face[2].*k) / 3);
  });
}

}  // namespace seamfuzz::oracle
