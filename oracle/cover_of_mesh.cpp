// Plain doubles look for witnesses: at corners, over surfaces, and along lines, which find a crack
// however thin it is. The deepest are then pushed deeper, and decided exactly.
#include <random>

#include "oracle/cover.hpp"
#include "oracle/face_tree.hpp"
#include "oracle/hull3d.hpp"
#include "oracle/surfaces.hpp"

namespace seamfuzz::oracle {
namespace {

std::vector<Triangle3d> faces_of_all(const std::vector<Hull3d>& pieces) {
  std::vector<Triangle3d> faces;
  for (const Hull3d& piece : pieces)
    faces.insert(faces.end(), piece.faces().begin(), piece.faces().end());
  return faces;
}

// A piece as the lens shows it.
struct RoughPiece {
  RoughPiece(const Hull3d& exact, const Lens& lens) : hull(&exact) {
    for (const Triangle3d& face : exact.faces()) {
      const Point3d normal = exact_normal(face);
      planes.emplace_back(normal, dot(normal, lens.in(face[0])));
      for (const Point3d p : face) {
        box.include(lens.in(p));
        middle = middle + lens.in(p) * (1 / (3.0 * static_cast<double>(exact.faces().size())));
      }
    }
  }

  // Not positive outside.
  double depth_of(Point3d p) const {
    double least = box.squared_distance(p) > 0 ? 0 : INFINITY;
    for (auto plane = planes.begin(); plane != planes.end() && least > 0; ++plane)
      least = std::min(least, plane->second - dot(plane->first, p));
    return least;
  }

  // The t at which p + t * step enters and leaves. If it misses, the second is not greater.
  std::pair<double, double> span_of(Point3d p, Point3d step) const {
    if (!box.meets_line(p, step)) return {};
    std::pair<double, double> span{-INFINITY, INFINITY};
    for (const auto& [normal, offset] : planes) {
      const double t = (offset - dot(normal, p)) / dot(normal, step);
      if (dot(normal, step) < 0) {
        span.first = std::max(span.first, t);
      } else {
        span.second = std::min(span.second, t);
      }
    }
    return span;
  }

  const Hull3d* hull;
  std::vector<std::pair<Point3d, double>> planes;
  Box box;
  Point3d middle{};
};

class MeshCover {
 public:
  MeshCover(Triangles<double> mesh, const std::vector<Hull3d>& pieces, const CoverSearch& search)
      : mesh_(mesh),
        hulls_(pieces),
        search_(search),
        piece_faces_(faces_of_all(pieces)),
        lens_(corners_in(mesh), corners_in(piece_faces_)),
        mesh_tree_(mesh, lens_),
        piece_tree_(piece_faces_, lens_),
        least_(std::max(0.9 * lens_.in(search.least_depth), 0x1p-48)) {
    for (const Hull3d& piece : pieces) {
      if (!piece.is_flat()) pieces_.emplace_back(piece, lens_);
    }
  }

  Cover find() {
    sample_mesh();
    for (std::size_t i = 0; i < pieces_.size() && search_.is_closed; ++i) sample_piece(pieces_[i]);
    return {decide(uncovered), decide(overshoot), decide(overlap)};
  }

 private:
  enum Sort : std::size_t { uncovered, overshoot, overlap };
  struct Candidate {
    double depth;
    Point3d seen;
    Point3d at;
  };
  // How far a sample lies under its surface.
  static constexpr double inset = 0x1p-24;

  double any_share() { return static_cast<double>(random_() >> 11) * 0x1p-53; }
  Point3d any_direction() {
    return unit_vector(make_point<Point3d>([&](auto) { return any_share() - 0.5; }));
  }
  Triangle3d seen(const Triangle3d& face) const {
    return {lens_.in(face[0]), lens_.in(face[1]), lens_.in(face[2])};
  }
  Point3d anywhere_on(const Triangle3d& face) {
    const Point3d on_edge = along(face[1], face[2], any_share());
    return along(face[0], on_edge, std::sqrt(any_share()));
  }

