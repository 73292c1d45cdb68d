// What a generator draws on: a space, a square frame within it, and a source of randomness.
#pragma once

#include "fuzz/functions/target.hpp"
#include "fuzz/generators/random.hpp"

namespace seamfuzz::fuzz {

class Sampler;

// A family's raw material. A layout gives the points their roles.
template <DoublePoint P>
struct SampledPoints {
  std::vector<P> locus;  // in or near a degenerate position; on a line, in order along it
  std::vector<P> free;   // anywhere, in the family's style
};
using Sampled2d = SampledPoints<Point2d>;
using Sampled3d = SampledPoints<Point3d>;

// A way to make hard cases. It fills both lists, whose sizes are given. The locus has at least the
// points that define it.
struct Family {
  template <class P>
  using Draw = void (*)(Sampler& sampler, SampledPoints<P>& sampled);

  std::string_view name;
  std::variant<Draw<Point2d>, Draw<Point3d>> draw;
};

// The multiples of times / over. Kept as a quotient, so that 3 tenths is the double nearest to 0.3.
struct Grain {
  double times = 1;
  double over = 1;

  double at(double cells) const { return cells * times / over; }
  double cells(double x) const { return nearest_whole(x * over / times); }
};

struct Frame {
  Point3d centre{};
  double half = 0;
  std::optional<Grain> grain{};  // if set, points are placed on it
};

class Sampler {
 public:
  Sampler(const Target& target, std::uint64_t seed) : target_(&target), random_(seed) {}

  Random& random() { return random_; }
  const Target& target() const { return *target_; }
  const Domain& domain() const { return target_->function.domain; }
  // The space of walls and faces, in which everything is drawn but the queries.
  const Space& space() const { return target_->walls; }

  // Starts a case of this family.
  void begin(const Family& family) {
    family_ = &family;
    family_name_ = family.name;
  }
  // The family that the case is counted under. A layout with shapes of its own may rename it.
  std::string_view family_name() const { return family_name_; }
  void rename_family(std::string_view name) { family_name_ = name; }

  // Has the family draw that many points, which also sets the frame.
  template <DoublePoint P = Point2d>
  const SampledPoints<P>& sample(std::size_t on_locus, std::size_t free) {
    auto& sampled = std::get<SampledPoints<P>>(sampled_);
    sampled.locus.resize(on_locus);
    sampled.free.resize(free);
    std::get<Family::Draw<P>>(family_->draw)(*this, sampled);
    return sampled;
  }

  const Frame& frame() const { return frame_; }
  void set_frame(const Frame& frame) { frame_ = frame; }
  // A frame of any size that the space allows, most often the largest.
  void choose_frame();
  // A frame of this size whose centre is within `offset` of the origin, or anywhere if none is.
  void place_frame(double half, double offset);

  // The nearest point of the frame's grain and the space.
  template <DoublePoint P>
  P place(P p) const {
    const std::optional<Grain>& grain = frame_.grain;
    return space().snap(
        grain ? make_point<P>([&](auto axis) { return grain->at(grain->cells(p.*axis)); }) : p);
  }
  // Frame coordinates run from -1 to 1.
  template <DoublePoint P = Point2d>
  P at(P unit) const {
    return place(from_space<P>(frame_.centre) + unit * frame_.half);
  }
  template <DoublePoint P = Point2d>
  P any_point() {
    return at(any_offset<P>());
  }
  template <DoublePoint P>
  P any_offset() {
    return make_point<P>([&](auto) { return random_.signed_unit(); });
  }
  // `p`, or its image through the middle of ab, whichever is on that side of ab.
  Point2d on_side(Point2d p, Point2d a, Point2d b, Turn side) const;

  // Moves a and b onto a grid that is coarse enough for a point between them to be exact, and gives
  // that point.
  template <DoublePoint P>
  P split_exactly(P& a, P& b) {
    const int parts = 2 << random_.below(4);
    const double unit = parts * space().ulp(std::max(reach(a), reach(b)));
    for (P* end : {&a, &b})
      *end = space().snap(make_point<P>([&](auto axis) { return std::trunc(end->*axis / unit); }) *
                          unit);
    return space().snap(a + half_step(a, b) * (2.0 * random_.between(1, parts - 1) / parts));
  }

  // A fraction of the way along a segment: anywhere, near an end, or simple.
  double fraction();
  // p moved by a few ulps of `in`, or not at all.
  template <DoublePoint P>
  P nudge(P p, const Space& in) {
    const int most = random_.one_in(8) ? 16 : 2;
    return make_point<P>([&](auto axis) { return in.step(p.*axis, random_.between(-most, most)); });
  }
  // p moved by any distance from an ulp up to `limit`.
  template <DoublePoint P>
  P displace(P p, double limit, const Space& in) {
    const double finest =
        std::max(in.ulp(reach(p)), times_power_of_two(limit, -facts(in.type()).precision - 4));
    const double distance = random_.scale(finest, std::max(finest, limit));
    return in.snap(p + any_offset<P>() * distance);
  }

  // A query at p, or very near it.
  template <DoublePoint P>
  P near(P p) {
    const Space& queries = target_->queries;
    const std::size_t choice = random_.below(4);
    if (choice == 0) return p;
    if (choice == 1 && !frame_.grain) return displace(p, frame_.half / 8, queries);
    // What whole-number code does to a fractional query shows within a unit or two of its walls.
    return domain().whole_walls ? displace(p, 2, queries) : nudge(p, queries);
  }
  // A query on the segment ab, or very near it.
  template <DoublePoint P>
  P beside(P a, P b) {
    return near(target_->queries.snap(along(a, b, fraction())));
  }
  // The family's own point as a query against ab. Where walls are whole numbers so is that point,
  // and a fractional one usually takes its place.
  Point2d query(Point2d drawn, Point2d a, Point2d b) {
    return domain().whole_walls && !random_.one_in(4) ? beside(a, b) : drawn;
  }

 private:
  const Target* target_;
  Random random_;
  const Family* family_ = nullptr;
  std::string_view family_name_;
  Frame frame_;
  std::tuple<Sampled2d, Sampled3d> sampled_;
};

}  // namespace seamfuzz::fuzz
