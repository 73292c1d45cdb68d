#include "bench/orient/inputs.hpp"

#include "fuzz/generators/random.hpp"
#include "values/vectors.hpp"

namespace seamfuzz::bench {
namespace {

using fuzz::Random;

// One test's points. Those in the plane have a z of zero.
class Draw {
 public:
  explicit Draw(Predicate predicate)
      : is_round_(predicate >= Predicate::incircle),
        dimension_(predicate == Predicate::orient || predicate == Predicate::incircle ? 2 : 3),
        points_(dimension_ + (is_round_ ? 2 : 1)) {}

  std::size_t dimension() const { return dimension_; }

  std::vector<P3> uniform() {
    return each([&] { return anywhere(range); });
  }

  // On a line, a plane, a circle or a sphere, as doubles compute it.
  std::vector<P3> rounded() {
    if (is_round_) {
      const P3 centre = anywhere(range / 2);
      const double radius = random_.uniform(1, range / 2.0);
      return each([&] { return centre + unit_vector(anywhere(1)) * radius; });
    }
    std::vector<P3> p = uniform();
    p.back() = along(p[0], p[1], random_.unit());
    if (dimension_ == 3) p.back() = along(p.back(), p[2], random_.unit());
    return p;
  }

  // Exactly on one: whole steps from one origin, or one arm with its coordinates shuffled and
  // mirrored. Some points are repeated.
  std::vector<P3> integers() {
    const P3 origin = whole(range / 2);
    if (is_round_) {
      const P3 arm = whole(range / 10);
      std::vector<double> parts{arm.x, arm.y, arm.z};
      parts.resize(dimension_);
      return each([&] {
        random_.shuffle(parts);
        return origin +
               point([&, next = parts.begin()]() mutable { return *next++ * random_.sign(); });
      });
    }
    const int most = dimension_ == 2 ? 25 : 12;
    const std::array steps{whole(range / 50), dimension_ == 2 ? P3{} : whole(range / 50)};
    return each([&] {
      P3 p = origin;
      for (const P3 step : steps) p = p + step * random_.between(-most, most);
      return p;
    });
  }

 private:
  template <class Next>
  P3 point(Next next) {
    return {next(), next(), dimension_ == 3 ? next() : 0};
  }
  P3 anywhere(int most) {
    return point([&] { return random_.uniform(-most, most); });
  }
  P3 whole(int most) {
    return point([&] { return static_cast<double>(random_.between(-most, most)); });
  }
  template <class Next>
  std::vector<P3> each(Next next) {
    std::vector<P3> all(points_);
    std::ranges::generate(all, next);
    return all;
  }

  bool is_round_;
  std::size_t dimension_;
  std::size_t points_;
  Random random_{1};
};

}  // namespace

std::vector<Input> make_inputs() {
  constexpr std::array names{"orient", "orient3d", "incircle", "insphere"};
  std::vector<Input> inputs;
  for (const std::size_t size : {1024U, 65536U}) {
    for (std::size_t i = 0; i < names.size(); ++i) {
      for (const auto& [sort, next] : {std::pair(", uniform, ", &Draw::uniform),
                                       std::pair(", nearly degenerate, ", &Draw::rounded),
                                       std::pair(", degenerate integers, ", &Draw::integers)}) {
        Input& input = inputs.emplace_back(
            Input{names[i] + (sort + std::to_string(size)), static_cast<Predicate>(i), size});
        Draw draw(input.predicate);
        for (std::size_t test = 0; test < size; ++test) {
          for (const P3& p : (draw.*next)()) {
            for (const auto axis : std::span(axes3d).first(draw.dimension()))
              input.coordinates.push_back(p.*axis);
          }
        }
      }
    }
  }
  return inputs;
}

}  // namespace seamfuzz::bench
