#include "fuzz/level/seams.hpp"

#include <algorithm>
#include <numeric>

#include "fuzz/generators/random.hpp"
#include "fuzz/level/junctions.hpp"
#include "oracle/oracle.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr std::size_t max_fan = 16;
// Where very many walls meet, each is paired with only so many others.
constexpr std::size_t max_partners = 8;

bool has_neighbour(const Topology& topology, Id corner) {
  const Id twin = topology.twin[corner];
  return twin != no_id && topology.twin[twin] == corner &&
         topology.vertex_at(twin) != topology.vertex_at(corner) &&
         topology.face_of[twin] != topology.face_of[corner] && !topology.face_at(corner).is_hole &&
         !topology.face_at(twin).is_hole &&
         topology.winding[topology.face_of[twin]] == topology.winding[topology.face_of[corner]];
}

void add_corners(const Topology& topology, Id map, std::vector<Seam>& seams) {
  for (Id i = 0; i < topology.open.size(); ++i) {
    const Line& in = topology.open[i];
    const std::span<const Id> others = topology.open_at(in.to);
    for (const Id j : others.first(std::min(others.size(), max_partners))) {
      if (topology.open[j].from == in.to && topology.open[j].to != in.from)
        seams.push_back({Seam::corner, map, i, j});
    }
  }
}

void add_fans(const Topology& topology, Id map, bool of_triangles, std::vector<Seam>& seams) {
  std::vector<bool> is_taken(topology.map.corners.size());
  const auto is_triangle = [&](Id corner) { return topology.face_at(corner).size == 3; };
  for (Id corner = 0; corner < is_taken.size(); ++corner) {
    const std::vector<Id> fan = is_taken[corner] ? std::vector<Id>{} : fan_at(topology, corner);
    for (const Id other : fan) is_taken[other] = true;
    if (!fan.empty() && (!of_triangles || std::ranges::all_of(fan, is_triangle)))
      seams.push_back({Seam::fan, map, corner});
  }
}

// A vertex that is off its edge is a crack or an overlap in the data, and no kernel's fault.
void add_t_junctions(const Topology& topology, Id map, std::vector<Seam>& seams) {
  const std::vector<P>& at = topology.map.vertices;
  BoxIndex index(topology.open, at);
  for (const Junction& junction : find_junctions(topology, index)) {
    const Line& line = topology.open[junction.line];
    const std::vector<Line> along = lines_along(topology, junction);
    const auto is_on_line = [&](Id vertex) {
      return oracle::orient(at[line.from], at[line.to], at[vertex]) == Turn::collinear;
    };
    const auto fits = [&](const Line& side) {
      return is_on_line(side.from) && is_on_line(side.to) && !topology.face_at(side.corner).is_hole;
    };
    if (junction.end == no_id && along.size() == 2 && fits(line) && fits(along[0]) &&
        fits(along[1]) && topology.face_of[along[0].corner] != topology.face_of[along[1].corner]) {
      seams.push_back({Seam::t_junction, map, junction.line, junction.vertex});
    }
  }
}

}  // namespace

Subject subject_of(const Operation& operation) {
  const Arity arity = operation.arity();
  if (arity.lead == 2) return Subject::walls;
  if (arity.lead == 1) return arity.most == 3 ? Subject::triangles : Subject::polygons;
  return arity.most == 3 ? Subject::lines : Subject::rings;
}

std::vector<Id> fan_at(const Topology& topology, Id corner) {
  std::vector<Id> fan{corner};
  while (fan.size() <= max_fan) {
    const Id arriving = topology.previous(fan.back());
    if (!has_neighbour(topology, arriving)) break;
    if (topology.twin[arriving] == corner) return fan.size() >= 3 ? fan : std::vector<Id>{};
    fan.push_back(topology.twin[arriving]);
  }
  return {};
}

Seams::Seams(std::shared_ptr<const Level> level, Subject subject)
    : level_(std::move(level)), subject_(subject) {
  for (const Map& map : level_->maps) {
    const Topology& topology = topologies_.emplace_back(
        subject == Subject::triangles ? triangles_.emplace_back(triangles_of(map)) : map);
    add_seams_of(topology, static_cast<Id>(topologies_.size() - 1));
  }
  // Steps of the golden ratio spread most evenly.
  stride_ = static_cast<std::uint64_t>(0.618 * static_cast<double>(size())) + 1;
  while (size() > 0 && std::gcd(stride_, size()) != 1) ++stride_;
}

void Seams::add_seams_of(const Topology& topology, Id map) {
  if (subject_ == Subject::rings) {
    for (const Face& face : topology.map.faces) seams_.push_back({Seam::face, map, face.first});
  } else if (subject_ == Subject::lines || subject_ == Subject::walls) {
    for (Id i = 0; i < topology.edges.size(); ++i) seams_.push_back({Seam::line, map, i});
    if (subject_ == Subject::walls) add_corners(topology, map, seams_);
    if (subject_ == Subject::lines) add_fans(topology, map, true, seams_);
  } else {
    for (Id corner = 0; corner < topology.map.corners.size(); ++corner) {
      if (!has_neighbour(topology, corner)) {
        seams_.push_back({Seam::rim, map, corner});
      } else if (corner < topology.twin[corner]) {
        seams_.push_back({Seam::shared, map, corner});
      }
    }
    add_fans(topology, map, false, seams_);
    add_t_junctions(topology, map, seams_);
  }
}

std::size_t Seams::visited(std::uint64_t visit, std::uint64_t seed) const {
  return (Random(seed).below(size()) + visit % size() * stride_) % size();
}

}  // namespace seamfuzz::fuzz
