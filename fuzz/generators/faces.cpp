#include "fuzz/generators/layouts.hpp"

#include "oracle/depth.hpp"

namespace seamfuzz::fuzz {
namespace {

// Starts each counter-clockwise face at any vertex, and winds them all as the domain asks.
void vary_faces(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  const bool clockwise =
      sampler.domain().order ? sampler.domain().order == Turn::right : random.one_in(4);
  for (Indices& face : out.parts) {
    std::rotate(face.begin(),
                face.begin() + random.between<std::ptrdiff_t>(0, std::ssize(face) - 1), face.end());
    if (clockwise) std::ranges::reverse(face);
  }
}

void draw_grid(Sampler& sampler, Case& out, bool triangles) {
  Random& random = sampler.random();
  sampler.sample(2, 0);
  const int cells = random.between(2, 3);
  const double jitter = random.one_in(4) ? 0 : 0.2;
  const auto unit = [&](int i) {
    return (2 * (i + jitter * random.signed_unit()) - cells) / (cells + 2 * jitter);
  };
  const auto vertex = [&](int column, int row) { return 1 + row * (cells + 1) + column; };
  out.xy().resize(1);
  for (int row = 0; row <= cells; ++row) {
    for (int column = 0; column <= cells; ++column) out.add(sampler.at({unit(column), unit(row)}));
  }
  for (int row = 0; row < cells; ++row) {
    for (int column = 0; column < cells; ++column) {
      Indices quad{vertex(column, row), vertex(column + 1, row), vertex(column + 1, row + 1),
                   vertex(column, row + 1)};
      if (triangles) {
        std::rotate(quad.begin(), quad.begin() + random.between(0, 1), quad.end());
        out.parts.push_back({quad[2], quad[3], quad[0]});
        quad.pop_back();
      }
      out.parts.push_back(quad);
    }
  }
  const int column = random.between(1, cells - 1);
  const int inner = vertex(column, random.between(1, cells - 1));
  const int step = random.one_in(2) ? 1 : cells + 1;
  out.xy()[0] = random.one_in(4)
                    ? sampler.near(out.at(inner))
                    : sampler.beside(out.at(inner), out.at(inner + step * random.sign()));
  vary_faces(sampler, out);
}

}  // namespace

void draw_triangle_grid(Sampler& sampler, Case& out) { draw_grid(sampler, out, true); }
void draw_quad_grid(Sampler& sampler, Case& out) { draw_grid(sampler, out, false); }

void bulge_rim(Sampler& sampler, Case& out) {
  for (Indices& face : out.parts) {
    const Indices triangle = face;
    for (std::size_t i = 3; i-- > 0;) {
      const int from = triangle[i];
      const int to = triangle[(i + 1) % 3];
      if (face_across(out, from, to) || face.size() >= sampler.domain().max_vertices ||
          sampler.random().one_in(2)) {
        continue;
      }
      const Point2d middle = along(out.at(from), out.at(to), 0.5);
      const int added = out.add(sampler.place(
          along(out.at(triangle[(i + 2) % 3]), middle, sampler.random().uniform(1, 1.25))));
      face.insert(face.begin() + static_cast<std::ptrdiff_t>(i) + 1, added);
    }
  }
}

void add_spokes(Sampler& sampler, Case& out, Point2d hub, Point2d first) {
  Random& random = sampler.random();
  const int spokes = random.between(3, 6);
  for (int i = 1; i < spokes; ++i) {
    const Point2d direction = on_circle((i + 0.24 * random.signed_unit()) / spokes);
    out.add(
        sampler.place(hub + turned(half_step(hub, first), direction) * random.uniform(0.5, 2.5)));
  }
}

void wind_ring(const Domain& domain, Case& out, int lead) {
  if (domain.order &&
      oracle::winding(Points2d(out.xy()).from(static_cast<std::size_t>(lead))) != *domain.order) {
    std::reverse(out.xy().begin() + lead, out.xy().end());
  }
}

void draw_triangle_and_point(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  const std::size_t choice = random.below(8);
  const Sampled2d& s = choice < 2 ? sampler.sample(4, 1) : sampler.sample(3, 2);
  std::vector<Point2d>& p = out.xy();
  p = s.locus;
  if (choice < 2) {
    // A flat triangle or a sliver.
    random.shuffle(p);
    if (random.one_in(4)) p[0] = s.free[0];
  } else {
    p = {sampler.query(s.locus[1], s.locus[0], s.locus[2]), s.locus[0], s.locus[2], s.free[0]};
    if (choice == 2) p[0] = s.free[1];
    if (choice == 3) p[0] = sampler.near(p[1 + random.below(3)]);
    if (choice == 4 && random.one_in(2)) p = {s.locus[2], s.locus[0], s.locus[1], s.free[0]};
  }
  wind_ring(sampler.domain(), out, 1);
}

void draw_edge(Sampler& sampler, Case& out) {
  const Sampled2d& s = sampler.sample(3, 2);
  const Point2d a = s.locus[0];
  const Point2d b = s.locus[2];
  out.xy() = {sampler.query(s.locus[1], a, b), a, b, sampler.on_side(s.free[0], a, b, Turn::left),
              sampler.on_side(s.free[1], a, b, Turn::right)};
  out.parts = {{1, 2, 3}, {2, 1, 4}};
  vary_faces(sampler, out);
}

void draw_fan(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  const Sampled2d& s = sampler.sample(3, 0);
  const bool at_hub = !random.one_in(3);
  const Point2d hub = s.locus[at_hub ? 1 : 0];
  out.xy() = {at_hub ? sampler.near(hub) : sampler.query(s.locus[1], hub, s.locus[2]), hub,
              s.locus[2]};
  add_spokes(sampler, out, hub, s.locus[2]);
  const int spokes = static_cast<int>(out.points.size()) - 2;
  for (int i = 0; i < spokes; ++i) out.parts.push_back({1, 2 + i, 2 + (i + 1) % spokes});
  vary_faces(sampler, out);
}

void draw_three_spokes(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  const Space& space = sampler.space();
  const double half = space.max_half() * random.scale(0x1p-8, 1);
  sampler.place_frame(half, 0);
  const Point2d hub = sampler.at(sampler.any_offset<Point2d>() * random.scale(0x1p-6, 0.25));
  const Point2d offset = sampler.any_offset<Point2d>() * (space.ulp(half) * random.scale(0.125, 1));
  out.xy() = {sampler.target().queries.snap(hub + offset), hub};
  double turns = random.unit();
  for (const double wedge : {random.uniform(0.25, 0.5), random.uniform(0.25, 0.5), 0.0}) {
    out.add(sampler.place(hub + on_circle(turns) * (half * random.uniform(0.2, 0.75))));
    turns += wedge;
  }
  out.parts = {{1, 2, 3}, {1, 3, 4}, {1, 4, 2}};
  vary_faces(sampler, out);
}

void draw_t_vertex(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  const Sampled2d& s = sampler.sample(4, 2);
  Point2d a = s.locus[0];
  Point2d b = s.locus[3];
  Point2d t = s.locus[1];
  Point2d p = sampler.query(s.locus[2], a, b);
  if (oracle::orient(a, b, t) != Turn::collinear) {
    t = sampler.split_exactly(a, b);
    p = sampler.beside(a, b);
  } else if (!sampler.frame().grain || random.one_in(2)) {
    p = sampler.beside(a, b);
  }
  if (random.one_in(8)) p = sampler.near(t);
  out.xy() = {p,
              a,
              b,
              sampler.on_side(s.free[0], a, b, Turn::left),
              sampler.on_side(s.free[1], a, b, Turn::right),
              t};
  out.parts = {{1, 2, 3}, {5, 1, 4}, {2, 5, 4}};
  vary_faces(sampler, out);
}

}  // namespace seamfuzz::fuzz
