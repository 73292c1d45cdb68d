#include "fuzz/probing/probe.hpp"

#include "fuzz/generators/generator.hpp"
#include "oracle/passage.hpp"
#include "oracle/surfaces.hpp"
#include "values/region.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr int draws = 6000;
constexpr std::size_t max_points = 12;

// Exactly collinear cells of the frame that the sampler already has.
void draw_on_grid(Sampler& sampler, Sampled2d& sampled) {
  Random& random = sampler.random();
  const double step = sampler.frame().grain->times;
  const Point2d stride = Point2d{static_cast<double>(random.between(0, 4)),
                                 static_cast<double>(random.between(-4, 4))} *
                         step;
  Point2d p = sampler.at({-random.unit(), random.signed_unit() / 2});
  for (Point2d& point : sampled.locus) {
    point = sampler.place(p);
    p = p + stride * random.between(1, 2);
  }
  scatter(sampler, sampled.free);
}

template <class P>
void draw_anywhere(Sampler& sampler, SampledPoints<P>& sampled) {
  scatter(sampler, sampled.locus);
  scatter(sampler, sampled.free);
}

// The fill rules part at the centre of a five-pointed star, and random rings seldom have such a
// place.
void draw_pentagram(Sampler& sampler, Case& out) {
  const double start = sampler.random().unit();
  const int direction = sampler.random().sign();
  out = {{from_space<Point2d>(sampler.frame().centre)}};
  for (int i = 0; i < 5; ++i) out.add(sampler.at(on_circle(start + direction * 0.4 * i)));
}

// Probes are sorted into pools, so that each answer and each kind of boundary gets its share.
struct Pool {
  std::string name;
  std::size_t size;
  bool is_clear_cut;
};

// The one convention that a shot in space puts to the test. Blank if it needs none, and empty if it
// is of no use.
std::optional<std::string> tie_of_shot(const Signature& signature, const Case& input) {
  const std::vector<Point3d>& p = input.xyz();
  const auto passing = [&](const Triangle3d& face) {
    return oracle::passage({{p[0], p[1], face[0], face[1], face[2]}, signature.is_direction(1)});
  };
  if (input.scene == Scene::edge) {
    const oracle::Passage one = passing(input.face(input.parts[0]));
    const oracle::Passage other = passing(input.face(input.parts[1]));
    const bool is_on_seam = one.at_edge && other.at_edge && one.crossing + other.crossing != 0 &&
                            one.facing == other.facing && !one.at_start && !one.at_end;
    return is_on_seam ? std::optional("seam") : std::nullopt;
  }
  if (input.scene != Scene::none) return std::nullopt;
  const oracle::Passage passage = passing({p[2], p[3], p[4]});
  if (passage.is_degenerate || (passage.at_edge && (passage.at_start || passage.at_end)))
    return std::nullopt;
  if (passage.facing == 0) return passage.meets ? std::optional("coplanar") : std::nullopt;
  if (passage.at_start || passage.at_end) return "end";
  return passage.at_edge ? "edge" : "";
}

