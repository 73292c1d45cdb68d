#include "oracle/hull3d.hpp"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>

#include <numeric>

#include "oracle/orient3d.hpp"
#include "oracle/places.hpp"
#include "oracle/surfaces.hpp"

namespace seamfuzz::oracle {
namespace {

using IndexTriple = std::array<std::size_t, 3>;

// Takes the points in a scattered order. Each one that is outside the hull so far is noted at a
// facet that it sees.
template <class Site>
class Incremental {
 public:
  // Requires that the sites are sorted, and that each comes once.
  explicit Incremental(std::vector<Site> sites) : sites_(std::move(sites)), given_(sites_.size()) {
    const std::size_t last = given_ - 1;
    const auto off_line = [&](const Site& p) {
      return !CGAL::collinear(sites_[0], sites_[last], p);
    };
    const std::size_t third = first_site(off_line);
    if (third == given_) return;
    std::size_t fourth = first_site([&](const Site& p) { return is_off_plane(third, p); });
    if (fourth == given_) add_apex(third);
    if (side({0, last, third}, fourth) == CGAL::POSITIVE) {
      start({last, 0, third}, fourth);
    } else {
      start({0, last, third}, fourth);
    }
    std::size_t stride = given_ * 5 / 8 + 1;
    while (std::gcd(stride, given_) != 1) ++stride;
    for (std::size_t i = 0, p = 0; i < given_; ++i, p = (p + stride) % given_) {
      if (seen_[p] != nowhere) insert(p);
    }
  }

  bool is_flat() const { return facets_.empty() || sites_.size() > given_; }

  std::vector<IndexTriple> triangles() const {
    if (facets_.empty()) return {{0, given_ - 1, given_ - 1}};
    std::vector<IndexTriple> all;
    for (const Facet& facet : facets_) {
      if (facet.is_live && std::ranges::max(facet.at) < given_) all.push_back(facet.at);
    }
    return all;
  }

  // Three or more creases meet at a corner.
  std::vector<std::size_t> corners() const {
    std::vector<int> creases(sites_.size());
    if (facets_.empty()) creases.front() = creases.back() = 3;
    for (const Facet& facet : facets_) {
      for (std::size_t i = 0; facet.is_live && i < 3; ++i) {
        const std::size_t from = facet.at[i];
        const std::size_t to = facet.at[(i + 1) % 3];
        const IndexTriple& other = facets_[facet.beyond[i]].at;
        if (from < to && side(facet.at, other[0] + other[1] + other[2] - from - to) != CGAL::ZERO) {
          ++creases[from];
          ++creases[to];
        }
      }
    }
    std::vector<std::size_t> all;
    for (std::size_t p = 0; p < given_; ++p) {
      if (creases[p] >= 3) all.push_back(p);
    }
    return all;
  }

 private:
  static constexpr std::size_t nowhere = SIZE_MAX;

  struct Facet {
    IndexTriple at;
    IndexTriple beyond;  // the facet over the edge from each corner to the next
    std::vector<std::size_t> outside{};
    bool is_live = true;
  };

  template <class Test>
  std::size_t first_site(Test test) const {
    return static_cast<std::size_t>(std::ranges::find_if(sites_, test) - sites_.begin());
  }
  bool is_off_plane(std::size_t third, const Site& p) const {
    return !CGAL::coplanar(sites_[0], sites_[given_ - 1], sites_[third], p);
  }
  CGAL::Sign side(const IndexTriple& at, std::size_t p) const {
    return CGAL::orientation(sites_[at[0]], sites_[at[1]], sites_[at[2]], sites_[p]);
  }

  // Flat points become the base of a pyramid.
  void add_apex(std::size_t third) {
    for (std::size_t axis = 0; sites_.size() == given_; ++axis) {
      using Coordinate = std::decay_t<decltype(sites_[0].x())>;
      std::array c{sites_[0].x(), sites_[0].y(), sites_[0].z()};
      c[axis] = Coordinate(c[axis] == Coordinate(0) ? 1 : 0);
      if (is_off_plane(third, Site(c[0], c[1], c[2]))) sites_.emplace_back(c[0], c[1], c[2]);
    }
  }

  void start(const IndexTriple& base, std::size_t below) {
    const auto [a, b, c] = base;
    facets_ = {{base, {1, 2, 3}},
               {{b, a, below}, {0, 3, 2}},
               {{c, b, below}, {0, 1, 3}},
               {{a, c, below}, {0, 2, 1}}};
    seen_.resize(sites_.size());
    starting_at_.resize(sites_.size());
    for (std::size_t p = 0; p < given_; ++p) note(p, 0);
  }

  void note(std::size_t p, std::size_t first_facet) {
    seen_[p] = nowhere;
    for (std::size_t f = first_facet; f < facets_.size() && seen_[p] == nowhere; ++f) {
      if (std::ranges::count(facets_[f].at, p) > 0) return;
      if (side(facets_[f].at, p) != CGAL::POSITIVE) continue;
      facets_[f].outside.push_back(p);
      seen_[p] = f;
    }
  }

