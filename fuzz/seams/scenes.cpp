#include "fuzz/seams/scenes.hpp"

#include <algorithm>

#include "fuzz/cases/order.hpp"
#include "fuzz/cases/regions.hpp"
#include "level/junctions.hpp"
#include "oracle/depth.hpp"

namespace seamfuzz::fuzz {
namespace {

// A country's outline can have tens of thousands of corners. Those far from the seam add time to
// every call and bulk to every report, so a face with more than this is thinned.
constexpr Id max_whole_face = 128;

class SceneMaker {
 public:
  SceneMaker(Sampler& sampler, const Seam& seam, double depth, Case& out)
      : sampler_(sampler),
        is_turn_(sampler.target().function.signature->is_turn()),
        seam_(seam),
        topology_(sampler.target().seams->topology_of(seam)),
        depth_(depth),
        out_(out) {}

  // The scene that the seam stands for, or with `alone` a single test on its first face.
  std::string_view draw(bool alone) {
    out_.points.reset(2, 0);
    out_.parts.clear();
    out_.scene = Scene::none;
    switch (seam_.sort) {
      case Seam::line: return draw_line(topology_.edges[seam_.a]);
      case Seam::corner: return draw_corner(topology_.open[seam_.a], topology_.open[seam_.b]);
      case Seam::face: return draw_ring();
      case Seam::t_junction: return draw_t_junction(alone);
      case Seam::fan: return draw_fan(alone);
      default: break;
    }
    const Line side = topology_.side(seam_.a);
    const Point2d query = query_at(side);
    if (sampler_.target().function.signature->has_region())
      return draw_regions(query, alone, middle(side));
    if (seam_.sort == Seam::rim) {
      draw_faces(query, {seam_.a}, Scene::none, middle(side));
      return "level-rim";
    }
    draw_faces(query, {seam_.a, topology_.twin[seam_.a]}, alone ? Scene::none : Scene::edge,
               middle(side));
    return "level-shared-edge";
  }

 private:
  Point2d at(Id vertex) const {
    const Target& target = sampler_.target();
    return target.walls.snap(topology_.map.rounded(vertex, target.function.name.type));
  }

  Point2d middle(const Line& line) const {
    return along(topology_.map.vertices[line.from], topology_.map.vertices[line.to], 0.5);
  }

  void set_place(const std::string& what, Point2d where) {
    out_.place = {topology_.map.name, is_thinned_ ? what + ", thinned" : what, {where.x, where.y}};
  }

  void frame(const Line& line) {
    sampler_.set_frame(
        {in_space(at(line.from)),
         std::max(reach(half_step(at(line.from), at(line.to))), sampler_.space().tiniest())});
  }

  Point2d query_at(const Line& line) {
    frame(line);
    Random& random = sampler_.random();
    const Point2d a = at(line.from);
    const Point2d b = at(line.to);
    const Point2d edge = b - a;
    if (a != b && depth_ == 0 && random.one_in(3)) {
      // Rounding one coordinate first lets the other come as near the line as any value does.
      const auto axis = random.one_in(2) ? &Point2d::x : &Point2d::y;
      const Space& queries = sampler_.target().queries;
      const double fixed = queries.snap(along(a, b, random.unit()).*axis);
      if (edge.*axis != 0)
        return queries.snap(along(a, b, std::clamp((fixed - a.*axis) / edge.*axis, 0.0, 1.0)));
    }
    if (depth_ == 0 || a == b) return random.one_in(16) ? sampler_.near(a) : sampler_.beside(a, b);
    const double offset = random.sign() * depth_ * (1 + random.scale(0x1p-8, 1));
    return sampler_.target().queries.snap(along(a, b, random.unit()) +
                                          turned_left(edge) * (offset / length(edge)));
  }

  std::string_view draw_line(const Line& line) {
    if (is_turn_) {
      out_.xy() = {at(line.from), at(line.to), query_at(line)};
    } else if (sampler_.target().function.signature->is_point_and_segment()) {
      out_.xy() = {query_at(line), at(line.from), at(line.to)};
    } else {
      frame(line);
      const auto [from, to] = aim_at_wall(sampler_, at(line.from), at(line.to));
      out_.xy() = {from, to, at(line.from), at(line.to)};
    }
    set_place((line.is_wall() ? "" : "an edge of ") + topology_.name(line) +
                  (topology_.is_two_sided(line) ? ", which is two-sided" : ""),
              middle(line));
    return "level-edge";
  }