std::optional<Pool> pool_of(const Target& target, const Case& input, double step) {
  const Operation& operation = *target.operation;
  const Signature& signature = operation.signature;
  const std::size_t lead = signature.lead();
  const auto by_margin = [&]() -> std::optional<Pool> {
    const double margin = operation.margin(input.points);
    if (margin == 0) return Pool{"boundary", 40, false};
    if (margin < step / 2) return std::nullopt;
    const Reply exact = operation.exact(input.points, {});
    return Pool{exact.word + (exact.value ? " with a value" : ""), 60, true};
  };
  // No answer is so wrong that the adapter must be: that is left to the campaign.
  if (signature.builds_collider()) {
    const bool suits = signature.dimension == 3 || input.points.size() >= 5;
    return suits && input.points.size() <= 3 * max_points ? std::optional(Pool{"any", 24, false})
                                                          : std::nullopt;
  }
  if (signature.shoots_in_space()) {
    const std::optional<std::string> tie = tie_of_shot(signature, input);
    if (!tie) return std::nullopt;
    if (!tie->empty()) return Pool{*tie, 30, false};
  }
  if (signature.has_mesh() &&
      oracle::mesh_winding(input.xyz()[0], as_triangles(Points3d(input.xyz()).subspan(1))) > 1)
    return Pool{"fill", 10, false};
  // A function that mishandles holes is no wrong adapter, so they are left to the campaign.
  if (signature.has_region())
    return closed_rings(input.xy(), 1).size() == 1 && input.scene == Scene::none ? by_margin()
                                                                                 : std::nullopt;
  // Nor is one that forgets the ends. One that misses nearly every point between them is.
  if (signature.is_point_and_segment()) {
    const Points2d p = input.xy();
    if (p[1] == p[2]) return std::nullopt;
    const Location exact = oracle::point_on_segment(p[0], p[1], p[2]);
    if (exact == Location::inside) return Pool{"between", 8, true};
    if (exact == Location::outside && oracle::is_flat(p)) return std::nullopt;
    return by_margin();
  }
  if (operation.degeneracy() != Degeneracy::collinear)
    return signature.takes(input.points.size()) ? by_margin() : std::nullopt;
  const Points2d points = input.xy();
  if (input.scene != Scene::none) {
    const bool is_on_seam =
        input.scene == Scene::edge
            ? oracle::orient(points[0], points[1], points[2]) == Turn::collinear
            : input.scene == Scene::corner &&
                  oracle::orient(points[0], points[1], points[3]) == Turn::collinear;
    return is_on_seam ? std::optional(Pool{"seam", 40, false}) : std::nullopt;
  }
  if (points.size() > (signature.varies() ? max_points : signature.least_points()))
    return std::nullopt;
  const Points2d rest = points.from(lead);
  if (has_repeats(rest) || (lead == 2 && points[0] == points[1]) ||
      oracle::is_flat(lead == 1 ? rest : points)) {
    return std::nullopt;
  }

  if (signature.has_ring() && !oracle::is_simple(rest)) {
    const bool rules_part =
        operation.exact(input.points, {}) !=
        operation.exact(input.points, Conventions(Properties{{"fill", "non-zero"}}));
    return rules_part ? std::optional(Pool{"fill", 10, false}) : std::nullopt;
  }
  return by_margin();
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

std::vector<Probe> make_probes(const Target& target, double step, std::size_t most) {
  std::array family{Family{"probe", draw_anywhere<Point2d>}};
  if (target.operation->degeneracy() == Degeneracy::collinear) family[0].draw = draw_on_grid;
  if (target.function.signature->dimension == 3) family[0].draw = draw_anywhere<Point3d>;
  Sampler sampler(target, 1);
  sampler.place_frame(std::min(probe_cells * step, target.walls.max_half()), 0);
  sampler.set_frame({sampler.frame().centre, sampler.frame().half, Grain{step, 1}});

  std::vector<Probe> probes;
  std::map<std::string, std::size_t> filled;
  Case input;
  for (int i = 0; i < draws && probes.size() < most && generate(sampler, input, family); ++i) {
    const Signature& signature = *target.function.signature;
    if (i % 100 == 0 && signature.has_ring() && target.function.conventions.text.contains("fill")) {
      draw_pentagram(sampler, input);
    }
    input.points.visit([&](auto& points) {
      for (std::size_t k = 0; k < points.size(); ++k) {
        if (!signature.is_direction(k)) points[k] = sampler.place(points[k]);
      }
    });
    const std::optional<Pool> pool =
        target.admits(input) ? pool_of(target, input, step) : std::nullopt;
    if (pool && filled[pool->name] < pool->size)
      probes.push_back({input, pool->is_clear_cut, filled[pool->name]++});
  }
  return probes;
}

}  // namespace seamfuzz::fuzz
