#include "fuzz/probing/probes.hpp"

#include "fuzz/generators/generator.hpp"
#include "fuzz/operations/operation.hpp"
#include "oracle/oracle.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr int draws = 6000;
constexpr std::size_t max_points = 12;

// Exactly collinear cells of the frame that the canvas already has.
void draw_on_grid(Canvas& canvas, Sketch& sketch) {
  Random& random = canvas.random();
  const double step = canvas.frame().grain->times;
  const P stride =
      P{static_cast<double>(random.between(0, 4)), static_cast<double>(random.between(-4, 4))} *
      step;
  P p = canvas.at({-random.unit(), random.signed_unit() / 2});
  for (P& point : sketch.line) {
    point = canvas.place(p);
    p = p + stride * random.between(1, 2);
  }
  scatter(canvas, sketch.free);
}

// The fill rules part at the centre of a five-pointed star, and random rings seldom have such a
// place.
void draw_pentagram(Canvas& canvas, Case& out) {
  const double start = canvas.random().unit();
  const int direction = canvas.random().sign();
  out = {{canvas.frame().centre}};
  for (int i = 0; i < 5; ++i) out.add(canvas.at(on_circle(start + direction * 0.4 * i)));
}

// Probes are sorted into pools, so that each answer and each kind of boundary gets its share.
struct Pool {
  std::string name;
  std::size_t size;
  bool is_clear_cut;
};

std::optional<Pool> pool_of(const Target& target, const Case& input, double step) {
  const Operation& operation = *target.function.operation;
  const Arity arity = operation.arity();
  const Ring points = input.points;
  if (input.scene != Scene::none) {
    const bool is_on_seam =
        input.scene == Scene::edge
            ? oracle::orient(points[0], points[1], points[2]) == Turn::collinear
            : input.scene == Scene::corner &&
                  oracle::orient(points[0], points[1], points[3]) == Turn::collinear;
    return is_on_seam ? std::optional(Pool{"seam", 40, false}) : std::nullopt;
  }
  if (points.size() > max_points || points.size() - arity.lead > arity.most) return std::nullopt;
  const Ring rest = points.from(arity.lead);
  if (has_repeats(rest) || (arity.lead == 2 && points[0] == points[1]) ||
      oracle::is_flat(arity.lead == 1 ? rest : points)) {
    return std::nullopt;
  }

  const Reply exact = operation.exact(points, {});
  if (arity.is_ring && !oracle::is_simple(rest)) {
    const bool rules_part =
        exact != operation.exact(points, Conventions(Properties{{"fill", "non-zero"}}));
    return rules_part ? std::optional(Pool{"fill", 10, false}) : std::nullopt;
  }
  const double margin = operation.margin(points);
  if (margin == 0) return Pool{"boundary", 40, false};
  if (margin < step / 2) return std::nullopt;
  return Pool{exact.word + (exact.value ? " with a value" : ""), 60, true};
}

}  // namespace

bool has_room_for_probes(const Space& space) {
  return probe_cells * probe_steps(space).front() <= space.max_half();
}

std::vector<double> probe_steps(const Space& space) {
  const double edge = std::max(std::abs(space.low()), std::abs(space.high()));
  const auto fitted = [&](double half) {
    // Far from the origin the values themselves are coarse.
    const double finest = space.ulp(std::min(edge, std::abs(space.snap(0.0)) + 2 * half));
    return std::max(std::ldexp(1.0, std::ilogb(std::max(half / probe_cells, space.tiniest()))),
                    finest);
  };
  std::vector<double> steps{fitted(space.max_half())};
  for (const double half : {std::sqrt(space.max_half()) * 4, probe_cells}) {
    if (half < space.max_half() && std::ranges::count(steps, fitted(half)) == 0) {
      steps.push_back(fitted(half));
    }
  }
  return steps;
}

std::vector<Probe> make_probes(const Target& target, double step) {
  constexpr std::array<Family, 1> family{{{"probe", draw_on_grid}}};
  Canvas canvas(target, 1);
  canvas.place_frame(std::min(probe_cells * step, target.walls.max_half()), 0);
  canvas.set_frame({canvas.frame().centre, canvas.frame().half, Grain{step, 1}});

  std::vector<Probe> probes;
  std::map<std::string, std::size_t> filled;
  Case input;
  for (int i = 0; i < draws && generate(canvas, input, family); ++i) {
    if (i % 100 == 0 && target.function.conventions.text.contains("fill")) {
      draw_pentagram(canvas, input);
    }
    for (P& p : input.points) p = canvas.place(p);
    const std::optional<Pool> pool =
        target.admits(input) ? pool_of(target, input, step) : std::nullopt;
    if (pool && filled[pool->name]++ < pool->size) probes.push_back({input, pool->is_clear_cut});
  }
  return probes;
}

}  // namespace seamfuzz::fuzz
