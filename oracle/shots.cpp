#include "oracle/shots.hpp"

#include "oracle/mpzf_geometry.hpp"

namespace seamfuzz::oracle {
namespace {

Quotient first_meeting(Shot shot, Point2d a, Point2d b) {
  return first_meeting(exact(shot.from), exact(shot.to), exact(a), exact(b));
}

// The point at t, times t's denominator.
Vector scaled_point(Shot shot, const Quotient& t) {
  return exact(shot.from) * t.bottom + (exact(shot.to) - exact(shot.from)) * t.top;
}

double error_at_wall(Shot shot, Point2d a, Point2d b, const Vector& claimed) {
  if (orient(a, b, shot.from) != Turn::collinear || orient(a, b, shot.to) != Turn::collinear) {
    return root_up(squared_distance(claimed, exact(a), exact(b)));
  }
  const Quotient truth = first_meeting(shot, a, b);
  const Vector miss = claimed * truth.bottom - scaled_point(shot, truth);
  return root_up({dot(miss, miss), truth.bottom * truth.bottom});
}

}  // namespace

std::optional<double> intercept(Shot shot, Point2d a, Point2d b) {
  if (segments(shot.from, shot.to, a, b) == Contact::disjoint) return std::nullopt;
  return nearest(first_meeting(shot, a, b));
}

bool hits_before(Shot shot, Point2d a, Point2d b, Point2d c, Point2d d) {
  const Quotient first = first_meeting(shot, a, b);
  const Quotient second = first_meeting(shot, c, d);
  return first.top * second.bottom < second.top * first.bottom;
}

double hit_error(Shot shot, Point2d a, Point2d b, double t) {
  return error_at_wall(shot, a, b, scaled_point(shot, {Number(finite(t))}));
}

double hit_error(Shot shot, Point2d a, Point2d b, Point2d hit) {
  return std::max(error_at_wall(shot, a, b, exact(hit)),
                  root_up(squared_distance(exact(hit), exact(shot.from), exact(shot.to))));
}

double hit_distance(Shot shot, Point2d a, Point2d b, Point2d c, Point2d d) {
  const Quotient t = first_meeting(shot, a, b);
  const Quotient scaled =
      squared_distance(scaled_point(shot, t), exact(c) * t.bottom, exact(d) * t.bottom);
  return root_up({scaled.top, scaled.bottom * t.bottom * t.bottom});
}

}  // namespace seamfuzz::oracle
