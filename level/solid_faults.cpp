#include "level/solid_faults.hpp"

#include <boost/pending/disjoint_sets.hpp>
#include <map>

#include "level/collector.hpp"
#include "level/collisions.hpp"
#include "level/shells.hpp"
#include "oracle/orient3d.hpp"
#include "oracle/passage.hpp"

namespace seamfuzz::level {
namespace {

using Groups = boost::disjoint_sets_with_storage<>;

struct SolidFault {
  // What it is, wherever rounding puts it.
  std::tuple<Defect, Id, Id> key;
  Point3d at;
  double width;
  Id face;
  Id other = no_id;  // a face, or for a hole the number of its edges

  Defect defect() const { return std::get<Defect>(key); }
};

// The faults with the topology's vertices where `at` has them.
class SolidInspector {
 public:
  SolidInspector(const Topology& topology, const Map& at, std::optional<double> crack_width)
      : topology_(topology), at_(at) {
    Allowance for_rims(topology.open.size());
    const std::vector<RimContact> contacts = find_rim_contacts(topology, at, for_rims, crack_width);
    add_cracks(contacts);
    add_holes(contacts);
    add_faces();
    Allowance for_faces(at.faces.size());
    for (const Collision& pair : find_collisions(at, for_faces)) {
      faults.push_back({{pair.is_coplanar ? Defect::overlap : Defect::crossing, owner_of(pair.face),
                         owner_of(pair.other)},
                        pair.at,
                        pair.width,
                        pair.face,
                        pair.other});
    }
    // A polygon's triangles share their faults.
    std::ranges::stable_sort(faults, [](const SolidFault& a, const SolidFault& b) {
      return std::tie(a.key, b.width) < std::tie(b.key, a.width);
    });
    const auto are_one = [](const SolidFault& a, const SolidFault& b) { return a.key == b.key; };
    faults.erase(std::unique(faults.begin(), faults.end(), are_one), faults.end());
    is_complete = !for_rims.is_spent() && !for_faces.is_spent();
  }

  std::vector<SolidFault> faults;  // in the order of their keys
  bool is_complete = true;

 private:
  Id owner_of(Id face) const { return at_.faces[face].owner; }
  Id face_of(Id line) const { return topology_.face_of[topology_.open[line].corner]; }
  Point3d start_of(Id line) const { return at_.position(topology_.open[line].from); }
  Point3d end_of(Id line) const { return at_.position(topology_.open[line].to); }
  // As it is when rounding closes a crack.
  bool is_at_an_end(const RimContact& contact) const {
    const Point3d p = at_.position(contact.vertex);
    return p == start_of(contact.line) || p == end_of(contact.line);
  }
  double gap_at(const RimContact& contact) const {
    const Point3d edge = end_of(contact.line) - start_of(contact.line);
    const Point3d offset = at_.position(contact.vertex) - start_of(contact.line);
    return careful_length(offset -
                          edge * std::clamp(dot(offset, edge) / dot(edge, edge), 0.0, 1.0));
  }

  // A crack goes on for as long as its edges join, and is placed where it is widest.
  void add_cracks(const std::vector<RimContact>& contacts) {
    Groups cracks(at_.vertices.size());
    const auto is_gap = [](const RimContact& contact) {
      return !contact.is_exact && !contact.is_over;
    };
    for (const RimContact& contact : contacts) {
      if (!is_gap(contact)) continue;
      for (const Line& line : {topology_.open[contact.line], topology_.open[contact.own]}) {
        cracks.union_set(contact.vertex, line.from);
        cracks.union_set(contact.vertex, line.to);
      }
    }
    std::map<std::size_t, std::pair<const RimContact*, const RimContact*>> first_and_widest;
    for (const RimContact& contact : contacts) {
      if (is_gap(contact)) {
        const RimContact*& widest =
            first_and_widest.try_emplace(cracks.find_set(contact.vertex), &contact, &contact)
                .first->second.second;
        if (gap_at(contact) > gap_at(*widest)) widest = &contact;
      } else if (contact.is_exact && !is_at_an_end(contact)) {
        faults.push_back({{Defect::t_vertex, contact.vertex, contact.line},
                          at_.position(contact.vertex),
                          0,
                          face_of(contact.own),
                          face_of(contact.line)});
      }
    }
    for (const auto& [root, ends] : first_and_widest) {
      const auto [first, widest] = ends;
      const Point3d p = at_.position(widest->vertex);
      const double width = oracle::distance_to_triangle(
          p, {start_of(widest->line), end_of(widest->line), end_of(widest->line)});
      faults.push_back({{Defect::crack, first->vertex, first->line},
                        p,
                        width,
                        face_of(widest->own),
                        face_of(widest->line)});
    }
  }

