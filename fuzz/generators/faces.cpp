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
  for (P* end : {&a, &b})
    *end = space.snap(P{std::trunc(end->x / unit), std::trunc(end->y / unit)} * unit);
  return space.snap(a + half_step(a, b) * (2.0 * canvas.random().between(1, parts - 1) / parts));
}

}  // namespace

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
  const int spokes = random.between(3, 6);
  for (int i = 1; i < spokes; ++i) {
    const P direction = on_circle((i + 0.24 * random.signed_unit()) / spokes);
    out.add(canvas.place(hub +
                         turned(half_step(hub, s.line[2]), direction) * random.uniform(0.5, 2.5)));
  }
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
