#include "bench/orient/inputs.hpp"

#include "fuzz/generators/random.hpp"

namespace seamfuzz::bench {
namespace {

using fuzz::Random;

Point<double> any_point(Random& random) {
  return {random.uniform(-range, range), random.uniform(-range, range)};
}

Triple uniform(Random& random) { return {any_point(random), any_point(random), any_point(random)}; }

// c is a point of the segment ab, as doubles compute it.
Triple rounded_onto_a_line(Random& random) {
  const Point<double> a = any_point(random);
  const Point<double> b = any_point(random);
  const double t = random.unit();
  return {a, b, {a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)}};
}

// Three whole multiples of one step, from one origin. Some are repeated or parallel to an axis.
Triple collinear_integers(Random& random) {
  const auto within = [&](int most) { return static_cast<double>(random.between(-most, most)); };
  const Point<double> origin{within(range / 2), within(range / 2)};
  const Point<double> step{within(range / 50), within(range / 50)};
  const auto point = [&] {
    const double steps = within(25);
    return Point<double>{origin.x + steps * step.x, origin.y + steps * step.y};
  };
  return {point(), point(), point()};
}

Input draw(const std::string& name, Triple (*next)(Random&), std::size_t size) {
  Random random(1);
  Input input{name + ", " + std::to_string(size) + " triples", std::vector<Triple>(size)};
  for (Triple& triple : input.triples) triple = next(random);
  return input;
}

}  // namespace

std::vector<Input> make_inputs() {
  std::vector<Input> inputs;
  for (const std::size_t size : {65536U, 1024U}) {
    inputs.push_back(draw("uniform", uniform, size));
    inputs.push_back(draw("rounded onto a line", rounded_onto_a_line, size));
    inputs.push_back(draw("collinear integers", collinear_integers, size));
  }
  return inputs;
}

}  // namespace seamfuzz::bench
