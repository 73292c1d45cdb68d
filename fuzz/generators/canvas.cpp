#include "fuzz/generators/canvas.hpp"

#include "oracle/oracle.hpp"

namespace seamfuzz::fuzz {

void Canvas::begin(const Family& family) {
  family_ = &family;
  family_name_ = family.name;
}

const Sketch& Canvas::sketch(std::size_t on_line, std::size_t free) {
  sketch_.line.resize(on_line);
  sketch_.free.resize(free);
  family_->draw(*this, sketch_);
  return sketch_;
}

void Canvas::choose_frame() {
  const double most = space().max_half();
  const double least =
      std::min(most, 4 * std::max(space().tiniest(), space().ulp(space().snap(0.0))));
  double half = most;
  switch (random_.below(16)) {
    case 0: half = random_.scale(least, std::min(most, least * 0x1p60)); break;
    case 1:
    case 2:
    case 3: half = random_.scale(least, most); break;
    case 4:
    case 5:
    case 6:
    case 7: half = random_.scale(std::max(least, most * 0x1p-12), most); break;
    default: break;
  }
  const int precision = facts(space().type()).precision;
  place_frame(half,
              random_.one_in(2) ? 0 : times_power_of_two(half, random_.between(0, precision / 2)));
}

void Canvas::place_frame(double half, double offset) {
  const double low = space().low() + half;
  const double high = space().high() - half;
  const bool reaches = low <= offset && -offset <= high;
  const auto coordinate = [&] {
    return reaches ? random_.uniform(std::max(low, -offset), std::min(high, offset))
                   : random_.uniform(low, high);
  };
  frame_ = {{coordinate(), coordinate()}, half};
}

P Canvas::place(P p) const {
  if (const std::optional<Grain>& grain = frame_.grain) {
    p = {grain->at(grain->cells(p.x)), grain->at(grain->cells(p.y))};
  }
  return space().snap(p);
}

P Canvas::on_side(P p, P a, P b, Turn side) const {
  return oracle::orient(a, b, p) == side ? p : place(a - p + b);
}

double Canvas::fraction() {
  switch (random_.below(8)) {
    case 0: return random_.between(1, 7) / 8.0;
    case 1: {
      const double sliver = random_.scale(0x1p-30, 0.25);
      return random_.one_in(2) ? sliver : 1 - sliver;
    }
    default: return random_.unit();
  }
}

P Canvas::nudge(P p, const Space& in) {
  const int most = random_.one_in(8) ? 16 : 2;
  const double x = in.step(p.x, random_.between(-most, most));
  return {x, in.step(p.y, random_.between(-most, most))};
}

P Canvas::displace(P p, double limit, const Space& in) {
  const double finest =
      std::max(in.ulp(reach(p)), times_power_of_two(limit, -facts(in.type()).precision - 4));
  const double distance = random_.scale(finest, std::max(finest, limit));
  return in.snap(p + P{random_.signed_unit(), random_.signed_unit()} * distance);
}

P Canvas::near(P p) {
  const Space& queries = target_->queries;
  const std::size_t choice = random_.below(4);
  if (choice == 0) return p;
  if (choice == 1 && !frame_.grain) return displace(p, frame_.half / 8, queries);
  // What whole-number code does to a fractional query shows within a unit or two of its walls.
  return domain().whole_walls ? displace(p, 2, queries) : nudge(p, queries);
}

}  // namespace seamfuzz::fuzz
