#include "bench/faults/plain/verdict.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "oracle/depth.hpp"
#include "oracle/oracle.hpp"
#include "oracle/shots.hpp"

namespace seamfuzz::plain {
namespace {

// 64 ulps of the largest coordinate.
double tolerance(Type type, const Case& points) {
  double largest = 0;
  for (const auto& p : points) largest = std::max({largest, std::abs(p.x), std::abs(p.y)});
  return 64 * ulp(type, largest);
}

template <class Answer>
bool says(const Reply& reply, Answer answer) {
  return reply.answer.code == static_cast<int>(answer);
}

bool orient(Type /*type*/, const Case& p, const Reply& reply) {
  return says(reply, oracle::orient(p[0], p[1], p[2]));
}

bool segments(Type /*type*/, const Case& p, const Reply& reply) {
  return says(reply, oracle::segments(p[0], p[1], p[2], p[3]));
}

bool intercept(Type type, const Case& p, const Reply& reply) {
  const std::optional<double> t = oracle::intercept({p[0], p[1]}, p[2], p[3]);
  if (!says(reply, t.has_value())) return false;
  if (!t || std::abs(*t - reply.answer.value) <= ulp(Type::f64, *t)) return true;
  return oracle::hit_error({p[0], p[1]}, p[2], p[3], reply.answer.value) <= tolerance(type, p);
}

bool point_in_triangle(Type /*type*/, const Case& p, const Reply& reply) {
  return says(reply, oracle::point_in_triangle(p[0], p[1], p[2], p[3]));
}

bool point_in_polygon(Type /*type*/, const Case& p, const Reply& reply) {
  return says(reply, oracle::point_in_polygon(p[0], Points2d(p).from(1)));
}

bool area(Type type, const Case& p, const Reply& reply) {
  const double truth = oracle::area(p);
  const double got = reply.answer.value;
  if (got == truth || !std::isfinite(truth)) return true;
  if (!std::isfinite(got) || (got > 0) != (truth > 0) || (got < 0) != (truth < 0)) return false;
  // The depth is twice the error over the perimeter.
  return std::abs(got - truth) <= ulp(Type::f64, truth) ||
         oracle::area_depth(p, got) <= 2 * tolerance(type, p);
}

bool hull(Type /*type*/, const Case& p, const Reply& reply) {
  Case got = reply.corners;
  std::rotate(got.begin(), std::min_element(got.begin(), got.end()), got.end());
  const std::vector<std::size_t> truth = oracle::hull(p);
  return std::equal(got.begin(), got.end(), truth.begin(), truth.end(),
                    [&](Point2d corner, std::size_t i) { return corner == p[i]; });
}

constexpr Operation operations[] = {
    {"orient", 3, false, orient},
    {"segments", 4, false, segments},
    {"intercept", 4, false, intercept},
    {"point-in-triangle", 4, false, point_in_triangle},
    {"point-in-polygon", 4, true, point_in_polygon},
    {"area", 3, true, area},
    {"hull", 3, true, hull},
};

}  // namespace

const Operation& operation_of(const Subject& subject) {
  for (const Operation& operation : operations) {
    if (operation.name == subject.operation) return operation;
  }
  throw std::runtime_error("unknown operation '" + std::string(subject.operation) + "'");
}

bool is_right(const Subject& subject, const Operation& operation, const Case& points) {
  const Reply reply = subject.call(points);
  return reply.answer.status == abi::answered && operation.agrees(subject.type, points, reply);
}

}  // namespace seamfuzz::plain
