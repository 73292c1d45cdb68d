#include "fuzz/generators/in_line.hpp"

namespace seamfuzz::fuzz {
namespace {

struct Box {
  Point2d low;
  Point2d high;
};

Box box_of(PointSpan points) {
  const auto [left, right] = points.extent(0);
  const auto [bottom, top] = points.extent(1);
  return {{left, bottom}, {right, top}};
}

// Of the vertices, or of the area.
Point2d centroid(Points2d ring, bool by_area) {
  Point2d sum{};
  double total = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Point2d a = ring[i] - ring[0];
    const Point2d b = ring.after(i) - ring[0];
    const double weight = by_area ? cross(a, b) : 1;
    sum = sum + (a + b) * weight;
    total += weight * (by_area ? 3 : 2);
  }
  return ring[0] + Point2d{sum.x / total, sum.y / total};
}

// Where a ray may end, or a fan start.
Point2d second_point(Random& random, Points2d ring, const Box& box, Point2d vertex) {
  const Point2d side = random.one_in(2) ? Point2d{1, 1} * random.sign()
                                        : Point2d{1.0 * random.sign(), 1.0 * random.sign()};
  const Point2d corner{side.x > 0 ? box.high.x : box.low.x, side.y > 0 ? box.high.y : box.low.y};
  const Point2d size = box.high - box.low;
  constexpr std::array powers_of_ten{1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
  const double far = random.pick(powers_of_ten);
  switch (random.below(12)) {
    case 0:
    case 1: return random.pick(ring);
    case 2: return centroid(ring, false);
    case 3: return random.one_in(2) ? centroid(ring, true) : along(box.low, box.high, 0.5);
    case 4: return corner;
    case 5:
    case 6: return corner + side * (random.one_in(2) ? 1 : far / 100);
    case 7: return corner + Point2d{side.x * size.x, side.y * size.y};
    case 8: return {0, 0};
    case 9: return vertex + side * reach(size);
    case 10: return {side.x * far, random.one_in(2) ? 0 : side.y * far};
    default: {
      const std::size_t edge = random.below(ring.size());
      return along(ring[edge], ring.after(edge), 0.5);
    }
  }
}

}  // namespace

bool sometimes_put_in_line(Sampler& sampler, Case& input) {
  const Target& target = sampler.target();
  const Signature& signature = *target.function.signature;
  Random& random = sampler.random();
  if (!signature.has_ring() || signature.lead() != 1 || target.is_gated_by_depth ||
      !random.one_in(6))
    return false;
  const std::vector<Point2d> ring = input.parts.empty()
                                        ? std::vector(input.xy().begin() + 1, input.xy().end())
                                        : input.points_of(random.pick(input.parts));
  const Box box = box_of(ring);
  const Point2d vertex = random.pick(ring);
  const Point2d step = second_point(random, ring, box, vertex) - vertex;
  // A fraction of few bits leaves the query exactly on the line, if the shape has short numbers.
  double t = random.unit() * reach(box.high - box.low) / reach(step);
  if (!std::isnormal(t)) return false;
  if (random.one_in(2)) {
    const int exponent = exponent_of(t) - random.between(0, 4);
    t = times_power_of_two(std::floor(times_power_of_two(t, -exponent)), exponent);
  }
  // The side of the vertex on which the ring lies.
  if (dot(step, along(box.low, box.high, 0.5) - vertex) < 0 != random.one_in(8)) t = -t;
  Point2d query = target.queries.snap(vertex + step * t);
  if (random.one_in(3)) query = sampler.nudge(query, target.queries);
  std::swap(input.xy()[0], query);
  if (target.admits(input)) return true;
  input.xy()[0] = query;
  return false;
}

}  // namespace seamfuzz::fuzz
