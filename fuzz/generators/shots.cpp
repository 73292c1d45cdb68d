#include "fuzz/generators/shots.hpp"

#include "fuzz/generators/faces.hpp"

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
  if (choice > 3) {
    loosen_shot(canvas, out, along(p[2], p[3], random.one_in(2) ? 0 : canvas.fraction()));
  }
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

void draw_room(Canvas& canvas, Case& out) {
  Random& random = canvas.random();
  const Sketch& s = canvas.sketch(random.one_in(3) ? 4 : 3, 0);
  const P from = s.line.front();
  out.points = {from, s.line.back()};
  out.points.insert(out.points.end(), s.line.begin() + 1, s.line.end() - 1);
  const P aim = out.points.back();
  add_spokes(canvas, out, from, aim);
  const int corners = static_cast<int>(out.points.size()) - 2;
  for (int i = 0; i < corners; ++i) out.parts.push_back({2 + i, 2 + (i + 1) % corners});
  loosen_shot(canvas, out, aim);
}

void draw_close_walls(Canvas& canvas, Case& out) {
  const Sketch& s = canvas.sketch(3, 2);
  const P aim = s.line[1];
  const auto through_aim = [&](P end) {
    return canvas.place(along(end, aim, canvas.frame().grain ? 2 : 1 + canvas.random().unit()));
  };
  out.points = {
      s.line[0], s.line[2], s.free[0], through_aim(s.free[0]), s.free[1], through_aim(s.free[1])};
  if (canvas.random().one_in(2)) {
    for (const std::size_t i : {2U, 3U}) {
      out.points[i + 2] = canvas.nudge(out.points[i], canvas.space());
    }
  }
  out.parts = {{2, 3}, {4, 5}};
  loosen_shot(canvas, out, aim);
}

void draw_flight(Canvas& canvas, Case& out) {
  Random& random = canvas.random();
  const Sketch& s = canvas.sketch(3, 1);
  const Space& queries = canvas.target().queries;
  const P from = s.free[0];
  const P crossing = canvas.query(s.line[1], s.line[0], s.line[2]);
  const int frames = random.between(2, 5);
  const bool lands_on_wall = !random.one_in(4);
  const double frames_to_wall = random.between(1, frames - 1) - (lands_on_wall ? 0 : 0.5);
  const auto position = [&](int frame) {
    return frame == frames_to_wall ? crossing
                                   : queries.snap(along(from, crossing, frame / frames_to_wall));
  };
  out.points = {from, position(frames), s.line[0], s.line[2]};
  out.parts = {{2, 3}, {0}};
  for (int frame = 1; frame < frames; ++frame) out.parts[1].push_back(out.add(position(frame)));
  out.parts[1].push_back(1);
}

}  // namespace seamfuzz::fuzz
