// What a generator draws on: a space, a square frame within it, and a source of randomness.
#pragma once

#include "fuzz/functions/target.hpp"
#include "fuzz/generators/random.hpp"
#include "fuzz/generators/vectors.hpp"

namespace seamfuzz::fuzz {

class Canvas;

// A family's raw material. A layout gives the points their roles.
struct Sketch {
  std::vector<P> line;  // on or near one line, in order along it
  std::vector<P> free;  // anywhere, in the family's style
};

// A way to make hard cases. It fills a sketch of the size given, with two or more points in line.
struct Family {
  std::string_view name;
  void (*draw)(Canvas& canvas, Sketch& sketch);
};

// The multiples of times / over. Kept as a quotient, so that 3 tenths is the double nearest to 0.3.
struct Grain {
  double times = 1;
  double over = 1;

  double at(double cells) const { return cells * times / over; }
  double cells(double x) const { return nearest_whole(x * over / times); }
};

struct Frame {
  P centre{};
  double half = 0;
  std::optional<Grain> grain{};  // if set, points are placed on it
};

class Canvas {
 public:
  Canvas(const Target& target, std::uint64_t seed) : target_(&target), random_(seed) {}

  Random& random() { return random_; }
  const Target& target() const { return *target_; }
  const Domain& domain() const { return target_->function.domain; }
  // The space of walls and faces, in which everything is drawn but the queries.
  const Space& space() const { return target_->walls; }

  // Starts a case of this family.
  void begin(const Family& family);
  // The family that the case is counted under. A layout with shapes of its own may rename it.
  std::string_view family_name() const { return family_name_; }
  void rename_family(std::string_view name) { family_name_ = name; }

  // Has the family draw that many points, which also sets the frame.
  const Sketch& sketch(std::size_t on_line, std::size_t free);

  const Frame& frame() const { return frame_; }
  void set_frame(const Frame& frame) { frame_ = frame; }
  // A frame of any size that the space allows, most often the largest.
  void choose_frame();
  // A frame of this size whose centre is within `offset` of the origin, or anywhere if none is.
  void place_frame(double half, double offset);

  // The nearest point of the frame's grain and the space.
  P place(P p) const;
  // Frame coordinates run from -1 to 1.
  P at(P unit) const { return place(frame_.centre + unit * frame_.half); }
  P any_point() { return at({random_.signed_unit(), random_.signed_unit()}); }
  // `p`, or its image through the middle of ab, whichever is on that side of ab.
  P on_side(P p, P a, P b, Turn side) const;

  // A fraction of the way along a segment: anywhere, near an end, or simple.
  double fraction();
  // p moved by a few ulps of `in`, or not at all.
  P nudge(P p, const Space& in);
  // p moved by any distance from an ulp up to `limit`.
  P displace(P p, double limit, const Space& in);

  // A query at p, or very near it.
  P near(P p);
  // A query on the segment ab, or very near it.
  P beside(P a, P b) { return near(target_->queries.snap(along(a, b, fraction()))); }
  // The family's own point as a query against ab. Where walls are whole numbers so is that point,
  // and a fractional one usually takes its place.
  P query(P drawn, P a, P b) {
    return domain().whole_walls && !random_.one_in(4) ? beside(a, b) : drawn;
  }

 private:
  const Target* target_;
  Random random_;
  const Family* family_ = nullptr;
  std::string_view family_name_;
  Frame frame_;
  Sketch sketch_;
};

}  // namespace seamfuzz::fuzz
