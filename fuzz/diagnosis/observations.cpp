#include <algorithm>
#include <tuple>

#include "fuzz/cases/order.hpp"
#include "fuzz/diagnosis/diagnostician.hpp"
#include "fuzz/functions/proportions.hpp"
#include "values/positions.hpp"

namespace seamfuzz::fuzz {
namespace {

// Whether its case is a single test of ordinary proportions, on which the failure can be seen.
bool shows_plainly(const Diagnosis& observed, const Case& input) {
  const Signature* signature = find_signature(observed.function.op);
  if (signature == nullptr || input.scene != Scene::none ||
      signature->dimension != input.points.dimension() || !signature->takes(input.points.size()))
    return false;
  const double extent = width_of(*signature, input.points);
  return is_visible(observed.shown.depth, extent) &&
         proportions_of(*signature, input.points).is_ordinary(extent);
}

// A proof comes first, then a failure that a player would meet, and then the smaller case.
bool shows_better(const Diagnosis& a, const Diagnosis& b) {
  if (a.is_proven != b.is_proven) return a.is_proven;
  const Type type = a.function.type;
  const Case x = case_of(a.shown, a.scene);
  const Case y = case_of(b.shown, b.scene);
  if (shows_plainly(a, x) != shows_plainly(b, y)) return shows_plainly(a, x);
  if (x != y) {
    return is_smaller(type, {x.points, x.parts, 0, false}, {y.points, y.parts, 0, false},
                      written_length(type, y.points));
  }
  const auto rest = [](const Diagnosis& d) {
    const Place place = d.shown.place.value_or(Place{});
    return std::tuple(d.kind, d.evidence, place.map, place.what, place.at);
  };
  return rest(a) < rest(b);
}

// The largest tolerance does the most harm.
bool tells_more(const Threshold& a, const Threshold& b) {
  return std::tie(a.constant, a.support, a.quantity, a.fails, a.passes) >
         std::tie(b.constant, b.support, b.quantity, b.fails, b.passes);
}

}  // namespace

bool would_be_shown(const Diagnosis& observed, const Diagnosis& known) {
  return shows_better(observed, known) ||
         (!shows_better(known, observed) && known.illustration == Illustration{});
}

void add_observation(std::vector<Diagnosis>& all, const Diagnosis& observed) {
  const auto key = [](const Diagnosis& d) { return std::pair(d.function.id(), d.cause); };
  const auto at = std::ranges::lower_bound(all, key(observed), {}, key);
  if (at == all.end() || key(*at) != key(observed)) {
    all.insert(at, observed);
    return;
  }
  Diagnosis& whole = *at;
  if (would_be_shown(observed, whole)) whole.illustration = observed.illustration;
  if (shows_better(observed, whole)) {
    std::tie(whole.kind, whole.scene, whole.shown, whole.evidence, whole.is_proven) = std::tie(
        observed.kind, observed.scene, observed.shown, observed.evidence, observed.is_proven);
    // The logic may be wrong in several places, and the line must be that of the case shown.
    if (observed.cause == Cause::logic) whole.threshold = observed.threshold;
  }
  if (observed.cause != Cause::logic && observed.threshold &&
      (!whole.threshold || tells_more(*observed.threshold, *whole.threshold)))
    whole.threshold = observed.threshold;
  whole.findings.insert(observed.findings.begin(), observed.findings.end());
  whole.depth = std::max(whole.depth, observed.depth);
  whole.ordinary_depth = std::max(whole.ordinary_depth, observed.ordinary_depth);
  whole.width = std::max(whole.width, observed.width);
  whole.is_blatant |= observed.is_blatant;
  whole.has_spread |= observed.has_spread;
}

}  // namespace seamfuzz::fuzz
