#include "fuzz/level/survey.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "fuzz/generators/vectors.hpp"
#include "fuzz/level/cover.hpp"
#include "fuzz/level/extent.hpp"
#include "fuzz/level/junctions.hpp"
#include "oracle/depth.hpp"
#include "oracle/shots.hpp"

namespace seamfuzz::fuzz {
namespace {

// Counts faults and keeps the widest. Most are never listed, so each is put into words only if it
// is.
class Collector {
 public:
  Collector(const Map& map, std::size_t listed) : map_(map), listed_(listed) {}

  template <class Describe>
  void add(Defect defect, P at, double width, Describe describe) {
    const auto sort = static_cast<std::size_t>(defect);
    FaultList& list = faults_[sort];
    ++list.count;
    if (width <= too_narrow_[sort].value_or(-1)) return;
    list.widest.push_back({{map_.name, describe(), {at.x, at.y}}, width});
    if (list.widest.size() > 2 * listed_) too_narrow_[sort] = trim(list);
  }

  DataFaults finish() {
    for (FaultList& list : faults_) trim(list);
    return std::move(faults_);
  }

 private:
  // Gives the least width that is kept.
  double trim(FaultList& list) const {
    std::ranges::stable_sort(list.widest, std::greater<>(), &DataFault::width);
    list.widest.resize(std::min(list.widest.size(), listed_));
    return list.widest.empty() ? INFINITY : list.widest.back().width;
  }

  const Map& map_;
  std::size_t listed_;
  DataFaults faults_;
  std::array<std::optional<double>, all_defects.size()> too_narrow_;
};

// The faults of one map, with its vertices where the file has them or where rounding puts them.
class Inspector {
 public:
  Inspector(const Map& map, const SurveyRequest& request)
      : map_(map), topology_(map), listed_(request.listed) {
    BoxIndex index(topology_.open, map.vertices);
    junctions_ = find_junctions(topology_, index, request.crack_width);
    crossings_ = find_crossings(topology_, map.vertices, index, junctions_);
  }

  MapSurvey survey() const {
    const Extent extent = extent_of(map_, Type::f64);
    MapSurvey result{.name = map_.name,
                     .upright_faces = map_.upright_faces,
                     .low = extent.low,
                     .high = extent.high,
                     .min_edge = extent.min_edge,
                     .max_edge = extent.max_edge,
                     .faults = {}};
    result.edges = map_.walls.size() + static_cast<std::size_t>(std::ranges::count(
                                           topology_.edges, false, &Line::is_wall));
    result.faces =
        static_cast<std::uint64_t>(std::ranges::count(map_.faces, false, &Face::is_hole));
    for (Id vertex = 0; vertex < map_.vertices.size(); ++vertex) {
      const Id weld = topology_.weld[vertex];
      if (weld == vertex || (weld != no_id && map_.first_vertex_number)) ++result.vertices;
    }
    Collector found(map_, listed_);
    add_unwelded(found);
    for (const Junction& junction : junctions_) {
      if (junction.end == no_id && side_of(junction, map_.vertices) == Turn::collinear)
        ++result.t_junctions;
      add_t_junction(junction, map_.vertices, found);
    }
    if (!map_.faces_follow_walls) add_faces(found);
    for (const Wall& wall : map_.walls) add_wall(wall, map_.vertices, found);
    for (const auto& pair : crossings_) add_crossing(pair, map_.vertices, found);
    result.faults = found.finish();
    return result;
  }

  Rounding rounding(Type type) const {
    Rounding result{.type = type, .faults = {}};
    std::vector<P> moved = map_.vertices;
    for (Id vertex = 0; vertex < moved.size(); ++vertex) {
      if (topology_.weld[vertex] == no_id) continue;
      const P p = std::exchange(moved[vertex], map_.rounded(vertex, type));
      if (std::min(p.x, p.y) < facts(type).lowest || std::max(p.x, p.y) > facts(type).highest)
        ++result.beyond;
      if (p != moved[vertex] && (topology_.weld[vertex] == vertex || map_.first_vertex_number))
        ++result.moved;
      result.furthest =
          std::max(result.furthest, std::hypot(p.x - moved[vertex].x, p.y - moved[vertex].y));
    }
    if (result.beyond > 0) return {.type = type, .beyond = result.beyond, .faults = {}};

    Collector found(map_, listed_);
    for (const Junction& junction : junctions_) {
      if (side_of(junction, moved) != side_of(junction, map_.vertices))
        add_t_junction(junction, moved, found);
    }
    for (std::size_t i = 0; i < map_.faces.size(); ++i) {
      const Turn winding = oracle::winding(ring_of(map_.faces[i], moved));
      if (winding != topology_.winding[i]) add_face(map_.faces[i], winding, moved, found);
    }
    for (const Wall& wall : map_.walls) {
      if (map_.vertices[wall.from] != map_.vertices[wall.to]) add_wall(wall, moved, found);
    }
    BoxIndex index(topology_.open, moved);
    for (const auto& pair : find_crossings(topology_, moved, index, junctions_)) {
      if (!std::ranges::binary_search(crossings_, pair)) add_crossing(pair, moved, found);
    }
    result.faults = found.finish();
    return result;
  }

 private:
  using Positions = std::span<const P>;

  std::vector<P> ring_of(const Face& face, Positions at) const {
    std::vector<P> ring;
    for (const Id vertex : map_.corners_of(face)) ring.push_back(at[vertex]);
    return ring;
  }

  std::string vertex_name(Id vertex) const {
    if (map_.first_vertex_number)
      return "vertex " + std::to_string(vertex + *map_.first_vertex_number);
    return "a vertex of " + topology_.name(topology_.open[topology_.open_at(vertex).front()]);
  }