  void insert(std::size_t p) {
    const std::size_t first_new = facets_.size();
    std::vector<std::size_t> visible{seen_[p]};
    facets_[seen_[p]].is_live = false;
    for (std::size_t k = 0; k < visible.size(); ++k) {
      const IndexTriple at = facets_[visible[k]].at;
      for (std::size_t i = 0; i < 3; ++i) {
        const std::size_t f = facets_[visible[k]].beyond[i];
        if (!facets_[f].is_live) continue;
        if (side(facets_[f].at, p) == CGAL::POSITIVE) {
          facets_[f].is_live = false;
          visible.push_back(f);
          continue;
        }
        *std::ranges::find(facets_[f].beyond, visible[k]) = starting_at_[at[i]] = facets_.size();
        facets_.push_back({{at[i], at[(i + 1) % 3], p}, {f, 0, 0}});
      }
    }
    for (std::size_t f = first_new; f < facets_.size(); ++f) {
      facets_[f].beyond[1] = starting_at_[facets_[f].at[1]];
      facets_[facets_[f].beyond[1]].beyond[2] = f;
    }
    for (const std::size_t f : visible) {
      for (const std::size_t other : std::exchange(facets_[f].outside, {})) note(other, first_new);
    }
  }

  std::vector<Site> sites_;
  std::size_t given_;  // all but an apex
  std::vector<Facet> facets_;
  std::vector<std::size_t> seen_;
  std::vector<std::size_t> starting_at_;  // the newest facet whose first corner is that site
};

// The first index of each point, in the order of the points.
template <class All>
std::vector<std::size_t> distinct_in_order(const All& points) {
  std::vector<std::size_t> order(points.size());
  std::iota(order.begin(), order.end(), 0);
  const auto point = [&](std::size_t i) -> const auto& { return points[i]; };
  std::ranges::stable_sort(order, std::less(), point);
  const auto are_equal = [&](std::size_t i, std::size_t j) { return points[i] == points[j]; };
  order.erase(std::unique(order.begin(), order.end(), are_equal), order.end());
  return order;
}

std::vector<std::size_t> as_given(std::vector<std::size_t> corners,
                                  const std::vector<std::size_t>& order) {
  for (std::size_t& corner : corners) corner = order[corner];
  std::ranges::sort(corners);
  return corners;
}

bool is_over(const Triangle3d& face, Point3d p) {
  return std::ranges::count(face, p) == 0 &&
         orient3d(std::array{face[0], face[1], face[2], p}) == Sign::positive;
}

}  // namespace

Hull3d::Hull3d(Points3d points) {
  const std::vector<std::size_t> order = distinct_in_order(points);
  std::vector<CGAL::Epick::Point_3> sites;
  for (const std::size_t i : order) {
    points_.push_back(points[i]);
    sites.emplace_back(finite(points[i].x), finite(points[i].y), finite(points[i].z));
  }
  const Incremental built(std::move(sites));
  is_flat_ = built.is_flat();
  corners_ = as_given(built.corners(), order);
  for (const std::size_t i : corners_) corner_points_.push_back(points[i]);
  neighbours_.resize(points_.size());
  for (const IndexTriple& at : built.triangles()) {
    faces_.push_back({points_[at[0]], points_[at[1]], points_[at[2]]});
    for (std::size_t i = 0; i < 3 && !is_flat_; ++i) neighbours_[at[i]].push_back(at[(i + 1) % 3]);
  }
}

bool Hull3d::contains(Point3d p) const {
  if (std::binary_search(points_.begin(), points_.end(), p)) return true;
  if (is_flat_) return distance_to_mesh(p, faces_) == 0;
  return std::ranges::none_of(faces_, [&](const Triangle3d& face) { return is_over(face, p); });
}

// From a vertex of the hull, all of it lies within the cone of that vertex's edges.
bool Hull3d::rises_above(const Triangle3d& face) const {
  const std::vector<std::size_t>* fewest = nullptr;
  for (const Point3d p : face) {
    const auto found = std::lower_bound(points_.begin(), points_.end(), p);
    if (found == points_.end() || *found != p) continue;
    const auto& around = neighbours_[static_cast<std::size_t>(found - points_.begin())];
    if (!around.empty() && (fewest == nullptr || around.size() < fewest->size())) fewest = &around;
  }
  if (fewest == nullptr)
    return std::ranges::any_of(corner_points_, [&](Point3d p) { return is_over(face, p); });
  return std::ranges::any_of(*fewest, [&](std::size_t i) { return is_over(face, points_[i]); });
}

double Hull3d::corner_margin() const {
  if (is_flat_) return 0;
  const Hull3d strict(corner_points_);
  double least = INFINITY;
  for (std::size_t i = 0; i < strict.points_.size(); ++i) {
    std::vector<Point3d> around;
    for (const std::size_t other : strict.neighbours_[i]) around.push_back(strict.points_[other]);
    least = std::min(least, distance_to_mesh(strict.points_[i], Hull3d(around).faces()));
  }
  return least;
}

std::vector<std::size_t> hull3d_corners(const Typed& points) {
  using Site = CGAL::Simple_cartesian<Number>::Point_3;
  const Places places(points);
  std::vector<Site> all;
  for (std::size_t i = 0; i < places.size(); ++i) all.push_back(CGAL::ORIGIN + places[i]);
  const std::vector<std::size_t> order = distinct_in_order(all);
  std::vector<Site> sites(order.size());
  std::ranges::transform(order, sites.begin(), [&](std::size_t i) { return all[i]; });
  return as_given(Incremental(std::move(sites)).corners(), order);
}

}  // namespace seamfuzz::oracle
