#include "fuzz/generators/layouts.hpp"

namespace seamfuzz::fuzz {
namespace {

// Where walls are whole numbers, so is a family's shot. This usually makes it fractional, still
// passing through `aim` or very near it.
void loosen_shot(Sampler& sampler, Case& out, Point2d aim) {
  if (!sampler.domain().whole_walls || sampler.random().one_in(4)) return;
  const Space& queries = sampler.target().queries;
  out.xy()[0] = sampler.displace(out.xy()[0], 2, queries);
  out.xy()[1] = queries.snap(along(out.xy()[0], sampler.near(aim), 1 + sampler.random().unit()));
}

}  // namespace

void draw_segment_pair(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  const std::size_t choice = random.below(8);
  const Sampled2d& s = choice < 3 ? sampler.sample(4, 0) : sampler.sample(3, 2);
  std::vector<Point2d>& p = out.xy();
  switch (choice) {
    case 0:
    case 1:
    case 2:
      p = s.locus;
      random.shuffle(p);
      if (choice == 2) p[2] = p[1];
      break;
    case 3: p = {s.locus[0], s.locus[2], s.free[0], s.free[1]}; break;
    case 4: p = {s.locus[0], s.locus[1], s.locus[1 + random.below(2)], s.free[0]}; break;
    default: p = {s.locus[0], s.locus[2], s.locus[1], s.free[0]}; break;
  }
  if (random.one_in(2)) std::swap(p[0], p[1]);
  if (random.one_in(2)) std::swap(p[2], p[3]);
  if (random.one_in(2)) std::rotate(p.begin(), p.begin() + 2, p.end());
  if (choice > 3) {
    loosen_shot(sampler, out, along(p[2], p[3], random.one_in(2) ? 0 : sampler.fraction()));
  }
}

void draw_corner(Sampler& sampler, Case& out) {
  const Sampled2d& s = sampler.sample(3, 2);
  const Point2d from = s.locus[0];
  const Point2d corner = s.locus[1];
  const Point2d to = s.locus[2];
  const Turn side = sampler.random().one_in(2) ? Turn::left : Turn::right;
  out.xy() = {from, to, sampler.on_side(s.free[0], from, to, side), corner,
              sampler.on_side(s.free[1], from, to, opposite(side))};
  out.parts = {{2, 3}, {3, 4}};
  loosen_shot(sampler, out, corner);
}

void draw_room(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  const Sampled2d& s = sampler.sample(random.one_in(3) ? 4 : 3, 0);
  const Point2d from = s.locus.front();
  out.xy() = {from, s.locus.back()};
  out.xy().insert(out.xy().end(), s.locus.begin() + 1, s.locus.end() - 1);
  const Point2d aim = out.xy().back();
  add_spokes(sampler, out, from, aim);
  const int corners = static_cast<int>(out.points.size()) - 2;
  for (int i = 0; i < corners; ++i) out.parts.push_back({2 + i, 2 + (i + 1) % corners});
  loosen_shot(sampler, out, aim);
}

void draw_close_walls(Sampler& sampler, Case& out) {
  const Sampled2d& s = sampler.sample(3, 2);
  const Point2d aim = s.locus[1];
  const auto through_aim = [&](Point2d end) {
    return sampler.place(along(end, aim, sampler.frame().grain ? 2 : 1 + sampler.random().unit()));
  };
  out.xy() = {
      s.locus[0], s.locus[2], s.free[0], through_aim(s.free[0]), s.free[1], through_aim(s.free[1])};
  if (sampler.random().one_in(2)) {
    for (const std::size_t i : {2U, 3U}) {
      out.xy()[i + 2] = sampler.nudge(out.xy()[i], sampler.space());
    }
  }
  out.parts = {{2, 3}, {4, 5}};
  loosen_shot(sampler, out, aim);
}

template <DoublePoint P>
void add_flight(Sampler& sampler, Case& out, P crossing) {
  Random& random = sampler.random();
  const Space& queries = sampler.target().queries;
  const P from = PointSpan(out.points).as<P>()[0];
  const int frames = random.between(2, 5);
  const bool lands_on_wall = !random.one_in(4);
  const double frames_to_wall = random.between(1, frames - 1) - (lands_on_wall ? 0 : 0.5);
  const auto position = [&](int frame) {
    return frame == frames_to_wall ? crossing
                                   : queries.snap(along(from, crossing, frame / frames_to_wall));
  };
  out.parts = {Indices(out.points.size() - 2), {0}};
  std::iota(out.parts[0].begin(), out.parts[0].end(), 2);
  for (std::size_t axis = 0; axis < out.points.dimension(); ++axis)
    out.points.at(1, axis) = in_space(position(frames)).*axes3d[axis];
  for (int frame = 1; frame < frames; ++frame) out.parts[1].push_back(out.add(position(frame)));
  out.parts[1].push_back(1);
}
template void add_flight(Sampler&, Case&, Point3d);

void draw_flight(Sampler& sampler, Case& out) {
  const Sampled2d& s = sampler.sample(3, 1);
  out.xy() = {s.free[0], {}, s.locus[0], s.locus[2]};
  add_flight(sampler, out, sampler.query(s.locus[1], s.locus[0], s.locus[2]));
}

}  // namespace seamfuzz::fuzz