  Turn side_of(const Junction& junction, Positions at) const {
    const Line& line = topology_.open[junction.line];
    return oracle::orient(at[line.from], at[line.to], at[junction.vertex]);
  }

  void add_unwelded(Collector& found) const {
    const auto add = [&](Id a, Id b) {
      const P p = map_.vertices[b];
      const double width =
          p == map_.vertices[a] ? 0 : oracle::distance_to_segment(map_.vertices[a], p, p);
      found.add(Defect::unwelded, p, std::max(width, std::abs(map_.height(a) - map_.height(b))),
                [&] { return vertex_name(a) + " and " + vertex_name(b); });
    };
    for (Id vertex = 0; map_.first_vertex_number && vertex < map_.vertices.size(); ++vertex) {
      if (topology_.weld[vertex] < vertex) add(topology_.weld[vertex], vertex);
    }
    std::set<std::pair<Id, Id>> pairs;
    for (const Junction& junction : junctions_) {
      if (junction.end != no_id) pairs.insert(std::minmax(junction.vertex, junction.end));
    }
    for (const auto& [a, b] : pairs) add(a, b);
  }

  void add_t_junction(const Junction& junction, Positions at, Collector& found) const {
    const Line& line = topology_.open[junction.line];
    const Turn side = side_of(junction, at);
    if (junction.end != no_id || side == Turn::collinear) return;
    const P p = at[junction.vertex];
    // A wall that overshoots is a crossing.
    const auto overshoots = [&](Id i) {
      return oracle::segments(at[line.from], at[line.to], p,
                              at[topology_.open[i].other(junction.vertex)]) == Contact::cross;
    };
    if (line.is_wall() && std::ranges::any_of(topology_.open_at(junction.vertex), overshoots))
      return;
    found.add(side == topology_.inside(line) ? Defect::overlap : Defect::crack, p,
              oracle::distance_to_segment(p, at[line.from], at[line.to]), [&] {
                return vertex_name(junction.vertex) +
                       (line.is_wall() ? " beside " : " beside an edge of ") + topology_.name(line);
              });
  }

  void add_face(const Face& face, Turn winding, Positions at, Collector& found) const {
    if (map_.faces_follow_walls ||
        winding == (face.is_hole ? opposite(map_.winding) : map_.winding))
      return;
    const std::vector<P> ring = ring_of(face, at);
    P middle{};
    for (const P p : ring) middle = middle + p * (1 / static_cast<double>(ring.size()));
    found.add(winding == Turn::collinear ? Defect::flat : Defect::flipped, middle,
              oracle::area_depth(ring),
              [&] { return (face.is_hole ? "a hole of " : "") + map_.face_name(face.owner); });
  }

  void add_faces(Collector& found) const {
    Cover cover(topology_);
    // Rims that cross or stray make an overlap too, which is listed once.
    std::vector<bool> is_listed(map_.faces.size());
    const auto list = [&](const Line& line) {
      if (!line.is_wall()) is_listed[topology_.face_of[line.corner]] = true;
    };
    for (const Junction& junction : junctions_) {
      if (junction.end == no_id &&
          side_of(junction, map_.vertices) != topology_.inside(topology_.open[junction.line]))
        continue;
      list(topology_.open[junction.line]);
      for (const Id i : topology_.open_at(junction.vertex)) list(topology_.open[i]);
    }
    for (const auto& [first, second] : crossings_) {
      list(topology_.open[first]);
      list(topology_.open[second]);
    }
    for (Id i = 0; i < map_.faces.size(); ++i) {
      const bool looks_down = map_.is_mesh() && topology_.winding[i] == opposite(map_.winding);
      if (!looks_down || !cover.is_underside(i))
        add_face(map_.faces[i], topology_.winding[i], map_.vertices, found);
    }
    for (const Overlap& overlap : cover.overlaps(is_listed)) {
      found.add(Defect::overlap, overlap.at, overlap.width, [&] {
        return map_.face_name(map_.faces[overlap.face].owner) + " over " +
               map_.face_name(map_.faces[overlap.other].owner);
      });
    }
  }

  void add_wall(const Wall& wall, Positions at, Collector& found) const {
    if (at[wall.from] != at[wall.to] || map_.height(wall.from) != map_.height(wall.to)) return;
    found.add(Defect::flat, at[wall.from], 0,
              [&] { return map_.wall_name(wall.owner) + ", of zero length"; });
  }

  void add_crossing(std::pair<Id, Id> pair, Positions at, Collector& found) const {
    const Line& a = topology_.open[pair.first];
    const Line& b = topology_.open[pair.second];
    const double t = oracle::intercept({at[a.from], at[a.to]}, at[b.from], at[b.to]).value_or(0);
    const double width = oracle::separation(at[a.from], at[a.to], at[b.from], at[b.to]);
    found.add(Defect::crossing, along(at[a.from], at[a.to], t), width, [&] {
      return topology_.name(a) + (width == 0 ? " along " : " across ") +
             (a.owner == b.owner ? "itself" : topology_.name(b));
    });
  }

  const Map& map_;
  Topology topology_;
  std::size_t listed_;
  std::vector<Junction> junctions_;
  std::vector<std::pair<Id, Id>> crossings_;
};

}  // namespace

MapSurvey survey(const Map& map, const SurveyRequest& request) {
  const Inspector inspector(map, request);
  MapSurvey result = inspector.survey();
  if (request.rounded_to) result.rounding = inspector.rounding(*request.rounded_to);
  return result;
}

}  // namespace seamfuzz::fuzz