  std::string_view draw_corner(const Line& in, const Line& on) {
    frame(in);
    const auto [from, to] = aim_at_corner(sampler_, at(in.from), at(in.to), at(on.to));
    out_.xy() = {from, to, at(in.from), at(in.to), at(on.to)};
    out_.parts = {{2, 3}, {3, 4}};
    out_.scene = Scene::corner;
    const std::string first = topology_.name(in);
    const std::string second = topology_.name(on);
    set_place(first == second ? "a corner of " + first : first + " and " + second,
              topology_.map.vertices[in.to]);
    return "level-corner";
  }

  std::string_view draw_ring() {
    const level::Face& face = topology_.face_at(seam_.a);
    for (const Id vertex :
         outline(face.first + static_cast<Id>(sampler_.random().below(face.size))))
      out_.add(at(vertex));
    set_place(names_of(topology_, {seam_.a}), topology_.map.vertices[topology_.vertex_at(seam_.a)]);
    return "level-face";
  }

  std::string_view draw_fan(bool alone) {
    std::vector<Id> corners = fan_at(topology_, seam_.a);
    const Line spoke = topology_.side(sampler_.random().pick(corners));
    frame(spoke);
    const Point2d hub = at(spoke.from);
    const Scene scene = is_turn_ ? Scene::mesh : Scene::fan;
    draw_faces(sampler_.near(hub), corners, alone ? Scene::none : scene,
               topology_.map.vertices[spoke.from]);
    if (alone && scene == Scene::mesh) out_.xy() = {hub, at(spoke.to), out_.xy()[0]};
    return "level-fan";
  }

  std::string_view draw_t_junction(bool alone) {
    const Line& line = topology_.open[seam_.a];
    std::vector<Line> sides = lines_along(topology_, {seam_.a, seam_.b});
    frame(line);
    const Point2d far = at(sampler_.random().pick(sides).other(seam_.b));
    const Point2d query = sampler_.random().one_in(8) ? sampler_.near(at(seam_.b))
                                                      : sampler_.beside(at(seam_.b), far);
    draw_faces(query, {line.corner, sides[0].corner, sides[1].corner},
               alone ? Scene::none : Scene::t_vertex, topology_.map.vertices[seam_.b]);
    return "level-t-junction";
  }

  std::string_view draw_regions(Point2d query, bool alone, Point2d where) {
    std::vector<Id> corners{seam_.a};
    if (seam_.sort == Seam::shared && !alone) corners.push_back(topology_.twin[seam_.a]);
    if (topology_.face_at(corners.back()).is_hole) std::ranges::reverse(corners);
    std::vector<Region> regions;
    regions.reserve(corners.size());
    for (const Id corner : corners) regions.push_back(region_at(corner, alone));
    const std::string names = names_of(topology_, corners);
    set_place(topology_.face_at(corners[0]).is_hole ? "a hole of " + names : names, where);
    for (const Scene scene : {Scene::filled_hole, Scene::touching_hole, Scene::edge}) {
      out_.scene = corners.size() == 1 ? Scene::none : scene;
      set_regions(out_, query, regions);
      if (corners.size() == 1 || sampler_.target().admits(out_)) break;
    }
    return seam_.sort == Seam::rim ? "level-rim" : "level-shared-edge";
  }

  // The corner's ring, and the outline that it belongs to. Unless `alone`, up to two more of its
  // owner's rings come too, each with its outline.
  Region region_at(Id corner, bool alone) {
    const std::vector<level::Face>& faces = topology_.map.faces;
    const Id own = topology_.face_of[corner];
    std::vector<Id> chosen{own};
    const auto choose = [&](Id face) {
      if (face != level::no_id && std::ranges::count(chosen, face) == 0) chosen.push_back(face);
    };
    const level::Polygons& polygons = sampler_.target().seams->polygons_of(seam_);
    choose(polygons.outline_of[own]);
    for (int i = 0; !alone && i < 2; ++i) {
      const Id other = sampler_.random().pick(polygons.faces_of.at(faces[own].owner));
      const Id round = polygons.outline_of[other];
      if (round == level::no_id ||
          (sampler_.domain().one_outline && round != polygons.outline_of[own]))
        continue;
      choose(round);
      choose(other);
    }
    std::ranges::stable_sort(chosen, {}, [&](Id face) {
      return std::tuple(polygons.outline_of[face] != polygons.outline_of[own],
                        polygons.outline_of[face], faces[face].is_hole);
    });
    Region region;
    for (const Id face : chosen) {
      std::vector<Point2d>& ring = region.emplace_back();
      for (const Id vertex : outline(face == own ? corner : faces[face].first, 2 * chosen.size()))
        ring.push_back(at(vertex));
      ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
      if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
      const Turn outward = sampler_.domain().order.value_or(topology_.map.winding);
      // A hole without an outline stands as one.
      if ((oracle::winding(ring) == outward) == (faces[face].is_hole && region.size() > 1))
        std::ranges::reverse(ring);
    }
    return region;
  }

