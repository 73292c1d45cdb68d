#include "fuzz/generators/layouts3d.hpp"

#include "fuzz/generators/aiming.hpp"
#include "fuzz/generators/layouts.hpp"
#include "fuzz/generators/solids.hpp"

namespace seamfuzz::fuzz {
namespace {

// The third corner of the face's neighbour over its first edge: in its plane, bent, or anywhere.
Point3d across_first_edge(Sampler& sampler, const Triangle3d& face, Point3d anywhere) {
  const std::size_t choice = sampler.random().below(4);
  if (choice == 0) return anywhere;
  const Point3d flat = beyond(sampler, face[2], along(face[0], face[1], 0.5));
  return sampler.place(choice == 1 ? flat
                                   : along(flat, anywhere, sampler.random().scale(0x1p-8, 0.5)));
}

// Moves the face onto a coarse grid, and the other points to whole quarters of its edges, within it
// or round it. They are then exactly in its plane, and often in line with its edges or each other.
void lay_out_in_plane(Sampler& sampler, std::span<Point3d> face, std::span<Point3d> others) {
  Random& random = sampler.random();
  const double unit =
      32 * sampler.space().ulp(std::max({reach(face[0]), reach(face[1]), reach(face[2])}));
  for (Point3d& p : face)
    p = sampler.space().snap(make_point<Point3d>([&](auto k) { return std::trunc(p.*k / unit); }) *
                             unit);
  const int margin = random.between(-1, 4);
  const bool is_on_an_edge = random.one_in(4);
  for (Point3d& p : others) {
    const auto quarters = [&] { return random.between(-margin, 4 + margin) / 2.0; };
    p = face[0] + half_step(face[0], face[1]) * quarters();
    p = sampler.target().queries.snap(is_on_an_edge ? p
                                                    : p + half_step(face[0], face[2]) * quarters());
  }
  std::rotate(face.begin(), face.begin() + random.between(0, 2), face.end());
}

}  // namespace

void draw_shot_and_face(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  const Sampled3d& s = sampler.sample<Point3d>(5, 2);
  std::vector<Point3d>& p = out.xyz();
  p = {s.locus[3], s.locus[4], s.locus[0], s.locus[1], s.locus[2]};
  switch (random.below(16)) {
    case 0: random.shuffle(p); break;
    case 1: p[random.below(2)] = s.free[0]; break;
    case 2: std::copy_n(s.free.begin(), 2, p.begin()); break;
    case 3: p = {s.locus[2], s.locus[3], s.locus[0], s.locus[1], s.free[0]}; break;
    case 4:
    case 5:
    case 6: {
      // An end is the centroid, which on a grid is exact.
      const Point3d middle = s.locus[2];
      p[4] = sampler.place(middle + (middle - p[2]) + (middle - p[3]));
      p[0] = middle;
      p[1] = random.one_in(3) ? beyond(sampler, middle, point_on_edge(sampler, p[2], p[3]))
                              : s.free[0];
      if (random.one_in(2)) std::swap(p[0], p[1]);
      break;
    }
    case 8:
    case 9: lay_out_in_plane(sampler, std::span(p).last(3), std::span(p).first(2)); break;
    case 7: p[4] = sampler.place(sampler.beside(p[2], p[3])); [[fallthrough]];
    default:
      shoot_at_face(sampler, out, {p[2], p[3], p[4]}, s.free[0]);
      // Turned round, it has behind it what it was aimed at.
      if (random.one_in(6))
        p[1] = sampler.target().function.signature->is_direction(1) ? Point3d{} - p[1]
                                                                    : beyond(sampler, p[1], p[0]);
      return;
  }
  set_shot(sampler, out, p[0], p[1]);
}

void draw_shot_at_edge(Sampler& sampler, Case& out) {
  const Sampled3d& s = sampler.sample<Point3d>(3, 2);
  const Triangle3d face{s.locus[0], s.locus[1], s.locus[2]};
  out.xyz() = {{}, {}, face[0], face[1], face[2], across_first_edge(sampler, face, s.free[0])};
  out.parts = {{2, 3, 4}, {3, 2, 5}};
  shoot_through(sampler, out, point_on_edge(sampler, face[0], face[1]), face, s.free[1]);
  turn_faces(sampler, out);
}

void draw_shot_at_fan(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  const Sampled3d& s = sampler.sample<Point3d>(3, 2);
  // Either the family's triangle is the rim, or it has the hub and two spokes.
  const bool is_rim = random.one_in(3);
  const Point3d hub =
      is_rim ? sampler.place(along(point_on_face(sampler, {s.locus[0], s.locus[1], s.locus[2]}),
                                   s.free[0], random.one_in(2) ? 0 : random.unit()))
             : s.locus[0];
  out.xyz() = {{}, {}, hub};
  out.xyz().insert(out.xyz().end(), s.locus.begin() + (is_rim ? 0 : 1), s.locus.end());
  const int spokes = is_rim ? 3 : random.between(3, 6);
  const double bend = random.one_in(3) ? 0 : random.scale(0x1p-6, 1);
  for (int i = is_rim ? spokes : 2; i < spokes; ++i) {
    const Point2d way =
        on_circle(0.25 + 0.75 * (i - 1 + 0.24 * random.signed_unit()) / (spokes - 1));
    const Point3d step = half_step(hub, s.locus[1]) * way.x + half_step(hub, s.locus[2]) * way.y +
                         half_step(hub, s.free[0]) * (bend * random.signed_unit());
    out.add(sampler.place(hub + step * random.uniform(0.5, 2.5)));
  }
  for (int i = 0; i < spokes; ++i) out.parts.push_back({2, 3 + i, 3 + (i + 1) % spokes});
  const Triangle3d face = out.face(random.pick(out.parts));
  shoot_through(sampler, out, random.one_in(6) ? point_on_edge(sampler, hub, face[1]) : hub, face,
                s.free[1]);
  turn_faces(sampler, out);
}

void draw_shot_at_t_vertex(Sampler& sampler, Case& out) {
  const Sampled3d& s = sampler.sample<Point3d>(3, 2);
  Triangle3d face{s.locus[0], s.locus[1], s.locus[2]};
  const Point3d t = sampler.split_exactly(face[0], face[1]);
  out.xyz() = {{}, {}, face[0], face[1], face[2], across_first_edge(sampler, face, s.free[0]), t};
  out.parts = {{2, 3, 4}, {6, 2, 5}, {3, 6, 5}};
  shoot_through(sampler, out,
                sampler.random().one_in(4) ? t : point_on_edge(sampler, face[0], face[1]), face,
                s.free[1]);
  turn_faces(sampler, out);
}

void draw_shot_at_solid(Sampler& sampler, Case& out) {
  out.xyz().resize(2);
  const Point3d inside = add_solid(sampler, out);
  turn_faces(sampler, out);
  const Triangle3d face = out.face(sampler.random().pick(out.parts));
  shoot_through(sampler, out,
                sampler.random().one_in(2) ? face[0] : point_on_edge(sampler, face[0], face[1]),
                face,
                sampler.place(along(inside, sampler.any_point<Point3d>(),
                                    sampler.random().scale(0x1p-3, 1))));
}

void draw_flight_through_face(Sampler& sampler, Case& out) {
  const Sampled3d& s = sampler.sample<Point3d>(3, 1);
  const Triangle3d face{s.locus[0], s.locus[1], s.locus[2]};
  out.xyz() = {s.free[0], {}, face[0], face[1], face[2]};
  add_flight(sampler, out,
             sampler.near(sampler.target().queries.snap(point_on_face(sampler, face))));
}

void draw_face_pair(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  const Sampled3d& s = sampler.sample<Point3d>(6, 3);
  std::vector<Point3d>& p = out.xyz();
  p = s.locus;
  const std::size_t choice = random.below(8);
  if (choice == 0) {
    random.shuffle(p);
  } else if (choice == 2) {
    lay_out_in_plane(sampler, std::span(p).first(3), std::span(p).last(3));
    if (random.one_in(4)) p[5] = s.free[0];
  } else if (choice == 1) {
    std::copy_n(s.free.begin(), random.between(1, 3), p.begin() + 3);
  } else {
    std::ranges::copy(triangle_against(sampler, {p[0], p[1], p[2]}, s.free[0], s.free[1]),
                      p.begin() + 3);
  }
  std::rotate(p.begin(), p.begin() + 3, p.end());
}

void draw_point_and_mesh(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  Case solid{std::vector<Point3d>()};
  const Point3d inside = add_solid(sampler, solid);
  if (solid.parts.size() <= 32 && random.one_in(8)) add_shell(sampler, solid, 0, inside);
  out.xyz().resize(1);
  add_as_mesh(sampler, solid, out);
  const Point3d anywhere = along(inside, sampler.any_point<Point3d>(), random.unit());
  std::vector<Point3d>& p = out.xyz();
  p[0] = random.one_in(6) ? sampler.target().queries.snap(anywhere)
                          : query_against(sampler, {p[1], p[2], p[3]}, inside);
}

}  // namespace seamfuzz::fuzz
