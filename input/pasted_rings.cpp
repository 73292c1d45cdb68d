#include "input/pasted_rings.hpp"

#include <map>
#include <numeric>

#include "oracle/depth.hpp"
#include "oracle/region.hpp"
#include "values/region.hpp"

namespace seamfuzz::input {
namespace {

class RingCloser {
 public:
  explicit RingCloser(PastedPoints& pasted) : pasted_(pasted), points_(pasted.points.xy()) {}

  void add(const PastedList& list) {
    std::vector<std::size_t> indices(list.size);
    std::iota(indices.begin(), indices.end(), list.first);
    const auto are_equal = [&](std::size_t a, std::size_t b) { return points_[a] == points_[b]; };
    indices.erase(std::unique(indices.begin(), indices.end(), are_equal), indices.end());
    has_repeats_ |= indices.size() < list.size;
    const std::vector<Point2d> corners = at(indices);
    const std::vector<RingPlace> closed = closed_rings(corners, 0);
    if (!list.is_hole && !closed.empty()) {
      for (const auto [first, size] : closed)
        add_ring({&indices[first], &indices[first + size]}, {});
      return;
    }
    if (corners.size() > 1 && corners.front() == corners.back()) indices.pop_back();
    if (!list.is_hole && std::ranges::count(at(indices), corners.front()) > 1)
      refuse(
          "comes back to its first point and goes on; close every ring, or put each in brackets");
    add_ring(indices, list.is_hole);
  }

  void finish() {
    std::vector<std::size_t> kept{0};
    for (const std::vector<std::size_t>& ring : rings_) {
      kept.insert(kept.end(), ring.begin(), ring.end());
      kept.push_back(ring.front());
    }
    std::vector<std::string> numerals;
    for (const std::size_t i : kept)
      numerals.insert(numerals.end(), {pasted_.numerals[2 * i], pasted_.numerals[2 * i + 1]});
    pasted_.numerals = std::move(numerals);
    pasted_.points = at(kept);
    pasted_.remarks.push_back(
        "The first point is tested against " + counted(rings_.size() - holes_, "outline") +
        " and " + counted(holes_, "hole") + ". Each ring ends on its first point." +
        (has_reversed_ ? " Some were reversed, so that holes wind against their outlines." : "") +
        (has_repeats_ ? " A point that is repeated at once was dropped." : ""));
  }

 private:
  static std::string counted(std::size_t count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
  }

  [[noreturn]] void refuse(const std::string& cause) const {
    throw std::runtime_error("ring " + std::to_string(rings_.size() + 1) + " " + cause);
  }

  std::vector<Point2d> at(const std::vector<std::size_t>& indices) const {
    std::vector<Point2d> corners(indices.size());
    std::ranges::transform(indices, corners.begin(), [&](std::size_t i) { return points_[i]; });
    return corners;
  }

  // By the even-odd rule over the latest outline and its holes.
  bool is_in_latest_polygon(const std::vector<Point2d>& ring) const {
    if (rings_.size() * points_.size() > max_rings_times_points)
      refuse("is one of too many to tell the holes by where they lie; give WKT or GeoJSON");
    bool is_inside = false;
    for (const std::vector<std::size_t>& other : std::span(rings_).subspan(outline_))
      is_inside ^= oracle::encloses(at(other), ring);
    return is_inside;
  }

  void add_ring(std::vector<std::size_t> ring, std::optional<bool> is_declared_hole) {
    if (ring.size() < 3) refuse("has fewer than three different points");
    const std::vector<Point2d> corners = at(ring);
    const Turn winding = oracle::winding(corners);
    if (rings_.empty()) outward_ = winding;
    const bool is_hole = is_declared_hole ? *is_declared_hole : is_in_latest_polygon(corners);
    if (winding != Turn::collinear && (winding == outward_) == is_hole) {
      std::reverse(ring.begin() + 1, ring.end());
      has_reversed_ = true;
    }
    // It must not meet its first point before its end.
    std::map<Point2d, int> visits;
    for (const Point2d p : corners) ++visits[p];
    const auto start =
        std::ranges::find(ring, 1, [&](std::size_t i) { return visits[points_[i]]; });
    if (start == ring.end()) refuse("passes each of its points more than once");
    std::rotate(ring.begin(), start, ring.end());
    if (!is_hole) outline_ = rings_.size();
    holes_ += is_hole ? 1 : 0;
    rings_.push_back(std::move(ring));
  }

  PastedPoints& pasted_;
  const std::vector<Point2d>& points_;
  std::vector<std::vector<std::size_t>> rings_;
  std::size_t outline_ = 0;
  std::size_t holes_ = 0;
  Turn outward_ = Turn::collinear;
  bool has_reversed_ = false;
  bool has_repeats_ = false;
};

}  // namespace

void close_rings(PastedPoints& pasted, const std::vector<PastedList>& lists) {
  RingCloser closer(pasted);
  for (const PastedList& list : lists) closer.add(list);
  closer.finish();
}

}  // namespace seamfuzz::input
