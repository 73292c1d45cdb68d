#include "oracle/face_tree.hpp"

#include "oracle/passage.hpp"
#include "oracle/surfaces.hpp"

namespace seamfuzz::oracle {
namespace {

// Far more than the lens and a box's distance round by.
constexpr double box_slack = 0x1p-40;

double rough_squared_gap(Point3d p, const Triangle3d& face) {
  const Point3d normal = cross(face[1] - face[0], face[2] - face[0]);
  double least = INFINITY;
  for (std::size_t i = 0; i < 3; ++i) {
    const Point3d edge = face[(i + 1) % 3] - face[i];
    const Point3d offset = p - face[i];
    if (dot(cross(edge, offset), normal) > 0) continue;
    const double t = dot(offset, edge) > 0 ? std::min(dot(offset, edge) / dot(edge, edge), 1.0) : 0;
    least = std::min(least, dot(offset - edge * t, offset - edge * t));
  }
  if (least < INFINITY) return least;
  const double height = dot(unit_vector(normal), p - face[0]);
  return height * height;
}

}  // namespace

Lens::Lens(Points3d some, Points3d others) {
  Box box;
  for (const Points3d points : {some, others}) {
    for (const Point3d p : points) box.include(p);
  }
  long double half = 0;
  for (std::size_t k = 0; k < 3; ++k) {
    centre_[k] = (0.0L + box.low.*axes3d[k] + box.high.*axes3d[k]) / 2;
    half = std::max({half, box.high.*axes3d[k] - centre_[k], centre_[k] - box.low.*axes3d[k]});
  }
  if (half > 0) unit_ = std::ldexp(2.0L, std::ilogb(half));
}

Point3d Lens::in(Point3d p) const {
  std::size_t k = 0;
  return make_point<Point3d>(
      [&](auto axis) { return static_cast<double>((p.*axis - centre_[k++]) / unit_); });
}

Point3d Lens::out(Point3d p) const {
  std::size_t k = 0;
  return make_point<Point3d>([&](auto axis) {
    constexpr long double most = std::numeric_limits<double>::max();
    return static_cast<double>(std::clamp(p.*axis * unit_ + centre_[k++], -most, most));
  });
}

void Box::include(Point3d p) {
  low = make_point<Point3d>([&](auto k) { return std::min(low.*k, p.*k); });
  high = make_point<Point3d>([&](auto k) { return std::max(high.*k, p.*k); });
}

double Box::squared_distance(Point3d p) const {
  const auto gap =
      make_point<Point3d>([&](auto k) { return p.*k - std::clamp(p.*k, low.*k, high.*k); });
  return dot(gap, gap);
}

bool Box::meets_line(Point3d p, Point3d step) const {
  double enters = -INFINITY;
  double leaves = INFINITY;
  for (const auto k : axes3d) {
    const double one = (low.*k - box_slack - p.*k) / step.*k;
    const double other = (high.*k + box_slack - p.*k) / step.*k;
    enters = std::max(enters, std::min(one, other));
    leaves = std::min(leaves, std::max(one, other));
  }
  return enters <= leaves;
}

FaceTree::FaceTree(Triangles<double> faces, const Lens& lens) : lens_(lens) {
  for (const Triangle3d& face : faces)
    items_.push_back({{lens.in(face[0]), lens.in(face[1]), lens.in(face[2])}, &face});
  build(0, items_.size());
}

void FaceTree::build(std::size_t first, std::size_t end) {
  const std::span<Item> own = std::span(items_).subspan(first, end - first);
  Box box;
  for (const Item& item : own) {
    for (const Point3d p : item.seen) box.include(p);
  }
  const std::size_t node = nodes_.size();
  nodes_.push_back({box, first, end});
  if (own.size() <= 4) return;
  const auto k = axes3d[main_axis(box.high - box.low)];
  std::ranges::nth_element(own, own.begin() + std::ssize(own) / 2, {}, [&](const Item& item) {
    return item.seen[0].*k + item.seen[1].*k + item.seen[2].*k;
  });
  build(first, first + own.size() / 2);
  nodes_[node].second = nodes_.size();
  build(first + own.size() / 2, end);
}

template <class Test, class Visit>
void FaceTree::search(Point3d start, Test test, Visit visit) const {
  std::array<std::size_t, 64> stack{};
  for (std::size_t size = 1; size > 0;) {
    const std::size_t at = stack[--size];
    const Node& node = nodes_[at];
    if (!test(node.box)) continue;
    if (node.second == 0) {
      for (std::size_t i = node.first; i < node.end; ++i) visit(items_[i]);
      continue;
    }
    const bool is_first_nearer = nodes_[at + 1].box.squared_distance(start) <
                                 nodes_[node.second].box.squared_distance(start);
    stack[size++] = is_first_nearer ? node.second : at + 1;
    stack[size++] = is_first_nearer ? at + 1 : node.second;
  }
}

std::pair<double, const Triangle3d*> FaceTree::nearest(Point3d p) const {
  std::pair<double, const Triangle3d*> best{INFINITY, items_[0].face};
  search(
      p, [&](const Box& box) { return box.squared_distance(p) < best.first; },
      [&](const Item& item) {
        if (const double gap = rough_squared_gap(p, item.seen); gap < best.first)
          best = {gap, item.face};
      });
  return best;
}

void FaceTree::add_crossings(Point3d p, Point3d step,
                             std::vector<std::pair<double, int>>& out) const {
  search(
      p, [&](const Box& box) { return box.meets_line(p, step); },
      [&](const Item& item) {
        const std::array to{item.seen[0] - p, item.seen[1] - p, item.seen[2] - p};
        const Point3d weights{dot(step, cross(to[1], to[2])), dot(step, cross(to[2], to[0])),
                              dot(step, cross(to[0], to[1]))};
        const auto [least, most] = std::minmax({weights.x, weights.y, weights.z});
        if (least <= 0 && most >= 0) return;
        const Point3d sum = to[0] * weights.x + to[1] * weights.y + to[2] * weights.z;
        out.emplace_back(dot(sum, step) / (weights.x + weights.y + weights.z), most < 0 ? 1 : -1);
      });
}

double FaceTree::distance(Point3d p) const {
  const Point3d seen = lens_.in(p);
  const double at_most = distance_to_triangle(p, *nearest(seen).second);
  const double radius = lens_.in(at_most) * (1 + box_slack) + box_slack;
  std::vector<Triangle3d> near;
  search(
      seen, [&](const Box& box) { return box.squared_distance(seen) <= radius * radius; },
      [&](const Item& item) { near.push_back(*item.face); });
  return std::min(at_most, distance_to_mesh(p, near));
}

std::optional<int> FaceTree::winding(Point3d p) const {
  const Point3d seen = lens_.in(p);
  std::vector<Triangle3d> in_line;
  search(
      seen,
      [&](const Box& box) {
        return box.meets_line(seen, {0, 0, 1});
      },
      [&](const Item& item) { in_line.push_back(*item.face); });
  return mesh_winding(p, in_line);
}

}  // namespace seamfuzz::oracle
