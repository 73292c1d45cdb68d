// Where a shot first meets a wall, with an exact hit and a correctly rounded t.
#pragma once

#include <seamfuzz/algorithms/segments.hpp>
#include <seamfuzz/kernels/adaptive.hpp>
#include <seamfuzz/kernels/adaptive/quotient.hpp>

#include <optional>

namespace seamfuzz {

// The fraction t of the way from `from` to `to` at which the shot first meets the wall ab, as the
// nearest double, or nothing if they do not meet. Both include their ends, and either may have zero
// length. A shot along the wall meets its nearer end, and one that starts on the wall has t = 0.
//
// Laws:
//   ends   swapping a and b changes nothing
//   order  of two walls, the one that is met first never has the greater t
//
// Requires what Adaptive<T> does.
template <SEAMFUZZ_TYPE(adaptive::Coordinate) T>
std::optional<double> ray_cast(Point<T> from, Point<T> to, Point<T> a, Point<T> b) {
  if (four_turns(Adaptive<T>{}, from, to, a, b) == Contact::disjoint) return std::nullopt;

  using Arithmetic = Textbook<T, adaptive::Wide>;
  const auto shot = difference<Arithmetic>(to, from);
  const auto wall = difference<Arithmetic>(b, a);
  const adaptive::Wide denominator = Arithmetic{}.cross(shot, wall);
  if (denominator.sign() != Sign::zero) {
    return adaptive::nearest_quotient_size(
        Arithmetic{}.cross(difference<Arithmetic>(a, from), wall), denominator);
  }

  // One line holds all four points, and along a line points are in the order of operator<.
  if (in_box(from, a, b)) return 0.0;
  const auto offset = difference<Arithmetic>((from < to) == (a < b) ? a : b, from);
  return from.x != to.x ? adaptive::nearest_quotient_size(offset.x, shot.x)
                        : adaptive::nearest_quotient_size(offset.y, shot.y);
}

}  // namespace seamfuzz
