#include "fuzz/tracing/sites.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr std::size_t max_sites = 4096;

bool is_count(double x) { return std::abs(x) <= 1024 && x == nearest_whole(x); }

}  // namespace

Sites::Site* Sites::find(const Compared& item) {
  auto known = sites_.find(item.site);
  if (known == sites_.end()) {
    if (sites_.size() == max_sites) return nullptr;
    known = sites_.emplace(item.site, Site{.right = item.right}).first;
  }
  Site& site = known->second;
  site.repeats = std::exchange(site.last_seen, clock_) == clock_ ? site.repeats + 1 : 0;
  return &site;
}

std::optional<std::uint64_t> Sites::observe(Random& random, const Case& input, const Indices& call,
                                            Trace trace, bool is_fresh) {
  ++clock_;
  fresh_ += is_fresh ? 1 : 0;
  std::optional<std::uint64_t> novelty;
  for (const Compared& item : trace) {
    Site* site = find(item);
    if (site == nullptr) continue;
    site->has_constant &= item.right == site->right;
    site->is_whole &= is_count(item.left) && is_count(item.right);
    const std::size_t which = outcome_of(item.gap);
    Outcome& outcome = site->outcomes[which];
    if (std::exchange(outcome.last_seen, clock_) == clock_) continue;
    const std::uint32_t before = outcome.fresh + outcome.others;
    ++(is_fresh ? outcome.fresh : outcome.others);
    if (before == 0) {
      kept_.emplace_back(site, &outcome);
      if (!is_fresh) novelty = 3ULL * item.site + which;
    }
    if (before == 0 || (is_rare(outcome) && random.one_in(std::min(before + 1, 16U))))
      outcome.lead = {input, call, {item.site, site->repeats}, which};
  }
  return novelty;
}

// A boundary that fresh cases often meet is the geometry's own, and the families know it better.
// Small whole numbers are mostly counters and signs.
double Sites::promise(const Site& site) const {
  const auto& [less, equal, greater] = site.outcomes;
  double result = site.is_whole ? 1.0 / 16 : 1;
  if (!is_rare(equal)) result /= 4;
  if (site.has_constant && site.right != 0) result *= 4;
  if (less.fresh == 0 || greater.fresh == 0) result *= 2;
  return result;
}

std::optional<Decision> Sites::choose_decision(Random& random, Trace trace) {
  ++clock_;
  std::optional<Decision> best;
  double most = 0;
  for (const Compared& item : trace) {
    const Site* site = find(item);
    if (site == nullptr) continue;
    const double claim = promise(*site) * (1 + random.unit()) / (1 + site->effort);
    if (claim <= most) continue;
    most = claim;
    best = {item.site, site->repeats};
  }
  return best;
}

void Sites::note_search(Decision decision, bool has_crossed) {
  sites_.at(decision.site).effort += has_crossed ? 1 : 2;
}

const Lead* Sites::choose_lead(Random& random) {
  Outcome* best = nullptr;
  double most = 0;
  for (std::size_t i = 0; i < std::min<std::size_t>(kept_.size(), 48); ++i) {
    const auto [site, outcome] = random.pick(kept_);
    const double claim = promise(*site) / ((1.0 + outcome->uses) * (1.0 + outcome->fresh));
    if (!is_rare(*outcome) || claim <= most) continue;
    most = claim;
    best = outcome;
  }
  if (best == nullptr) return nullptr;
  ++best->uses;
  return &best->lead;
}

}  // namespace seamfuzz::fuzz
