#include "fuzz/level/scenes.hpp"

#include <algorithm>

#include "fuzz/cases/order.hpp"
#include "fuzz/level/aim.hpp"
#include "fuzz/level/junctions.hpp"
#include "fuzz/level/seams.hpp"
#include "oracle/depth.hpp"

namespace seamfuzz::fuzz {
namespace {

// A country's outline can have tens of thousands of corners. Those far from the seam add time to
// every call and bulk to every report, so a face with more than this is thinned.
constexpr Id max_whole_face = 128;

class Stage {
 public:
  Stage(Canvas& canvas, const Seam& seam, double depth, Case& out)
      : canvas_(canvas),
        seams_(*canvas.target().seams),
        seam_(seam),
        topology_(seams_.topology_of(seam)),
        depth_(depth),
        out_(out) {}

  // The scene that the seam stands for, or with `alone` a single test on its first face.
  std::string_view draw(bool alone) {
    out_.points.clear();
    out_.parts.clear();
    out_.scene = Scene::none;
    ids_.clear();
    is_thinned_ = false;
    switch (seam_.sort) {
      case Seam::line: return draw_line(topology_.edges[seam_.a]);
      case Seam::corner: return draw_corner(topology_.open[seam_.a], topology_.open[seam_.b]);
      case Seam::face: return draw_ring();
      case Seam::t_junction: return draw_t_junction(alone);
      case Seam::fan: return draw_fan(alone);
      case Seam::shared:
      case Seam::rim: break;
    }
    const Line side = topology_.side(seam_.a);
    const P query = query_at(side);
    if (seam_.sort == Seam::rim) {
      draw_faces(query, {seam_.a}, Scene::none, middle(side));
      return "level-rim";
    }
    draw_faces(query, {seam_.a, topology_.twin[seam_.a]}, alone ? Scene::none : Scene::edge,
               middle(side));
    return "level-shared-edge";
  }

 private:
  P at(Id vertex) const {
    const Target& target = canvas_.target();
    return target.walls.snap(topology_.map.rounded(vertex, target.function.name.type));
  }

  P middle(const Line& line) const {
    return along(topology_.map.vertices[line.from], topology_.map.vertices[line.to], 0.5);
  }

  void set_place(std::string what, P where) {
    out_.place = {topology_.map.name, std::move(what), {where.x, where.y}};
  }

  void frame(const Line& line) {
    canvas_.set_frame({at(line.from), std::max(reach(half_step(at(line.from), at(line.to))),
                                               canvas_.space().tiniest())});
  }

  P query_at(const Line& line) {
    frame(line);
    Random& random = canvas_.random();
    const P a = at(line.from);
    const P b = at(line.to);
    const P edge = b - a;
    if (a != b && depth_ == 0 && random.one_in(3)) {
      // Rounding one coordinate first lets the other come as near the line as any value does.
      const auto axis = random.one_in(2) ? &P::x : &P::y;
      const Space& queries = canvas_.target().queries;
      const double fixed = queries.snap(along(a, b, random.unit()).*axis);
      if (edge.*axis != 0)
        return queries.snap(along(a, b, std::clamp((fixed - a.*axis) / edge.*axis, 0.0, 1.0)));
    }
    if (depth_ == 0 || a == b) return random.one_in(16) ? canvas_.near(a) : canvas_.beside(a, b);
    const double offset = random.sign() * depth_ * (1 + random.scale(0x1p-8, 1));
    return canvas_.target().queries.snap(
        along(a, b, random.unit()) +
        P{-edge.y, edge.x} * (offset / std::sqrt(edge.x * edge.x + edge.y * edge.y)));
  }

  std::string_view draw_line(const Line& line) {
    if (seams_.subject() == Subject::lines) {
      out_.points = {at(line.from), at(line.to), query_at(line)};
    } else {
      frame(line);
      const auto [from, to] = aim_at_wall(canvas_, at(line.from), at(line.to));
      out_.points = {from, to, at(line.from), at(line.to)};
    }
    set_place((line.is_wall() ? "" : "an edge of ") + topology_.name(line), middle(line));
    return "level-edge";
  }

  std::string_view draw_corner(const Line& in, const Line& on) {
    frame(in);
    const auto [from, to] = aim_at_corner(canvas_, at(in.from), at(in.to), at(on.to));
    out_.points = {from, to, at(in.from), at(in.to), at(on.to)};
    out_.parts = {{2, 3}, {3, 4}};
    out_.scene = Scene::corner;
    const std::string first = topology_.name(in);
    const std::string second = topology_.name(on);
    set_place(first == second ? "a corner of " + first : first + " and " + second,
              topology_.map.vertices[in.to]);
    return "level-corner";
  }

