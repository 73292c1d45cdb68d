#include "fuzz/generators/faces.hpp"

#include "oracle/depth.hpp"

namespace seamfuzz::fuzz {
namespace {

// Moves a and b onto a grid that is coarse enough for a point between them to be exact, and gives
// that point.
P split_exactly(Canvas& canvas, P& a, P& b) {
  const Space& space = canvas.space();
  const int parts = 2 << canvas.random().below(4);
  const double unit = parts * space.ulp(std::max(reach(a), reach(b)));
  for (P* end : {&a, &b}) {
    *end = space.snap(P{std::trunc(end->x / unit), std::trunc(end->y / unit)} * unit);
  }
  return space.snap(a + half_step(a, b) * (2.0 * canvas.random().between(1, parts - 1) / parts));
}

// Starts each counter-clockwise face at any vertex, and winds them all as the domain asks.
void vary_faces(Canvas& canvas, Case& out) {
  Random& random = canvas.random();
  const bool clockwise =
      canvas.domain().order ? canvas.domain().order == Turn::right : random.one_in(4);
  for (Indices& face : out.parts) {
    std::rotate(face.begin(),
                face.begin() + random.between<std::ptrdiff_t>(0, std::ssize(face) - 1), face.end());
    if (clockwise) std::ranges::reverse(face);
  }
}

void draw_grid(Canvas& canvas, Case& out, bool triangles) {
  Random& random = canvas.random();
  canvas.sketch(2, 0);
  const int cells = random.between(2, 3);
  const double jitter = random.one_in(4) ? 0 : 0.2;
  const auto unit = [&](int i) {
    return (2 * (i + jitter * random.signed_unit()) - cells) / (cells + 2 * jitter);
  };
  const auto vertex = [&](int column, int row) { return 1 + row * (cells + 1) + column; };
  out.points.resize(1);
  for (int row = 0; row <= cells; ++row) {
    for (int column = 0; column <= cells; ++column) out.add(canvas.at({unit(column), unit(row)}));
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
  out.points[0] = random.one_in(4)
                      ? canvas.near(out.at(inner))
                      : canvas.beside(out.at(inner), out.at(inner + step * random.sign()));
  vary_faces(canvas, out);
}

}  // namespace

void draw_triangle_grid(Canvas& canvas, Case& out) { draw_grid(canvas, out, true); }
void draw_quad_grid(Canvas& canvas, Case& out) { draw_grid(canvas, out, false); }

void bulge_rim(Canvas& canvas, Case& out) {
  for (Indices& face : out.parts) {
    const Indices triangle = face;
    for (std::size_t i = 3; i-- > 0;) {
      const int from = triangle[i];
      const int to = triangle[(i + 1) % 3];
      if (face_across(out, from, to) || face.size() >= canvas.domain().max_vertices ||
          canvas.random().one_in(2)) {
        continue;
      }
      const P middle = along(out.at(from), out.at(to), 0.5);
      const int added = out.add(canvas.place(
          along(out.at(triangle[(i + 2) % 3]), middle, canvas.random().uniform(1, 1.25))));
      face.insert(face.begin() + static_cast<std::ptrdiff_t>(i) + 1, added);
    }
  }
}

void add_spokes(Canvas& canvas, Case& out, P hub, P first) {
  Random& random = canvas.random();
  const int spokes = random.between(3, 6);
  for (int i = 1; i < spokes; ++i) {
    const P direction = on_circle((i + 0.24 * random.signed_unit()) / spokes);
    out.add(
        canvas.place(hub + turned(half_step(hub, first), direction) * random.uniform(0.5, 2.5)));
  }
}

void wind_ring(const Domain& domain, Case& out, int lead) {
  if (domain.order &&
      oracle::winding(Ring(out.points).from(static_cast<std::size_t>(lead))) != *domain.order) {
    std::reverse(out.points.begin() + lead, out.points.end());
  }
}

void draw_triangle_and_point(Canvas& canvas, Case& out) {
  Random& random = canvas.random();
  const std::size_t choice = random.below(8);
  const Sketch& s = choice < 2 ? canvas.sketch(4, 1) : canvas.sketch(3, 2);
  std::vector<P>& p = out.points;
  p = s.line;
  if (choice < 2) {
    // A flat triangle or a sliver.
    random.shuffle(p);
    if (random.one_in(4)) p[0] = s.free[0];
  } else {
    p = {canvas.query(s.line[1], s.line[0], s.line[2]), s.line[0], s.line[2], s.free[0]};
    if (choice == 2) p[0] = s.free[1];
    if (choice == 3) p[0] = canvas.near(p[1 + random.below(3)]);
    if (choice == 4 && random.one_in(2)) p = {s.line[2], s.line[0], s.line[1], s.free[0]};
  }
  wind_ring(canvas.domain(), out, 1);
}

void draw_edge(Canvas& canvas, Case& out) {
  const Sketch& s = canvas.sketch(3, 2);
  const P a = s.line[0];
  const P b = s.line[2];
  out.points = {canvas.query(s.line[1], a, b), a, b, canvas.on_side(s.free[0], a, b, Turn::left),
                canvas.on_side(s.free[1], a, b, Turn::right)};
  out.parts = {{1, 2, 3}, {2, 1, 4}};
  vary_faces(canvas, out);
}

void draw_fan(Canvas& canvas, Case& out) {
  Random& random = canvas.random();
  const Sketch& s = canvas.sketch(3, 0);
  const bool at_hub = !random.one_in(3);
  const P hub = s.line[at_hub ? 1 : 0];
  out.points = {at_hub ? canvas.near(hub) : canvas.query(s.line[1], hub, s.line[2]), hub,
                s.line[2]};
  add_spokes(canvas, out, hub, s.line[2]);
  const int spokes = static_cast<int>(out.points.size()) - 2;
  for (int i = 0; i < spokes; ++i) out.parts.push_back({1, 2 + i, 2 + (i + 1) % spokes});
  vary_faces(canvas, out);
}

void draw_t_vertex(Canvas& canvas, Case& out) {
  Random& random = canvas.random();
  const Sketch& s = canvas.sketch(4, 2);
  P a = s.line[0];
  P b = s.line[3];
  P t = s.line[1];
  P p = canvas.query(s.line[2], a, b);
  if (oracle::orient(a, b, t) != Turn::collinear) {
    t = split_exactly(canvas, a, b);
    p = canvas.beside(a, b);
  } else if (!canvas.frame().grain || random.one_in(2)) {
    p = canvas.beside(a, b);
  }
  if (random.one_in(8)) p = canvas.near(t);
  out.points = {p,
                a,
                b,
                canvas.on_side(s.free[0], a, b, Turn::left),
                canvas.on_side(s.free[1], a, b, Turn::right),
                t};
  out.parts = {{1, 2, 3}, {5, 1, 4}, {2, 5, 4}};
  vary_faces(canvas, out);
}

}  // namespace seamfuzz::fuzz
