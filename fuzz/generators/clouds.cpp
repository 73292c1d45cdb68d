#include "fuzz/generators/clouds.hpp"

#include "fuzz/generators/layouts.hpp"
#include "fuzz/generators/solids.hpp"

namespace seamfuzz::fuzz {
namespace {

using Cloud = std::vector<Point3d>;

constexpr double max_cloud_points = 5000;

Point3d in_unit_ball(Sampler& sampler) {
  for (;;) {
    if (const auto p = sampler.any_offset<Point3d>(); dot(p, p) <= 1) return p;
  }
}

// Each shape fills the cloud with points within the unit ball.

// The same cell comes up often, so there are repeats.
void rotated_lattice(Sampler& sampler, Cloud& cloud) {
  Random& random = sampler.random();
  const int cells = random.between(1, cloud.size() > 64 ? 8 : 3);
  for (Point3d& p : cloud)
    p = make_point<Point3d>([&](auto) { return (2.0 * random.between(0, cells) / cells - 1) / 2; });
}

void sphere(Sampler& sampler, Cloud& cloud) {
  for (Point3d& p : cloud) p = unit_vector(in_unit_ball(sampler));
}

void ball(Sampler& sampler, Cloud& cloud) {
  for (Point3d& p : cloud) p = in_unit_ball(sampler);
}

// A slab or a needle.
void nearly_flat(Sampler& sampler, Cloud& cloud) {
  Random& random = sampler.random();
  const double thickness =
      random.scale(times_power_of_two(1.0, -facts(sampler.space().type()).precision), 0x1p-4);
  const double breadth = random.one_in(4) ? random.scale(thickness, 1) : 1;
  ball(sampler, cloud);
  for (Point3d& p : cloud) p = {p.x, p.y * breadth, p.z * thickness};
}

// Equal rings, as a modelling tool makes them. One may shrink to the tip of a cone.
void cylinder(Sampler& sampler, Cloud& cloud) {
  const auto rings = sampler.random().between<std::size_t>(2, 3);
  const std::size_t spokes = (cloud.size() + rings - 1) / rings;
  const bool is_cone = sampler.random().one_in(3);
  for (std::size_t i = 0; i < cloud.size(); ++i) {
    const std::size_t spoke = i / rings;
    const double level = static_cast<double>(i % rings) / static_cast<double>(rings - 1);
    const Point2d p = on_circle(static_cast<double>(spoke) / static_cast<double>(spokes)) *
                      (is_cone ? 0.75 * level : 0.75);
    cloud[i] = {p.x, p.y, level - 0.5};
  }
}

struct CloudShape {
  std::string_view name;
  void (*fill)(Sampler& sampler, Cloud& cloud);
};

constexpr std::array<CloudShape, 6> cloud_shapes{{{"rotated-lattice", rotated_lattice},
                                                  {"rotated-lattice", rotated_lattice},
                                                  {"nearly-flat", nearly_flat},
                                                  {"sphere", sphere},
                                                  {"ball", ball},
                                                  {"cylinder", cylinder}}};

void draw_cloud_shape(Sampler& sampler, Cloud& cloud, std::size_t size) {
  Random& random = sampler.random();
  sampler.sample<Point3d>(4, 0);
  const CloudShape& shape = random.pick(cloud_shapes);
  sampler.rename_family(shape.name);
  cloud.resize(size);
  shape.fill(sampler, cloud);
  const std::array<Point3d, 3> axes = any_rotation(sampler, !random.one_in(4));
  for (Point3d& p : cloud) p = sampler.at(axes[0] * p.x + axes[1] * p.y + axes[2] * p.z);
}

// Its corners, and points on its edges and faces.
void draw_on_a_solid(Sampler& sampler, Cloud& cloud, std::size_t size) {
  Case solid{Cloud()};
  add_solid(sampler, solid);
  sampler.rename_family("on-a-solid");
  for (cloud = solid.xyz(); cloud.size() < size;) {
    const Triangle3d face = solid.face(sampler.random().pick(solid.parts));
    const Point3d on_edge = along(face[0], face[1], sampler.fraction());
    cloud.push_back(sampler.space().snap(
        sampler.random().one_in(2) ? on_edge : along(on_edge, face[2], sampler.fraction())));
  }
}

void make_near_duplicates(Sampler& sampler, Cloud& cloud) {
  Random& random = sampler.random();
  sampler.rename_family("near-duplicates");
  const double most = sampler.frame().half * random.scale(0x1p-40, 0x1p-6);
  for (std::size_t left = 1 + random.below(cloud.size() / 2); left > 0; --left) {
    const Point3d p = random.pick(cloud);
    cloud.push_back(random.one_in(2) ? sampler.nudge(p, sampler.space())
                                     : sampler.displace(p, most, sampler.space()));
  }
}

std::size_t cloud_size(Sampler& sampler) {
  Random& random = sampler.random();
  if (random.one_in(512)) return static_cast<std::size_t>(random.scale(512, max_cloud_points));
  if (random.one_in(24)) return large_size(sampler);
  return random.between<std::size_t>(4, random.one_in(4) ? 32 : 12);
}

}  // namespace

void draw_cloud3d(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  Cloud& cloud = out.xyz();
  const std::size_t size =
      std::max<std::size_t>(std::min(cloud_size(sampler), sampler.domain().max_vertices), 4);
  const std::size_t choice = random.below(8);
  if (choice < 2) {
    const std::size_t off = random.below(std::min<std::size_t>(size - 2, 4));
    const Sampled3d& s = sampler.sample<Point3d>(size - off, off);
    cloud = s.locus;
    cloud.insert(cloud.end(), s.free.begin(), s.free.end());
  } else if (choice == 2) {
    draw_on_a_solid(sampler, cloud, size);
  } else {
    draw_cloud_shape(sampler, cloud, size);
  }
  if (random.one_in(5)) make_near_duplicates(sampler, cloud);
  // Code takes short cuts on input that is sorted.
  if (random.one_in(8)) {
    std::sort(cloud.begin(), cloud.end());
  } else if (!random.one_in(4)) {
    random.shuffle(cloud);
  }
}

}  // namespace seamfuzz::fuzz
