#include "reports/explain.hpp"

#include <tuple>

#include "reports/text.hpp"

namespace seamfuzz::reports {
namespace {

Returns returns(const Finding& finding) { return finding.function.signature().returns; }

std::string leak_in_space(const std::string& scene) {
  if (scene == "edge") return "a shot passes between two triangles that share an edge";
  if (scene == "fan") return "a shot passes through a fan of triangles";
  return scene == "mesh" ? "a shot passes through a closed mesh"
                         : "a shot passes through a T-junction";
}

}  // namespace

std::string headline(const Finding& finding) {
  const std::string locus = finding.function.signature().locus();
  if (!finding.is_reproduced && (finding.kind == Kind::crash || finding.kind == Kind::hang))
    return std::string(finding.kind == Kind::hang ? "a call did not return" : "a call crashed") +
           ", which was not reproduced";
  switch (finding.kind) {
    case Kind::gap:
      return finding.function.signature().has_region()
                 ? "a point between two regions belongs to neither"
                 : "a point on the floor belongs to no face";
    case Kind::overlap:
      if (finding.function.signature().has_region())
        return "two regions claim a point that only one should";
      return returns(finding) == Returns::pieces ? "two pieces overlap"
                                                 : "two faces claim a point that only one should";
    case Kind::ray_leak:
      if (finding.function.signature().dimension == 3) return leak_in_space(finding.scene);
      return finding.scene == "room" ? "a shot leaves a closed room"
                                     : "a shot passes between two joined walls";
    case Kind::tunnel: return "a bullet crosses a wall, and no frame hits it";
    case Kind::walk_cycle: return "a walk over the mesh never arrives";
    case Kind::permutation: return "the answer depends on the order of the points";
    case Kind::transitivity: return "no real points can have these signs together";
    case Kind::hit_order: return "the further wall is hit first";
    case Kind::missed_collinear: return "input exactly on the " + locus + " is judged off it";
    case Kind::false_collinear: return "input off the " + locus + " is judged on it";
    case Kind::degenerate: return "zero-length or flat input is mishandled";
    case Kind::wrong_answer:
      return returns(finding) >= Returns::points ? "the hull is wrong"
                                                 : "the answer is the opposite of the truth";
    case Kind::inaccurate:
      return returns(finding) == Returns::measure ? "the area is far off"
                                                  : "the hit is far from where it should be";
    case Kind::crash: return "the call crashes";
    case Kind::hang: return "the call does not return";
    case Kind::non_finite: return "finite input gives NaN or infinity";
    case Kind::uncovered: return "part of the shape is in no piece";
    case Kind::overshoot: return "a piece reaches outside the shape";
    case Kind::not_convex: return "a piece is not convex";
    case Kind::different_answer: return "the sides give different answers";
    case Kind::different_bits: return "the sides agree on the answer, but not on its bits";
  }
  return "";
}

std::string depth_phrase(const Finding& finding) {
  if (class_of(finding.kind) == Class::crash) return "";
  if (is_difference(finding.kind)) {
    return finding.depth() == 0 || finding.function.signature().builds_collider()
               ? ""
               : "up to " + depth_text(finding.depth()) + " units from a tie";
  }
  if (finding.function.signature().builds_collider())
    return finding.depth() == 0
               ? "0: faces fold over within one plane"
               : "the answer is off by up to " + depth_text(finding.depth()) + " units" +
                     (returns(finding) == Returns::pieces ? ", as far as was sampled" : "");
  if (finding.depth() == 0)
    return "0: seen only on input that is exactly on the " + finding.function.signature().locus();
  const std::string amount = "up to " + depth_text(finding.depth()) + " units from ";
  if (finding.kind == Kind::gap || finding.kind == Kind::overlap) return amount + "the seam";
  return amount + "input for which the answer would be right";
}

std::string depth_in_ulps(const Finding& finding) {
  const double ulps = finding.depth() / ulp(finding.function.type, finding.deepest.reach());
  return depth_text(std::min(ulps, facts(Type::f64).highest)) + (ulps == 1 ? " ulp" : " ulps");
}

bool is_graver(const Finding& a, const Finding& b) {
  const auto gravity = [](const Finding& f) {
    return std::tuple(class_of(f.kind) == Class::crash, is_leak(f.kind),
                      f.kind != Kind::different_bits, f.depth());
  };
  return gravity(a) > gravity(b);
}

}  // namespace seamfuzz::reports