  bool is_in_mesh(Point3d p) {
    crossings_.clear();
    mesh_tree_.add_crossings(p, {0.36, 0.48, 0.8}, crossings_);
    int winding = 0;
    for (const auto& [t, step] : crossings_) winding += t < 0 ? step : 0;
    return winding != 0;
  }
  // The greatest, and the next.
  std::pair<double, double> depths_in_pieces(Point3d p) const {
    std::pair<double, double> depths{};
    for (const RoughPiece& piece : pieces_) {
      depths.second = std::max(depths.second, piece.depth_of(p));
      if (depths.second > depths.first) std::swap(depths.first, depths.second);
    }
    return depths;
  }

  // Zero unless it is such a witness. Requires that the point is where that sort is looked for:
  // in the mesh, or for an overshoot in a piece.
  double rough_depth(Sort sort, Point3d p) {
    if (sort == overlap) return depths_in_pieces(p).second;
    if (sort == uncovered) return depths_in_pieces(p).first > 0 ? 0 : piece_tree_.rough_distance(p);
    const double depth = mesh_tree_.rough_distance(p);
    return depth > least_ && !is_in_mesh(p) ? depth : 0;
  }

  void offer(Sort sort, Point3d p, std::optional<Point3d> as_given = {}) {
    if (const double depth = rough_depth(sort, p); depth > least_)
      candidates_[sort].push_back({depth, p, as_given.value_or(lens_.out(p))});
  }

  void sample_mesh() {
    std::vector<Point3d> corners(corners_in(mesh_).begin(), corners_in(mesh_).end());
    std::sort(corners.begin(), corners.end());
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    for (const Point3d p : corners) offer(uncovered, lens_.in(p), p);
    // Half go by area, and half by face, so that small parts get theirs.
    std::vector<double> areas;
    for (const Triangle3d& face : mesh_) {
      const Triangle3d own = seen(face);
      areas.push_back((areas.empty() ? 0 : areas.back()) +
                      length(cross(own[1] - own[0], own[2] - own[0])));
    }
    for (std::size_t i = 0; i < search_.samples; ++i) {
      const auto by_area = std::ranges::lower_bound(areas, any_share() * areas.back());
      const Triangle3d face =
          seen(mesh_[i % 2 == 0 ? static_cast<std::size_t>(by_area - areas.begin())
                                : i / 2 * 2654435761 % mesh_.size()]);
      const Point3d p = anywhere_on(face);
      offer(uncovered, search_.is_closed ? p - normal_of(face) * inset : p);
      if (search_.is_closed && i % 4 < 2) follow_line(p);
    }
  }

  void sample_piece(const RoughPiece& piece) {
    follow_line(piece.middle);
    const std::size_t each = 1 + search_.samples / piece_faces_.size();
    for (const Triangle3d& face : piece.hull->faces()) {
      for (std::size_t i = 0; i < 3; ++i) {
        // Each edge comes once in this direction, and each corner at the start of some edge.
        if (face[i] < face[(i + 1) % 3]) continue;
        offer(overshoot, lens_.in(face[i]), face[i]);
        offer(overshoot, along(along(lens_.in(face[i]), lens_.in(face[(i + 1) % 3]), 0.5),
                               piece.middle, inset));
      }
      for (std::size_t i = 0; i < each; ++i)
        offer(overshoot, along(anywhere_on(seen(face)), piece.middle, inset));
    }
    const Point3d least = std::ranges::min(corners_in(piece.hull->faces()), std::less());
    offer(overshoot, lens_.in(least), least);
  }