  std::string_view draw_ring() {
    const Face& face = topology_.face_at(seam_.a);
    for (const Id vertex : outline(face.first + static_cast<Id>(canvas_.random().below(face.size))))
      out_.add(at(vertex));
    set_place(names_of({seam_.a}), topology_.map.vertices[topology_.vertex_at(seam_.a)]);
    return "level-face";
  }

  std::string_view draw_fan(bool alone) {
    std::vector<Id> corners = fan_at(topology_, seam_.a);
    const Line spoke = topology_.side(canvas_.random().pick(corners));
    frame(spoke);
    const P hub = at(spoke.from);
    const Scene scene = seams_.subject() == Subject::lines ? Scene::mesh : Scene::fan;
    draw_faces(canvas_.near(hub), corners, alone ? Scene::none : scene,
               topology_.map.vertices[spoke.from]);
    if (alone && scene == Scene::mesh) out_.points = {hub, at(spoke.to), out_.points[0]};
    return "level-fan";
  }

  std::string_view draw_t_junction(bool alone) {
    const Line& line = topology_.open[seam_.a];
    std::vector<Line> sides = lines_along(topology_, {seam_.a, seam_.b});
    frame(line);
    const P far = at(canvas_.random().pick(sides).other(seam_.b));
    const P query =
        canvas_.random().one_in(8) ? canvas_.near(at(seam_.b)) : canvas_.beside(at(seam_.b), far);
    draw_faces(query, {line.corner, sides[0].corner, sides[1].corner},
               alone ? Scene::none : Scene::t_vertex, topology_.map.vertices[seam_.b]);
    return "level-t-junction";
  }

  // The corners' faces, in the direction that the function needs. Without a scene, the first one
  // alone.
  void draw_faces(P query, std::vector<Id> corners, Scene scene, P where) {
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
    set_place(names_of(corners), where);
  }

  std::string names_of(const std::vector<Id>& corners) const {
    // The triangles of one polygon have one name.
    std::vector<Id> owners;
    for (const Id corner : corners) {
      const Id owner = topology_.face_at(corner).owner;
      if (std::ranges::count(owners, owner) == 0) owners.push_back(owner);
    }
    std::string names = owners.size() == 1 && corners.size() > 1 ? "two parts of " : "";
    for (std::size_t i = 0; i < owners.size(); ++i) {
      if (i > 0) names += i + 1 < owners.size() ? ", " : " and ";
      names += topology_.map.face_name(owners[i]);
    }
    return is_thinned_ ? names + ", thinned" : names;
  }

  // The vertices of the corner's face, or as many of them round that corner and beyond as keep a
  // large one simple.
  std::vector<Id> outline(Id corner, std::size_t faces = 1) {
    const Face& face = topology_.face_at(corner);
    const Turn winding = topology_.winding[topology_.face_of[corner]];
    const bool is_whole =
        face.size <= std::min<std::size_t>(max_whole_face, (max_generated_points - 1) / faces);
    std::vector<Id> ring;
    for (Id i = 0; is_whole && i < face.size; ++i)
      ring.push_back(topology_.vertex_at(face.first + i));
    for (Id near = faces > 4 ? 4 : 16; !is_whole && near > 0; near /= 2) {
      ring = thinned(face, corner, near);
      is_thinned_ = true;
      std::vector<P> points;
      points.reserve(ring.size());
      for (const Id vertex : ring) points.push_back(at(vertex));
      if (oracle::is_simple(points) && oracle::winding(points) == winding) break;
    }
    if (canvas_.domain().order == opposite(winding)) std::ranges::reverse(ring);
    return ring;
  }

  // `near` corners on either side of the one given, and twice as many spread over the rest.
  std::vector<Id> thinned(const Face& face, Id corner, Id near) {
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
      ring.push_back(vertex(kept + i * gap + canvas_.random().below(gap)));
    return ring;
  }

  Canvas& canvas_;
  const Seams& seams_;
  const Seam& seam_;
  const Topology& topology_;
  double depth_;
  Case& out_;
  std::vector<Id> ids_;  // of the points after the query
  bool is_thinned_ = false;
};

}  // namespace

std::optional<std::string_view> draw_at_seam(Canvas& canvas, std::size_t seam, Case& out,
                                             Steering steering) {
  const std::optional<int> digits = steering.digits;
  const Target& target = canvas.target();
  Stage stage(canvas, (*target.seams)[seam], steering.depth, out);
  out.seam = seam;
  // Rounding to the type may have spoilt the scene, or the function may not take its faces.
  constexpr int tries = 6;
  for (int i = 0; i < tries; ++i) {
    const std::string_view family = stage.draw(i >= tries - 2);
    for (std::size_t k = 0; digits && k < out.points.size(); ++k) {
      P& p = out.points[k];
      if (target.function.operation->is_query(out, k))
        p = target.queries.snap(P{with_digits(p.x, *digits), with_digits(p.y, *digits)});
    }
    if (target.admits(out)) return family;
  }
  return std::nullopt;
}

}  // namespace seamfuzz::fuzz