  // The rims that join, by a vertex or across a crack, are a hole if one of them faces no other and
  // is more than the crack's end.
  void add_holes(const std::vector<RimContact>& contacts) {
    struct Loop {
      Id edges = 0;
      Id longest = no_id;  // of those that face no other
      Point3d area{};
      double perimeter = 0;
      double widest_gap = 0;
    };
    Groups joined(at_.vertices.size());
    std::vector<bool> is_faced(topology_.open.size());
    for (const Line& line : topology_.open) joined.union_set(line.from, line.to);
    for (const RimContact& contact : contacts) {
      joined.union_set(contact.vertex, topology_.open[contact.line].from);
      is_faced[contact.line] = is_faced[contact.own] = true;
    }
    const auto size_of = [&](Id i) {
      return i == no_id ? 0 : careful_length(end_of(i) - start_of(i));
    };
    std::map<Id, Loop> loops;
    for (Id i = 0; i < topology_.open.size(); ++i) {
      const auto root = static_cast<Id>(joined.find_set(topology_.open[i].from));
      Loop& loop = loops[root];
      loop.area =
          loop.area + cross(start_of(i) - at_.position(root), end_of(i) - at_.position(root));
      if (is_faced[i]) continue;
      ++loop.edges;
      loop.perimeter += size_of(i);
      if (size_of(i) > size_of(loop.longest)) loop.longest = i;
    }
    for (const RimContact& contact : contacts) {
      double& widest = loops[static_cast<Id>(joined.find_set(contact.vertex))].widest_gap;
      widest = std::max(widest, gap_at(contact));
    }
    for (const auto& [root, loop] : loops) {
      if (size_of(loop.longest) <= 2 * loop.widest_gap) continue;
      faults.push_back({{Defect::hole, root, 0},
                        along(start_of(loop.longest), end_of(loop.longest), 0.5),
                        careful_length(loop.area) / loop.perimeter,
                        face_of(loop.longest),
                        loop.edges});
    }
  }

  void add_faces() {
    const auto add = [&](Defect defect, Id i) {
      const auto [a, b, c] = at_.triangle(i);
      const double perimeter =
          careful_length(b - a) + careful_length(c - b) + careful_length(a - c);
      const double width = defect == Defect::flat || perimeter == 0
                               ? 0
                               : careful_length(cross(b - a, c - a)) / perimeter;
      faults.push_back({{defect, owner_of(i), 0}, (a + b + c) * (1.0 / 3), width, i});
    };
    for (Id i = 0; i < at_.faces.size(); ++i) {
      if (const auto [a, b, c] = at_.triangle(i); oracle::are_collinear(a, b, c))
        add(Defect::flat, i);
    }
    for (const Shell& shell : shells_of(topology_)) {
      for (const Id face : shell.flipped) add(Defect::flipped, face);
    }
  }

  const Topology& topology_;
  const Map& at_;
};

std::string describe(const Map& map, const SolidFault& fault) {
  const auto name = [&](Id face) { return map.face_name(map.faces[face].owner); };
  switch (fault.defect()) {
    case Defect::crack: return "between " + name(fault.face) + " and " + name(fault.other);
    case Defect::overlap: return name(fault.face) + " over " + name(fault.other);
    case Defect::crossing: return name(fault.face) + " through " + name(fault.other);
    case Defect::t_vertex:
      return "a corner of " + name(fault.face) + " on an edge of " + name(fault.other);
    case Defect::hole:
      return "a rim of " + std::to_string(fault.other) + (fault.other == 1 ? " edge" : " edges") +
             ", at " + name(fault.face);
    default: return name(fault.face);
  }
}

DataFaults collected(const Map& map, const std::vector<SolidFault>& faults, std::size_t listed) {
  Collector found(map, listed);
  for (const SolidFault& fault : faults)
    found.add(fault.defect(), fault.at, fault.width, [&] { return describe(map, fault); });
  return found.finish();
}

}  // namespace

void add_faults_of_solid(const Topology& topology, const SurveyRequest& request,
                         MapSurvey& survey) {
  const Map& map = topology.map;
  const SolidInspector given(topology, map, request.crack_width);
  survey.faults = collected(map, given.faults, request.listed);
  survey.t_junctions = survey.faults[static_cast<std::size_t>(Defect::t_vertex)].count;
  survey.rim_edges = topology.open.size();
  survey.is_complete = given.is_complete;
  if (!survey.rounding || survey.rounding->moved == 0) return;

  Map moved = map;
  for (Id vertex = 0; vertex < map.vertices.size(); ++vertex) {
    const Point3d p = map.rounded3d(vertex, survey.rounding->type);
    moved.vertices[vertex] = {p.x, p.y};
    moved.heights[vertex] = p.z;
  }
  SolidInspector rounded(topology, moved, request.crack_width);
  std::erase_if(rounded.faults, [&](const SolidFault& fault) {
    return fault.defect() == Defect::hole ||
           std::ranges::binary_search(given.faults, fault.key, {}, &SolidFault::key);
  });
  survey.rounding->faults = collected(map, rounded.faults, request.listed);
  survey.is_complete &= rounded.is_complete;
}

}  // namespace seamfuzz::level