  void follow_line(Point3d p) {
    const Point3d step = any_direction();
    // A step of ±1 is into or out of the mesh, and one of ±2 a piece.
    std::vector<std::pair<double, int>> events;
    mesh_tree_.add_crossings(p, step, events);
    for (const RoughPiece& piece : pieces_) {
      if (const auto [from, to] = piece.span_of(p, step); from < to)
        events.insert(events.end(), {{from, 2}, {to, -2}});
    }
    std::ranges::sort(events);
    int winding = 0;
    int holders = 0;
    for (std::size_t i = 0; i + 1 < events.size(); ++i) {
      winding += events[i].second % 2;
      holders += events[i].second / 2;
      if (events[i + 1].first - events[i].first <= 2 * least_) continue;
      const Point3d middle = p + step * ((events[i].first + events[i + 1].first) / 2);
      if ((winding != 0) != (holders > 0)) offer(holders > 0 ? overshoot : uncovered, middle);
      if (holders > 1 && search_.seeks_overlap) offer(overlap, middle);
    }
  }

  Candidate deepened(Sort sort, Candidate best) {
    double stride = best.depth;
    for (int tries = 0; tries < 96 && search_.is_closed; ++tries) {
      const Point3d p = best.seen + any_direction() * stride;
      const double depth = rough_depth(sort, p);
      const bool is_better =
          depth > best.depth && (sort == uncovered ? is_in_mesh(p) : depths_in_pieces(p).first > 0);
      if (is_better) best = {depth, p, lens_.out(p)};
      stride *= is_better ? 1.5 : 0.92;
    }
    return best;
  }

  double exact_depth(Sort sort, Point3d p) const {
    std::vector<double> depths{0, 0};
    for (const Hull3d& piece : hulls_) {
      if (!piece.is_flat() && piece.contains(p))
        depths.push_back(sort == overlap ? distance_to_mesh(p, piece.faces()) : 0);
    }
    std::ranges::sort(depths, std::greater());
    if (sort == overlap) return depths[1];
    const bool is_held = depths.size() > 2;
    const bool is_outside = search_.is_closed && mesh_tree_.winding(p) == 0;
    if (sort == overshoot) return is_held && is_outside ? mesh_tree_.distance(p) : 0;
    return is_held || is_outside ? 0 : piece_tree_.distance(p);
  }

  std::vector<Witness> decide(Sort sort) {
    std::vector<Candidate>& all = candidates_[sort];
    std::ranges::stable_sort(all, std::greater(), &Candidate::depth);
    std::vector<Witness> found;
    std::vector<Point3d> taken;
    const auto is_taken = [&](Point3d p) {
      return std::ranges::any_of(taken, [&](Point3d other) { return length(p - other) < 0.04; });
    };
    for (std::size_t i = 0, misses = 0;
         i < all.size() && found.size() < search_.most && misses < 16; ++i) {
      if (is_taken(all[i].seen)) continue;
      Witness witness{found.size() < 8 ? deepened(sort, all[i]).at : all[i].at, 0};
      witness.depth = exact_depth(sort, witness.at);
      if (witness.depth == 0) witness = {all[i].at, exact_depth(sort, all[i].at)};
      if (witness.depth > search_.least_depth) {
        found.push_back(witness);
        taken.push_back(all[i].seen);
      } else {
        ++misses;
      }
    }
    std::ranges::stable_sort(found, std::greater(), &Witness::depth);
    return found;
  }

  Triangles<double> mesh_;
  const std::vector<Hull3d>& hulls_;
  CoverSearch search_;
  std::vector<Triangle3d> piece_faces_;
  Lens lens_;
  FaceTree mesh_tree_;
  FaceTree piece_tree_;
  double least_;  // of a candidate's depth
  std::vector<RoughPiece> pieces_;
  std::array<std::vector<Candidate>, 3> candidates_;
  std::vector<std::pair<double, int>> crossings_;
  std::mt19937_64 random_{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp): a verdict must be repeatable
};

}  // namespace

Cover cover_of_mesh(Triangles<double> mesh, const std::vector<Hull3d>& pieces,
                    const CoverSearch& search) {
  return MeshCover(mesh, pieces, search).find();
}

}  // namespace seamfuzz::oracle
