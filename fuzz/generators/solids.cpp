#include "fuzz/generators/solids.hpp"

#include "fuzz/generators/layouts.hpp"
#include "oracle/surfaces.hpp"

namespace seamfuzz::fuzz {
namespace {

// Takes the unit cube to a box in the frame, with its axes in any order, or to a slanted one.
class Pose {
 public:
  explicit Pose(Sampler& sampler) : sampler_(sampler) {
    Random& random = sampler.random();
    const bool is_slanted = random.one_in(2);
    const bool is_cube = random.one_in(3);
    const std::size_t first = random.below(3);
    for (std::size_t i = 0; i < 3; ++i) {
      if (is_slanted) axes_[i] = sampler.any_offset<Point3d>() * 0.25;
      axes_[i].*axes3d[(first + i) % 3] = is_slanted ? 0.5 : (is_cube ? 1 : random.uniform(0.2, 1));
    }
  }

  Point3d operator()(Point2d p, double height) const {
    return sampler_.at(axes_[0] * p.x + axes_[1] * p.y + axes_[2] * height);
  }

 private:
  Sampler& sampler_;
  std::array<Point3d, 3> axes_{};
};

// Counter-clockwise round the origin, from which all of it can be seen.
std::vector<Point2d> draw_girdle(Sampler& sampler) {
  Random& random = sampler.random();
  if (random.one_in(3)) return {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  const std::size_t size = random.one_in(24) ? std::clamp<std::size_t>(large_size(sampler), 3, 40)
                                             : random.between<std::size_t>(3, 6);
  const double least = sampler.domain().convex || random.one_in(2) ? 1 : 0.25;
  std::vector<Point2d> ring;
  for (std::size_t i = 0; i < size; ++i) {
    const double turns =
        (static_cast<double>(i) + 0.2 * random.signed_unit()) / static_cast<double>(size);
    ring.push_back(on_circle(turns) * random.uniform(least, 1));
  }
  return ring;
}

void add_double_pyramid(Sampler& sampler, Case& out) {
  const Pose pose(sampler);
  const int top = out.add(pose({}, 1));
  const int bottom =
      out.add(pose({}, sampler.random().one_in(2) ? -1 : sampler.random().uniform(-1, 0.5)));
  const std::vector<Point2d> ring = draw_girdle(sampler);
  const int size = static_cast<int>(ring.size());
  for (int i = 0; const Point2d p : ring) {
    const int next = bottom + 1 + ++i % size;
    const int corner = out.add(pose(p, 0));
    out.parts.insert(out.parts.end(), {{corner, next, top}, {next, corner, bottom}});
  }
}

// A box has its ends cut by a diagonal, and any other prism from their middles.
void add_prism(Sampler& sampler, Case& out, bool is_box) {
  const Pose pose(sampler);
  const std::vector<Point2d> ring =
      is_box ? std::vector<Point2d>{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} : draw_girdle(sampler);
  const int first = static_cast<int>(out.points.size());
  const int size = static_cast<int>(ring.size());
  for (const Point2d p : ring) out.xyz().insert(out.xyz().end(), {pose(p, -1), pose(p, 1)});
  if (is_box) {
    add_quad(sampler, out, {first + 1, first + 3, first + 5, first + 7});
    add_quad(sampler, out, {first + 6, first + 4, first + 2, first});
  } else {
    out.xyz().insert(out.xyz().end(), {pose({}, -1), pose({}, 1)});
  }
  for (int i = 0; i < size; ++i) {
    const int a = first + 2 * i;
    const int b = first + 2 * ((i + 1) % size);
    add_quad(sampler, out, {a, b, b + 1, a + 1});
    if (!is_box)
      out.parts.insert(out.parts.end(),
                       {{b, a, first + 2 * size}, {a + 1, b + 1, first + 2 * size + 1}});
  }
}

}  // namespace

void add_quad(Sampler& sampler, Case& out, Indices quad) {
  std::rotate(quad.begin(), quad.begin() + sampler.random().between(0, 1), quad.end());
  out.parts.insert(out.parts.end(), {{quad[0], quad[1], quad[2]}, {quad[0], quad[2], quad[3]}});
}

void turn_faces(Sampler& sampler, Case& out) {
  for (Indices& face : out.parts)
    std::rotate(face.begin(), face.begin() + sampler.random().between(0, 2), face.end());
}

void add_as_mesh(Sampler& sampler, Case solid, Case& out) {
  turn_faces(sampler, solid);
  sampler.random().shuffle(solid.parts);
  for (const Indices& part : solid.parts)
    std::ranges::copy(solid.face(part), std::back_inserter(out.xyz()));
}

std::array<Point3d, 3> any_rotation(Sampler& sampler, bool is_slanted) {
  Point3d x{};
  Point3d toward{};
  const std::size_t first = sampler.random().below(3);
  x.*axes3d[first] = sampler.random().sign();
  toward.*axes3d[(first + 1 + sampler.random().below(2)) % 3] = 1;
  if (is_slanted) toward = sampler.any_offset<Point3d>();
  // Some are turned round one axis alone, as furniture is.
  if (is_slanted && !sampler.random().one_in(4)) x = unit_vector(sampler.any_offset<Point3d>());
  const Point3d z = unit_vector(cross(x, toward));
  return {x, cross(z, x), z};
}

Point3d add_solid(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  const Sampled3d& s = sampler.sample<Point3d>(4, 1);
  const int first = static_cast<int>(out.points.size());
  const std::size_t choice = random.below(8);
  if (choice < 3) {
    out.xyz().insert(out.xyz().end(), s.locus.begin(), s.locus.end());
    if (!random.one_in(8)) out.xyz().back() = s.free[0];
    for (int i = 0; i < 3; ++i) out.parts.push_back({first + i, first + (i + 1) % 3, first + 3});
    out.parts.push_back({first + 2, first + 1, first});
  } else if (choice < 5) {
    add_double_pyramid(sampler, out);
  } else {
    add_prism(sampler, out, choice < 7);
  }
  std::vector<Triangle3d> faces;
  faces.reserve(out.parts.size());
  for (const Indices& part : out.parts) faces.push_back(out.face(part));
  if (oracle::volume_sign(faces) == Sign::negative) {
    for (Indices& part : out.parts) std::swap(part[0], part[1]);
  }
  const Points3d corners = Points3d(out.xyz()).subspan(static_cast<std::size_t>(first));
  Point3d middle{};
  for (const Point3d p : corners) middle = middle + p * (1 / static_cast<double>(corners.size()));
  return middle;
}

void add_shell(Sampler& sampler, Case& out, int first, Point3d inside) {
  const std::size_t sort = sampler.random().below(3);
  const Point3d shift = sampler.any_offset<Point3d>() * (sort == 2 ? sampler.frame().half / 2 : 0);
  const int count = static_cast<int>(out.points.size()) - first;
  for (int i = first; i < first + count; ++i)
    out.add(sampler.place(along(inside, out.xyz()[static_cast<std::size_t>(i)], 0.625) + shift));
  for (Indices part : std::vector(out.parts)) {
    for (int& corner : part) corner += count;
    if (sort == 0) std::swap(part[0], part[1]);
    out.parts.push_back(part);
  }
}

}  // namespace seamfuzz::fuzz
