// A function's diagnoses, from what the experiments of all its lanes have observed.
#pragma once

#include <algorithm>
#include <vector>

#include "results/results.hpp"

namespace seamfuzz {

// Whether `host`, once it is known, accounts for what was observed as `guest`.
inline bool accounts_for(const Diagnosis& host, const Diagnosis& guest) {
  using enum Cause;
  if (host.cause == guest.cause || host.cause == crash || host.cause == hang) return false;
  if (guest.cause == crash || guest.cause == hang) return false;
  // On a function whose answers change, only a constant that several cases agree on is no accident.
  if (host.cause == state) return !guest.constant();
  // A collider that rounds may be off by any amount, which neither a slighter cause nor a slip on
  // flat input may hide.
  if (guest.cause == rounding && guest.function.signature().builds_collider())
    return host.cause == logic ? host.is_proven && host.kind != Kind::degenerate
                               : (host.is_proven || host.cause == relative_tolerance) &&
                                     4 * host.depth >= guest.depth;
  // A narrower type also rounds, and the more so the further from the origin.
  if (host.cause == narrowing && host.is_proven &&
      (guest.cause == rounding || guest.cause == cancellation))
    return true;
  // Whole numbers that wrap round fail in bands of any width.
  if (host.cause == overflow && host.is_proven && !is_float(host.function.type) &&
      (guest.cause == narrowing || guest.cause == relative_tolerance ||
       guest.cause == cancellation))
    return true;
  const bool is_wide_logic = host.cause == logic && host.is_proven && host.width > 1;
  // A band this wide reaches well clear of any degenerate position.
  if (is_wide_logic && guest.cause == relative_tolerance && guest.constant() >= 0.04) return true;
  // Only these leave a failure far beyond rounding to be explained.
  if (guest.cause == unexplained && guest.is_proven)
    return is_wide_logic ||
           (host.cause != rounding && host.cause != underflow && host.cause != logic);
  if (guest.is_proven) return false;
  if (is_wide_logic && guest.cause == overflow && !is_float(host.function.type)) return true;
  switch (guest.cause) {
    case unexplained: return true;
    case underflow: return host.cause == rounding || (host.is_proven && is_numeric(host.cause));
    case absolute_tolerance:
      if (host.cause == rounding) return guest.width <= 1 || !is_float(host.function.type);
      return is_wide_logic || (host.is_proven && is_numeric(host.cause) &&
                               (guest.width <= 1 || host.cause == overflow ||
                                host.cause == underflow || host.cause == narrowing));
    case cancellation:
      return host.cause == relative_tolerance ||
             (host.is_proven && (host.cause == overflow || host.cause == absolute_tolerance));
    case relative_tolerance:
      return is_wide_logic ||
             (host.is_proven && is_numeric(host.cause) && host.cause != rounding &&
              host.cause != underflow && (host.cause != absolute_tolerance || guest.width < 4));
    case rounding:
      return is_wide_logic || (host.is_proven && is_numeric(host.cause)) ||
             host.cause == relative_tolerance;
    default: return host.is_proven && is_numeric(host.cause) && host.cause != rounding;
  }
}

// Findings that no experiment has reached still get a diagnosis, which says so.
inline void add_unexamined(const Results& results, const FunctionName& function,
                           std::vector<Diagnosis>& all) {
  for (const Finding& finding : results.findings) {
    if (finding.function != function) continue;
    const std::string id = finding.id();
    const auto explains = [&](const Diagnosis& other) {
      return other.cause != Cause::unexplained && other.findings.contains(id);
    };
    auto own = std::ranges::find(all, Cause::unexplained, &Diagnosis::cause);
    if (std::ranges::any_of(all, explains)) {
      if (own != all.end() && !own->is_proven) own->findings.erase(id);
      continue;
    }
    if (own == all.end()) {
      own = all.insert(own, {function,
                             Cause::unexplained,
                             finding.kind,
                             finding.scene,
                             finding.smallest,
                             {"The budget ended before this was examined."}});
    }
    own->findings.insert(id);
  }
  std::erase_if(all, [](const Diagnosis& diagnosis) { return diagnosis.findings.empty(); });
}

inline void add_depths_to_sole_cause(const Finding& finding, std::vector<Diagnosis>& all) {
  const auto explains = [id = finding.id()](const Diagnosis& other) {
    return other.findings.contains(id);
  };
  if (std::ranges::count_if(all, explains) != 1) return;
  Diagnosis& sole = *std::ranges::find_if(all, explains);
  sole.depth = std::max(sole.depth, finding.depth());
  sole.ordinary_depth = std::max(sole.ordinary_depth, finding.ordinary_depth);
}

// In the order of the causes. Each of the run's findings is in one or more. Empty for a run that
// was stored before there were diagnoses.
inline std::vector<Diagnosis> diagnoses_of(const Results& results, const Run& run) {
  std::vector<Diagnosis> all;
  if (!run.is_diagnosed) return all;
  for (const Diagnosis& observed : results.observations) {
    if (observed.function == run.function) all.push_back(observed);
  }
  add_unexamined(results, run.function, all);
  std::ranges::sort(all, {}, &Diagnosis::cause);
  for (std::size_t i = all.size(); i-- > 0;) {
    // Failures that nothing explains go to the mildest cause.
    const auto host = std::find_if(all.rbegin(), all.rend(), [&](const Diagnosis& other) {
      return accounts_for(other, all[i]);
    });
    if (host == all.rend()) continue;
    host->findings.merge(all[i].findings);
    host->has_spread |= all[i].has_spread;
    all.erase(all.begin() + static_cast<std::ptrdiff_t>(i));
  }
  for (const Finding& finding : results.findings) {
    if (finding.function == run.function) add_depths_to_sole_cause(finding, all);
  }
  return all;
}

inline std::vector<Diagnosis> diagnoses_of(const Results& results) {
  std::vector<Diagnosis> all;
  for (const Run& run : results.runs)
    std::ranges::move(diagnoses_of(results, run), back_inserter(all));
  return all;
}

// Those that explain the finding.
inline std::vector<Diagnosis> diagnoses_of(const Results& results, const Finding& finding) {
  std::vector<Diagnosis> all = diagnoses_of(results, *results.run_of(finding));
  std::erase_if(all, [id = finding.id()](const Diagnosis& diagnosis) {
    return !diagnosis.findings.contains(id);
  });
  return all;
}

}  // namespace seamfuzz
