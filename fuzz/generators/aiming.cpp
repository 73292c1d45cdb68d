#include "fuzz/generators/aiming.hpp"

namespace seamfuzz::fuzz {
namespace {

bool is_within(const Space& space, Point3d p) {
  return std::min({p.x, p.y, p.z}) >= space.low() && std::max({p.x, p.y, p.z}) <= space.high();
}

// `aim` plus the step, or as many halves of it as stay within the range.
Point3d step_from(Sampler& sampler, Point3d aim, Point3d step) {
  const Space& queries = sampler.target().queries;
  for (int i = 0; i < 12 && !is_within(queries, aim + step); ++i) step = step * 0.5;
  return queries.snap(aim + step);
}

// A corner, a point of an edge, or one inside.
Point3d point_of(Sampler& sampler, const Triangle3d& face) {
  const std::size_t i = sampler.random().below(3);
  const std::size_t choice = sampler.random().below(4);
  if (choice == 0) return face[i];
  return choice == 1 ? point_on_face(sampler, face)
                     : point_on_edge(sampler, face[i], face[(i + 1) % 3]);
}

// From `aim`, in the face's plane: along an edge, or toward the far corner of a parallelogram.
Point3d in_plane_of(Sampler& sampler, const Triangle3d& face, Point3d aim) {
  const std::size_t i = sampler.random().below(3);
  const Point3d edge = face[(i + 1) % 3] - face[i];
  return step_from(sampler, aim,
                   sampler.random().one_in(3) ? edge : edge + (face[(i + 2) % 3] - face[i]));
}

Point3d sometimes_near(Sampler& sampler, Point3d p) {
  return sampler.random().one_in(4) ? sampler.near(sampler.target().queries.snap(p)) : p;
}

}  // namespace

Point3d point_on_edge(Sampler& sampler, Point3d a, Point3d b) {
  const bool is_exact = sampler.frame().grain && !sampler.random().one_in(4);
  return along(a, b, is_exact ? 0.5 : sampler.fraction());
}

Point3d point_on_face(Sampler& sampler, const Triangle3d& face) {
  return point_on_edge(sampler, point_on_edge(sampler, face[0], face[1]), face[2]);
}

Point3d beyond(Sampler& sampler, Point3d from, Point3d aim) {
  const bool is_exact =
      sampler.frame().grain ? !sampler.random().one_in(4) : sampler.random().one_in(4);
  return step_from(sampler, aim,
                   half_step(from, aim) * (is_exact ? 2 : sampler.random().scale(0.25, 4)));
}

void set_shot(Sampler& sampler, Case& out, Point3d from, Point3d to) {
  const Target& target = sampler.target();
  from = target.queries.snap(from);
  to = target.queries.snap(to);
  if (target.function.signature->is_direction(1)) {
    const Point3d half = half_step(from, to);
    to = reach(half) <= target.directions.high() / 2 ? half * 2 : half;
    if (!target.directions.is_whole() && target.directions.high() >= 1 &&
        sampler.random().one_in(3))
      to = unit_vector(half);
    to = target.directions.snap(to);
  }
  out.xyz()[0] = from;
  out.xyz()[1] = to;
}

void shoot_through(Sampler& sampler, Case& out, Point3d aim, const Triangle3d& face,
                   Point3d start) {
  Random& random = sampler.random();
  const Space& queries = sampler.target().queries;
  aim = sometimes_near(sampler, aim);
  switch (random.below(16)) {
    case 0: start = in_plane_of(sampler, face, aim); break;
    case 1:
    case 2:
      start = along(in_plane_of(sampler, face, aim), start, random.scale(0x1p-16, 0x1p-2));
      break;
    case 3: {
      const auto axis = random.pick(axes3d);
      aim = queries.snap(aim);
      start = make_point<Point3d>([&](auto k) { return (k == axis ? start : aim).*k; });
      break;
    }
    case 4: start = along(aim, start, random.scale(0x1p-12, 1)); break;
    case 5:
      start = step_from(sampler, aim, sampler.any_offset<Point3d>() * queries.max_half());
      break;
    case 6: {
      // A diagonal, on which two axes tie for the longest.
      const double size = reach(half_step(aim, start));
      aim = queries.snap(aim);
      start = step_from(sampler, aim,
                        make_point<Point3d>([&](auto) { return random.between(-1, 1) * size; }));
      break;
    }
    default: break;
  }
  start = queries.snap(start);
  const Point3d end = beyond(sampler, start, aim);
  if (random.one_in(2)) return set_shot(sampler, out, start, end);
  set_shot(sampler, out, end, start);
}

void shoot_at_face(Sampler& sampler, Case& out, const Triangle3d& face, Point3d start) {
  Random& random = sampler.random();
  const std::size_t choice = random.below(8);
  // On the line of an edge, but past its end.
  const Point3d aim = choice == 0 ? beyond(sampler, face[0], face[1]) : point_of(sampler, face);
  if (choice < 6) return shoot_through(sampler, out, aim, face, start);
  const Point3d end = sampler.near(sampler.target().queries.snap(aim));
  if (choice == 6) return set_shot(sampler, out, start, end);
  set_shot(sampler, out, end, start);
}

Triangle3d triangle_against(Sampler& sampler, const Triangle3d& face, Point3d a, Point3d b) {
  Random& random = sampler.random();
  const auto on_face = [&] {
    return sampler.target().queries.snap(sometimes_near(sampler, point_of(sampler, face)));
  };
  const Point3d contact = on_face();
  switch (random.below(6)) {
    case 0: return {contact, on_face(), a};
    case 1: return {a, beyond(sampler, a, point_on_edge(sampler, face[0], face[1])), b};
    case 2: return {contact, in_plane_of(sampler, face, contact), a};
    case 3: {
      const Point3d first = random.one_in(2) ? contact : in_plane_of(sampler, face, contact);
      return {first, in_plane_of(sampler, face, first), in_plane_of(sampler, face, first)};
    }
    default: return {contact, a, b};
  }
}

Point3d query_against(Sampler& sampler, const Triangle3d& face, Point3d inside) {
  Random& random = sampler.random();
  const Space& queries = sampler.target().queries;
  const Point3d aim = queries.snap(point_of(sampler, face));
  const double size = sampler.frame().half;
  const double distance = sampler.frame().grain ? sampler.frame().grain->at(random.between(-4, 4))
                                                : size * random.signed_unit();
  Point3d step{};
  switch (random.below(8)) {
    case 0:
    case 1:
    case 2: step.*random.pick(axes3d) = distance; break;
    case 3:
      step = make_point<Point3d>([&](auto) { return random.between(-1, 1) * distance; });
      break;
    case 4:
      return queries.snap(
          along(aim, random.one_in(4) ? Point3d{} : inside, random.between(-4, 8) / 8.0));
    case 5: return sampler.near(random.one_in(2) ? in_plane_of(sampler, face, aim) : aim);
    default: return sampler.near(aim);
  }
  return queries.snap(sometimes_near(sampler, step_from(sampler, aim, step)));
}

}  // namespace seamfuzz::fuzz