  // The corners' faces, in the direction that the function needs. Without a scene, the first one
  // alone.
  void draw_faces(Point2d query, std::vector<Id> corners, Scene scene, Point2d where) {
    out_.scene = scene;
    out_.add(query);
    if (scene == Scene::none) corners.resize(1);
    for (const Id corner : corners) {
      const std::vector<Id> ring = outline(corner, corners.size());
      if (scene != Scene::none) out_.parts.emplace_back();
      for (const Id vertex : ring) {
        const auto known = scene == Scene::none ? ids_.end() : std::ranges::find(ids_, vertex);
        const int index =
            known == ids_.end() ? out_.add(at(vertex)) : static_cast<int>(known - ids_.begin()) + 1;
        if (known == ids_.end()) ids_.push_back(vertex);
        if (scene != Scene::none) out_.parts.back().push_back(index);
      }
    }
    set_place(names_of(topology_, corners), where);
  }

  // The vertices of the corner's face, or as many of them round that corner and beyond as keep a
  // large one simple.
  std::vector<Id> outline(Id corner, std::size_t faces = 1) {
    const level::Face& face = topology_.face_at(corner);
    const Turn winding = topology_.winding[topology_.face_of[corner]];
    const bool is_whole =
        face.size <= std::min<std::size_t>(max_whole_face, (max_generated_points - 1) / faces);
    std::vector<Id> ring;
    for (Id i = 0; is_whole && i < face.size; ++i)
      ring.push_back(topology_.vertex_at(face.first + i));
    for (Id near = faces > 4 ? 4 : 16; !is_whole && near > 0; near /= 2) {
      ring = thinned(face, corner, near);
      is_thinned_ = true;
      std::vector<Point2d> points;
      points.reserve(ring.size());
      for (const Id vertex : ring) points.push_back(at(vertex));
      if (oracle::is_simple(points) && oracle::winding(points) == winding) break;
    }
    if (sampler_.domain().order == opposite(winding)) std::ranges::reverse(ring);
    return ring;
  }

  // `near` corners on either side of the one given, and twice as many spread over the rest.
  std::vector<Id> thinned(const level::Face& face, Id corner, Id near) {
    const auto vertex = [&](std::uint64_t steps) {
      return topology_.vertex_at(
          face.first +
          static_cast<Id>((corner - face.first + face.size - near + steps) % face.size));
    };
    std::vector<Id> ring;
    const Id kept = 2 * near + 1;
    for (Id i = 0; i < kept; ++i) ring.push_back(vertex(i));
    const Id gap = (face.size - kept) / (2 * near);
    for (Id i = 0; i < 2 * near; ++i)
      ring.push_back(vertex(kept + i * gap + sampler_.random().below(gap)));
    return ring;
  }

  Sampler& sampler_;
  bool is_turn_;
  const Seam& seam_;
  const Topology& topology_;
  double depth_;
  Case& out_;
  std::vector<Id> ids_;  // of the points after the query
  bool is_thinned_ = false;
};

}  // namespace

std::string names_of(const Topology& topology, const std::vector<Id>& corners) {
  // The triangles of one polygon have one name.
  std::vector<Id> owners;
  for (const Id corner : corners) {
    const Id owner = topology.face_at(corner).owner;
    if (std::ranges::count(owners, owner) == 0) owners.push_back(owner);
  }
  std::string names = owners.size() == 1 && corners.size() > 1 ? "two parts of " : "";
  for (std::size_t i = 0; i < owners.size(); ++i) {
    if (i > 0) names += i + 1 < owners.size() ? ", " : " and ";
    names += topology.map.face_name(owners[i]);
  }
  return names;
}

std::optional<std::string_view> draw_at_seam(Sampler& sampler, std::size_t seam, Case& out,
                                             Steering steering) {
  const std::optional<int> digits = steering.digits;
  const Target& target = sampler.target();
  const Seam& place = (*target.seams)[seam];
  out.seam = seam;
  // Rounding to the type may have spoilt the scene, or the function may not take its faces.
  constexpr int tries = 6;
  for (int i = 0; i < tries; ++i) {
    const bool alone = i >= tries - 2 || (steering.thins && place.sort == Seam::shell);
    const std::string_view family =
        target.function.signature->dimension == 3
            ? draw_in_solid(sampler, place, alone, out)
            : SceneMaker(sampler, place, steering.depth, out).draw(alone);
    for (std::size_t k = 0; digits && k < out.points.coordinates().size(); ++k) {
      double& x = out.points.coordinates()[k];
      if (target.operation->is_query(out, k / out.points.dimension()))
        x = target.queries.snap(with_digits(x, *digits));
    }
    if (target.admits(out)) return family;
  }
  return std::nullopt;
}

}  // namespace seamfuzz::fuzz
