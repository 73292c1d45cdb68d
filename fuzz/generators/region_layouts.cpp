#include "fuzz/generators/layouts.hpp"

#include "fuzz/cases/regions.hpp"

namespace seamfuzz::fuzz {
namespace {

using Corners = std::vector<Point2d>;

// A triangle with an edge on the family's line, and a query at that edge.
Point2d draw_hard_triangle(Sampler& sampler, Corners& ring) {
  const Sampled2d& s = sampler.sample(3, 1);
  ring = {s.locus[0], s.locus[2], sampler.on_side(s.free[0], s.locus[0], s.locus[2], Turn::left)};
  return sampler.query(s.locus[1], s.locus[0], s.locus[2]);
}

// Counter-clockwise round the middle.
Corners draw_round_ring(Sampler& sampler, Point2d middle, double radius) {
  Random& random = sampler.random();
  Corners ring;
  const int size = random.one_in(2) ? 4 : random.between(3, 8);
  const bool is_box = size == 4 && random.one_in(2);
  const double start = is_box ? 0.125 : random.unit();
  for (int i = 0; i < size; ++i) {
    const double turns = start + (i + (is_box ? 0 : 0.15 * random.unit())) / size;
    const bool is_dented = !is_box && !sampler.domain().convex && size > 4 && random.one_in(3);
    ring.push_back(sampler.place(middle + on_circle(turns) * (is_dented ? radius / 2 : radius)));
  }
  return ring;
}

Point2d middle_of(const Corners& triangle) {
  return along(along(triangle[0], triangle[1], 0.5), triangle[2], 1.0 / 3);
}

// The triangle grown about its middle, or a box round it.
Corners draw_ring_round(Sampler& sampler, const Corners& triangle) {
  Random& random = sampler.random();
  Corners ring;
  if (random.one_in(2)) {
    const double growth = 1 + random.scale(0x1p-10, 2);
    for (const Point2d corner : triangle)
      ring.push_back(sampler.place(along(middle_of(triangle), corner, growth)));
    return ring;
  }
  const auto [left, right] = PointSpan(triangle).extent(0);
  const auto [bottom, top] = PointSpan(triangle).extent(1);
  const double room = PointSpan(triangle).width() * random.uniform(0.1, 0.5);
  for (const Point2d corner : {Point2d{left - room, bottom - room},
                               {right + room, bottom - room},
                               {right + room, top + room},
                               {left - room, top + room}})
    ring.push_back(sampler.place(corner));
  return ring;
}

// Smaller, within the triangle.
Corners draw_ring_within(Sampler& sampler, const Corners& triangle) {
  Corners ring;
  for (const Point2d corner : triangle) {
    const double share = sampler.random().one_in(4) ? 1 - sampler.random().scale(0x1p-20, 0.5)
                                                    : sampler.random().uniform(0.3, 0.9);
    ring.push_back(sampler.place(along(middle_of(triangle), corner, share)));
  }
  return ring;
}

// Moves the hole's nearest corner onto a corner of the outline, or exactly onto an edge.
Point2d make_touch(Sampler& sampler, Corners& outline, Corners& hole) {
  const std::size_t i = sampler.random().below(outline.size());
  const Point2d place = sampler.random().one_in(2)
                            ? outline[i]
                            : sampler.split_exactly(outline[i], outline[(i + 1) % outline.size()]);
  return *std::ranges::min_element(hole, {},
                                   [&](Point2d p) { return reach(half_step(p, place)); }) = place;
}

// An outline and a hole, of which one has the family's edge. Both are counter-clockwise.
Point2d draw_outline_and_hole(Sampler& sampler, bool touches, Corners& outline, Corners& hole) {
  Point2d query{};
  if (sampler.random().one_in(3)) {
    query = draw_hard_triangle(sampler, outline);
    hole = draw_ring_within(sampler, outline);
    if (sampler.random().one_in(2)) query = draw_query(sampler, hole);
  } else {
    query = draw_hard_triangle(sampler, hole);
    outline = draw_ring_round(sampler, hole);
  }
  if (!touches) return query;
  const Point2d place = make_touch(sampler, outline, hole);
  return sampler.random().one_in(3) ? sampler.near(place) : draw_query(sampler, hole);
}

Corners reversed(Corners ring) {
  std::ranges::reverse(ring);
  return ring;
}

// Up to three polygons in a row, of which any may have holes, and an island in the first hole.
Region draw_polygons(Sampler& sampler) {
  Random& random = sampler.random();
  sampler.sample(2, 0);
  const int count = sampler.domain().one_outline ? 1 : random.between(1, 3);
  const double radius = sampler.frame().half / count;
  const bool is_row = random.one_in(2);
  Region region;
  for (int i = 0; i < count; ++i) {
    const double offset = radius * (2 * i + 1 - count);
    const Point2d middle = from_space<Point2d>(sampler.frame().centre) +
                           (is_row ? Point2d{offset, 0} : Point2d{0, offset});
    region.push_back(draw_round_ring(sampler, middle, 0.95 * radius));
    const int holes = random.between(0, 2);
    const Point2d apart = on_circle(random.between(0, 7) / 8.0) * (holes == 2 ? radius / 6 : 0);
    const double size = holes == 2 ? radius / 7 : radius / 3;
    for (int k = 0; k < holes; ++k)
      region.push_back(reversed(draw_round_ring(sampler, middle + apart * (1 - 2 * k), size)));
    if (holes == 2 && random.one_in(3))
      make_touch(sampler, region[region.size() - 2], region.back());
    if (holes == 1 && !sampler.domain().one_outline && random.one_in(3))
      region.push_back(draw_round_ring(sampler, middle, size / 4));
  }
  return region;
}

// Starts each ring at any corner, and winds them all as the domain asks.
void set_varied(Sampler& sampler, Case& out, Point2d query, std::vector<Region> regions) {
  Random& random = sampler.random();
  const bool clockwise =
      sampler.domain().order ? sampler.domain().order == Turn::right : random.one_in(4);
  for (Region& region : regions) {
    for (Corners& ring : region)
      std::rotate(ring.begin(),
                  ring.begin() + random.between<std::ptrdiff_t>(0, std::ssize(ring) - 1),
                  ring.end());
    if (clockwise) reverse_rings(region);
  }
  set_regions(out, query, regions);
}

}  // namespace

void draw_region_and_point(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  Region region(2);
  Point2d query{};
  if (const std::size_t choice = random.below(8); choice == 0) {
    region.resize(1);
    query = draw_hard_triangle(sampler, region[0]);
    if (random.one_in(2)) query = draw_query(sampler, region[0]);
  } else if (choice < 4) {
    query = draw_outline_and_hole(sampler, choice == 1, region[0], region[1]);
    region[1] = reversed(region[1]);
  } else {
    region = draw_polygons(sampler);
    query = draw_query(sampler, random.pick(region));
  }
  // Well inside a ring, where only a fault of logic can show.
  if (random.one_in(6)) query = sampler.place(middle_of(random.pick(region)));
  set_varied(sampler, out, query, {region});
}

void draw_filled_hole(Sampler& sampler, Case& out) {
  Corners outline;
  Corners hole;
  const Point2d query =
      draw_outline_and_hole(sampler, out.scene == Scene::touching_hole, outline, hole);
  set_varied(sampler, out, query, {{outline, reversed(hole)}, {hole}});
}

}  // namespace seamfuzz::fuzz
