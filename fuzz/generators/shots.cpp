#include "fuzz/generators/shots.hpp"

namespace seamfuzz::fuzz {
namespace {

// Where walls are whole numbers, so is a family's shot. This usually makes it fractional, still
// passing through `aim` or very near it.
void loosen_shot(Canvas& canvas, Case& out, P aim) {
  if (!canvas.domain().whole_walls || canvas.random().one_in(4)) return;
  const Space& queries = canvas.target().queries;
  out.points[0] = canvas.displace(out.points[0], 2, queries);
  out.points[1] = queries.snap(along(out.points[0], canvas.near(aim), 1 + canvas.random().unit()));
}

}  // namespace

void draw_segment_pair(Canvas& canvas, Case& out) {
  Random& random = canvas.random();
  const std::size_t choice = random.below(8);
  const Sketch& s = choice < 3 ? canvas.sketch(4, 0) : canvas.sketch(3, 2);
  std::vector<P>& p = out.points;
  switch (choice) {
    case 0:
    case 1:
    case 2:
      p = s.line;
      random.shuffle(p);
      if (choice == 2) p[2] = p[1];
      break;
    case 3: p = {s.line[0], s.line[2], s.free[0], s.free[1]}; break;
    case 4: p = {s.line[0], s.line[1], s.line[1 + random.below(2)], s.free[0]}; break;
    default: p = {s.line[0], s.line[2], s.line[1], s.free[0]}; break;
  }
  if (random.one_in(2)) std::swap(p[0], p[1]);
  if (random.one_in(2)) std::swap(p[2], p[3]);
  if (random.one_in(2)) std::rotate(p.begin(), p.begin() + 2, p.end());
  if (choice > 3)
    loosen_shot(canvas, out, along(p[2], p[3], random.one_in(2) ? 0 : canvas.fraction()));
}

void draw_corner(Canvas& canvas, Case& out) {
  const Sketch& s = canvas.sketch(3, 2);
  const P from = s.line[0];
  const P corner = s.line[1];
  const P to = s.line[2];
  const Turn side = canvas.random().one_in(2) ? Turn::left : Turn::right;
  out.points = {from, to, canvas.on_side(s.free[0], from, to, side), corner,
                canvas.on_side(s.free[1], from, to, opposite(side))};
  out.parts = {{2, 3}, {3, 4}};
  loosen_shot(canvas, out, corner);
}

}  // namespace seamfuzz::fuzz
