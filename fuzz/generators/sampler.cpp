#include "fuzz/generators/sampler.hpp"

#include "oracle/oracle.hpp"

namespace seamfuzz::fuzz {

void Sampler::choose_frame() {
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

void Sampler::place_frame(double half, double offset) {
  const double low = space().low() + half;
  const double high = space().high() - half;
  const bool reaches = low <= offset && -offset <= high;
  const auto coordinate = [&] {
    return reaches ? random_.uniform(std::max(low, -offset), std::min(high, offset))
                   : random_.uniform(low, high);
  };
  frame_ = {
      {coordinate(), coordinate(), target_->function.signature->dimension == 3 ? coordinate() : 0},
      half};
}

Point2d Sampler::on_side(Point2d p, Point2d a, Point2d b, Turn side) const {
  return oracle::orient(a, b, p) == side ? p : place(a - p + b);
}

double Sampler::fraction() {
  switch (random_.below(8)) {
    case 0: return random_.between(1, 7) / 8.0;
    case 1: {
      const double sliver = random_.scale(0x1p-30, 0.25);
      return random_.one_in(2) ? sliver : 1 - sliver;
    }
    default: return random_.unit();
  }
}

}  // namespace seamfuzz::fuzz
