#include "reports/explain.hpp"

#include <tuple>

#include "reports/text.hpp"

namespace seamfuzz::reports {
namespace {

double largest_coordinate(const Finding& finding) {
  double largest = 0;
  for (const Coordinates& point : finding.deepest.points) {
    for (const double x : point) largest = std::max(largest, std::abs(x));
  }
  return largest;
}

// Rounding reaches a few ulps of the largest coordinate. Far beyond that, something else is wrong.
bool is_beyond_rounding(const Finding& finding) {
  const double largest = largest_coordinate(finding);
  return finding.depth() > std::max(0x1p-10 * largest, 4 * ulp(finding.function.type, largest));
}

// No product of 16.16 or wider overflows within ±90, and lost fractions reach a unit or two.
bool can_be_overflow(const Finding& finding) {
  return !is_float(finding.function.type) && largest_coordinate(finding) > 90 &&
         finding.depth() > 2;
}

const std::string adaptive_kernel = "the adaptive kernel (seamfuzz/kernels/adaptive.hpp)";

std::string rounding_remedy(const Finding& finding, const Run& run) {
  if (run.conditions.epsilon) {
    return "An epsilon makes a band round each line count as on it, and the band's rim depends on "
           "the order of the "
           "points. Only exact signs are free of that: use " +
           adaptive_kernel + ".";
  }
  if (is_beyond_rounding(finding)) {
    return "The deepest case is far beyond one rounding. On a sliver, or on nearly parallel lines, "
           "one wrong "
           "sign misjudges points a long way off; so does a product that overflows or underflows. "
           "Use " +
           adaptive_kernel + ".";
  }
  return "Rounding has decided a near miss. Use " + adaptive_kernel +
         ", or accept errors of this depth with --tolerance.";
}

}  // namespace

std::string headline(const Finding& finding) {
  switch (finding.kind) {
    case Kind::gap: return "a point on the floor belongs to no face";
    case Kind::overlap: return "two faces claim a point that only one should";
    case Kind::ray_leak:
      return finding.scene == "room" ? "a shot leaves a closed room"
                                     : "a shot passes between two joined walls";
    case Kind::tunnel: return "a bullet crosses a wall, and no frame hits it";
    case Kind::walk_cycle: return "a walk over the mesh never arrives";
    case Kind::permutation: return "the answer depends on the order of the points";
    case Kind::transitivity: return "no real points can have these signs together";
    case Kind::hit_order: return "the further wall is hit first";
    case Kind::missed_collinear: return "input exactly on the line is judged off it";
    case Kind::false_collinear: return "input off the line is judged on it";
    case Kind::degenerate: return "zero-length or flat input is mishandled";
    case Kind::wrong_answer:
      return finding.function.op == "hull" ? "the hull is wrong"
                                           : "the answer is the opposite of the truth";
    case Kind::inaccurate:
      return finding.function.op == "area" ? "the area is far off"
                                           : "the hit is far from where it should be";
    case Kind::crash: return "the call crashes";
    case Kind::hang: return "the call does not return";
    case Kind::non_finite: return "finite input gives NaN or infinity";
  }
  return "";
}

std::string depth_phrase(const Finding& finding) {
  if (class_of(finding.kind) == Class::crash) return "";
  if (finding.depth() == 0) return "0: seen only on input that is exactly on the line";
  const std::string amount = "up to " + depth_text(finding.depth()) + " units from ";
  if (finding.kind == Kind::gap || finding.kind == Kind::overlap) return amount + "the seam";
  return amount + "input for which the answer would be right";
}

std::string depth_in_ulps(const Finding& finding) {
  const double ulps = finding.depth() / ulp(finding.function.type, largest_coordinate(finding));
  return depth_text(std::min(ulps, facts(Type::f64).highest)) + (ulps == 1 ? " ulp" : " ulps");
}

std::string remedy(const Finding& finding, const Run& run) {
  const std::string flaw =
      run.flawed.empty() ? "" : "This method is flawed by design: " + printable(run.flawed) + ". ";
  if (class_of(finding.kind) != Class::crash && run.flawed.empty() && !finding.smallest.logic) {
    if (can_be_overflow(finding)) {
      return "This is far deeper than a lost fraction. Look for a product that overflows, or a "
             "quotient whose "
             "denominator has lost its digits. Use wider products, or keep the points of one test "
             "closer together.";
    }
    if (finding.function.type == Type::q16 || run.domain.contains("whole-walls")) {
      return "Fractions are cut off before the sign is taken, from the point or from the products. "
             "Keep them, "
             "in a wider type, or allow for this depth in the design.";
    }
  }
  if (class_of(finding.kind) == Class::crash &&
      10 * finding.count >= 9 * (run.cases - run.skipped)) {
    return "It fails on nearly every case, so the adapter is probably wrong. Check the function's "
           "arguments and what it returns.";
  }
  switch (finding.kind) {
    case Kind::crash:
    case Kind::hang:
      return "Call the function on these points in a debugger. If such input cannot occur, declare "
             "the function's domain.";
    case Kind::non_finite:
      return flaw + "Look for a division by zero, or a product that overflows.";
    case Kind::gap:
    case Kind::walk_cycle:
      if (finding.scene == "t-vertex") {
        return flaw +
               "The long edge and the short ones beside it round differently, in whatever order "
               "they are tested. "
               "Split the long edge at the T-vertex, or use " +
               adaptive_kernel + ".";
      }
      if (finding.scene == "fan") {
        return flaw +
               "Neighbours round their shared edge differently, or the spokes disagree near the "
               "hub. One order "
               "per edge cures the first; " +
               adaptive_kernel + " cures both.";
      }
      return flaw +
             "Neighbours round their shared edge differently. Test it with its ends in one order "
             "everywhere, or use " +
             adaptive_kernel + ".";
    case Kind::ray_leak:
      return flaw +
             "Each wall decides that the shot passes its end. Find the side of the shot that each "
             "end is on, so "
             "that both walls agree about the one they share, and count a touch as a hit.";
    case Kind::tunnel:
      return flaw +
             "Test the whole segment from the last position to the new one, and decide by signs, "
             "so that two "
             "frames agree about the position they share.";
    case Kind::hit_order:
      return flaw +
             "The two values of t round past each other. Compare the hits exactly if their order "
             "matters.";
    case Kind::inaccurate:
      return flaw + (finding.function.op == "area"
                         ? "Large terms cancel or overflow. Subtract one vertex from all the "
                           "others first, or sum in a wider type."
                         : "The quotient for t has lost its digits, as it does when shot and wall "
                           "are nearly parallel. "
                           "Compute it in a wider type, or clamp the hit to the wall.");
    default: break;
  }
  if (finding.smallest.logic && !run.conditions.epsilon) {
    return flaw +
           "It fails on small whole numbers along the axes, where no cross product rounds, so more "
           "precision "
           "will not help. Handle this case.";
  }
  return flaw + rounding_remedy(finding, run);
}

bool is_graver(const Finding& a, const Finding& b) {
  const auto gravity = [](const Finding& f) {
    return std::tuple(class_of(f.kind) == Class::crash, is_leak(f.kind), f.depth());
  };
  return gravity(a) > gravity(b);
}

}  // namespace seamfuzz::reports
