#include "fuzz/seams/scenes.hpp"

#include <utility>

#include "fuzz/generators/aiming.hpp"
#include "oracle/surfaces.hpp"

namespace seamfuzz::fuzz {
namespace {

class SolidSceneMaker {
 public:
  SolidSceneMaker(Sampler& sampler, const Seam& seam, Case& out)
      : sampler_(sampler),
        seams_(*sampler.target().seams),
        seam_(seam),
        topology_(seams_.topology_of(seam)),
        out_(out) {}

  std::string_view draw(bool alone) {
    out_.points.reset(3, 0);
    out_.parts.clear();
    out_.scene = Scene::none;
    switch (seam_.sort) {
      case Seam::shared:
        shoot({seam_.a, topology_.twin[seam_.a]}, alone ? Scene::none : Scene::edge, false);
        return "level-shared-edge";
      case Seam::fan:
        shoot(fan_at(topology_, seam_.a), alone ? Scene::none : Scene::fan, true);
        return "level-fan";
      case Seam::t_junction:
        shoot({own_corner(seam_.a), own_corner(seam_.b),
               topology_.open[seams_.contact(seam_.a).line].corner},
              alone ? Scene::none : Scene::t_vertex, sampler_.random().one_in(4));
        return "level-t-junction";
      case Seam::face: draw_face(); return "level-face";
      case Seam::shell: return draw_whole(alone);
      default: shoot({seam_.a}, Scene::none, false); return "level-rim";
    }
  }

 private:
  Id own_corner(Id contact) const { return topology_.open[seams_.contact(contact).own].corner; }

  Point3d position_of(Id vertex) const {
    const Target& target = sampler_.target();
    return target.walls.snap(topology_.map.rounded3d(vertex, target.function.name.type));
  }
  Point3d at(Id corner) const { return position_of(topology_.vertex_at(corner)); }

  // From that corner on. It also becomes the frame.
  Triangle3d enter_face(Id corner) {
    const Triangle3d face{at(corner), at(topology_.next(corner)), at(topology_.previous(corner))};
    sampler_.set_frame({face[0], std::max({reach(face[1] - face[0]), reach(face[2] - face[0]),
                                           sampler_.space().tiniest()})});
    return face;
  }

  Point3d somewhere_near() {
    const Frame& frame = sampler_.frame();
    return sampler_.target().queries.snap(frame.centre +
                                          sampler_.any_offset<Point3d>() *
                                              (frame.half * sampler_.random().scale(0.25, 16)));
  }

  void set_place(const std::vector<Id>& corners, Point3d where) {
    out_.place = {topology_.map.name, names_of(topology_, corners), {where.x, where.y, where.z}};
  }

  // At the first corner, or at the side that starts there.
  void shoot(std::vector<Id> corners, Scene scene, bool is_at_corner) {
    out_.scene = scene;
    out_.xyz().resize(2);
    if (scene == Scene::none) corners.resize(1);
    for (const Id corner : corners) {
      Indices part;
      for (Id own = topology_.face_at(corner).first; part.size() < 3; ++own) {
        const auto known = scene == Scene::none
                               ? out_.xyz().end()
                               : std::find(out_.xyz().begin() + 2, out_.xyz().end(), at(own));
        part.push_back(known == out_.xyz().end() ? out_.add(at(own))
                                                 : static_cast<int>(known - out_.xyz().begin()));
      }
      if (scene != Scene::none) out_.parts.push_back(part);
    }
    const Triangle3d face = enter_face(corners[0]);
    const Point3d aim = is_at_corner ? face[0] : point_on_edge(sampler_, face[0], face[1]);
    shoot_through(sampler_, out_, aim, face, somewhere_near());
    const Line side = topology_.side(corners[0]);
    set_place(corners, along(topology_.map.position(side.from), topology_.map.position(side.to),
                             seam_.sort == Seam::fan ? 0 : 0.5));
  }

  // A room faces inward.
  void add_outward(const std::vector<Id>& faces) {
    std::vector<Point3d> points;
    for (const Id face : faces)
      points.insert(points.end(), {at(3 * face), at(3 * face + 1), at(3 * face + 2)});
    if (oracle::volume_sign(as_triangles(points)) == Sign::negative) std::ranges::reverse(points);
    out_.xyz().insert(out_.xyz().end(), points.begin(), points.end());
  }

  // Its triangles in any order, or its vertices: all of them, or any smaller number.
  std::string_view draw_whole(bool is_thinned) {
    Random& random = sampler_.random();
    const bool is_shell = seam_.b != level::no_id;
    std::vector<Id> ids = is_shell ? seams_.shell(seam_.b).faces : topology_.map.corners;
    out_.place = {topology_.map.name,
                  is_shell ? "the part with " + names_of(topology_, {seam_.a}) : "the whole mesh",
                  PointSpan(std::vector{at(seam_.a)}).rows()[0]};
    if (sampler_.target().function.signature->has_mesh()) {
      random.shuffle(ids);
      add_outward(ids);
      return "level-solid";
    }
    if (is_shell) {
      for (const Id face : std::exchange(ids, {}))
        ids.insert(ids.end(), {topology_.vertex_at(3 * face), topology_.vertex_at(3 * face + 1),
                               topology_.vertex_at(3 * face + 2)});
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    const std::size_t all = ids.size();
    std::size_t size = std::min({all, max_collider_points, sampler_.domain().max_vertices});
    if (is_thinned) size = static_cast<std::size_t>(random.scale(4, static_cast<double>(size)));
    if (size < all || random.one_in(2)) random.shuffle(ids);
    for (const Id vertex : std::span(ids).first(size)) out_.add(position_of(vertex));
    return size < all ? "level-some-vertices" : "level-vertices";
  }

  // A triangle against the face, or a point against the shell that has it.
  void draw_face() {
    const Triangle3d face = enter_face(seam_.a);
    std::vector<Point3d>& points = out_.xyz();
    const Point3d near = somewhere_near();
    if (seam_.b == level::no_id) {
      for (const Point3d p : triangle_against(sampler_, face, near, somewhere_near()))
        points.push_back(sampler_.target().queries.snap(p));
      points.insert(points.end(), face.begin(), face.end());
    } else {
      points.push_back(query_against(sampler_, face, near));
      add_outward(seams_.shell(seam_.b).faces);
    }
    const auto [a, b, c] = topology_.map.triangle(seam_.a / 3);
    set_place({seam_.a}, (a + b + c) * (1.0 / 3));
  }

  Sampler& sampler_;
  const Seams& seams_;
  const Seam& seam_;
  const Topology& topology_;
  Case& out_;
};

}  // namespace

std::string_view draw_in_solid(Sampler& sampler, const Seam& seam, bool alone, Case& out) {
  return SolidSceneMaker(sampler, seam, out).draw(alone);
}

}  // namespace seamfuzz::fuzz
