#include "reports/diagnosis_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <tuple>

#include "reports/explain.hpp"
#include "reports/finding_text.hpp"
#include "reports/remedies.hpp"
#include "results/file_names.hpp"
#include "results/gate.hpp"

namespace seamfuzz::reports {
namespace {

std::string tolerance_phrase(const Diagnosis& diagnosis) {
  const std::optional<double> constant = diagnosis.constant();
  if (!constant) return "";
  // The source's own constant may bound another form of the quantity, such as its square.
  const Threshold& threshold = *diagnosis.threshold;
  const bool is_estimate =
      threshold.constant && std::abs(*threshold.constant / *constant - 1) < 0.1;
  return fmt::format(" of {}{}", *constant,
                     is_estimate ? " on " + printable(threshold.quantity) : "");
}

}  // namespace

std::vector<RankedDiagnosis> ranked_diagnoses(const Results& results, const Stored& where) {
  std::vector<RankedDiagnosis> all;
  const std::vector<Diagnosis> diagnoses = diagnoses_of(results);
  const std::vector<std::string> names = file_names(diagnoses);
  for (std::size_t i = 0; i < diagnoses.size(); ++i) {
    const Diagnosis& diagnosis = diagnoses[i];
    all.push_back({diagnosis, fails(results, diagnosis),
                   !results.run_of(diagnosis.function)->flawed.empty(),
                   results.baseline ? name(status_of(results, diagnosis)) : "",
                   replay_command(*results.run_of(diagnosis.function), where,
                                  "diagnoses/" + names[i], diagnosis.id()),
                   names[i].substr(0, names[i].rfind('.'))});
  }
  std::ranges::stable_sort(all, std::greater(), [](const RankedDiagnosis& item) {
    const Diagnosis& diagnosis = item.diagnosis;
    return std::tuple(item.fails, !item.is_flawed, diagnosis.cause < Cause::logic,
                      diagnosis.ordinary_depth.value_or(0));
  });
  return all;
}

std::string cause_phrase(const Diagnosis& diagnosis) {
  switch (diagnosis.cause) {
    case Cause::crash:
    case Cause::hang: return headline(diagnosis.as_finding());
    case Cause::state: return "the answer depends on earlier calls";
    case Cause::logic:
      return diagnosis.threshold ? "the logic is wrong where one of its own comparisons is close"
                                 : "the logic is wrong, even where nothing rounds";
    case Cause::overflow: return "a product overflows on large shapes";
    case Cause::absolute_tolerance:
      return "a fixed tolerance" + tolerance_phrase(diagnosis) + " gives wrong answers";
    case Cause::relative_tolerance:
      return "a relative tolerance" + tolerance_phrase(diagnosis) + " gives wrong answers";
    case Cause::narrowing: return "it computes in floats, which are narrower than its type";
    case Cause::cancellation: return "large terms cancel far from the origin";
    case Cause::underflow: return "a product underflows on tiny shapes";
    case Cause::unexplained: return "it fails, and the cause was not established";
    case Cause::rounding: return "rounding decides near misses";
  }
  return "";
}

std::string depths_phrase(const Diagnosis& diagnosis) {
  if (diagnosis.cause == Cause::crash || diagnosis.cause == Cause::hang) return "";
  if (diagnosis.depth == 0)
    return "0: only at ties, such as a point exactly on a " +
           diagnosis.function.signature().locus();
  const std::string deepest = depth_text(diagnosis.depth);
  if (!diagnosis.ordinary_depth) return "up to " + deepest + " units, and only on slivers";
  const std::string ordinary = depth_text(*diagnosis.ordinary_depth);
  return "up to " + ordinary + " units on ordinary shapes" +
         (ordinary == deepest ? "" : ", and " + deepest + " on slivers");
}

std::string size_phrase(const Diagnosis& diagnosis) {
  if (diagnosis.cause < Cause::state) return "";
  if (diagnosis.ordinary_depth > 0) return "depth up to " + depth_text(*diagnosis.ordinary_depth);
  return diagnosis.depth > 0 ? "deep only on slivers" : "only at ties";
}

std::string evidence_phrase(const Results& results, const Diagnosis& diagnosis) {
  const Finding* gravest = nullptr;
  for (const Finding& finding : results.findings) {
    if (finding.function == diagnosis.function && diagnosis.findings.contains(finding.id()) &&
        (gravest == nullptr || is_graver(finding, *gravest)))
      gravest = &finding;
  }
  std::string evidence = printable(joined(diagnosis.evidence, " "));
  if (gravest == nullptr || diagnosis.cause < Cause::state) return evidence;
  return fmt::format(
      "{} This lies behind {}{} {}.", evidence, plural(diagnosis.findings.size(), "finding"),
      diagnosis.findings.size() == 1 ? ":" : "; in the gravest,", headline(*gravest));
}

std::string status_phrase(const Results& results, const Diagnosis& diagnosis) {
  if (!results.baseline) return "";
  const Status status = status_of(results, diagnosis);
  const KnownCause* known = known_as(*results.baseline, diagnosis);
  std::string reason = "the baseline has this cause";
  if (!results.baseline->diagnosed.contains(diagnosis.function.id())) {
    reason = "by its findings, since the baseline has no diagnoses for this function";
  } else if (status == Status::unknown_before) {
    reason = "the baseline does not have this cause";
  } else if (known == nullptr) {
    reason = "it is too slight to be told from the causes that the baseline has";
  } else if (has_larger_constant(results, *known, diagnosis)) {
    reason = fmt::format("the constant was {} in the baseline", *known->constant);
  } else if (status == Status::worse) {
    reason = diagnosis.has_spread ? "it fails on cases that the baseline passed"
                                  : "it rounds over 1,000 times as far as the baseline";
  }
  return fmt::format("{}: {}", name(status), reason);
}

std::string diagnosis_text(const Results& results, const RankedDiagnosis& ranked,
                           const Style& style, const std::vector<std::string>& above) {
  const Diagnosis& diagnosis = ranked.diagnosis;
  const Finding shown = diagnosis.as_finding();
  std::string out = title_text(diagnosis.id(), cause_phrase(diagnosis), style) + "\n";
  if (const Comparison* where = diagnosis.where()) {
    out += fmt::format("{}{}:{}\n{}{}\n", label("line"), printable(where->file), where->line,
                       label(""), cut_to(printable(where->text), page_width - 10));
  }
  out +=
      example_text(shown, diagnosis.shown, style) + convention_text(*results.run_of(shown), shown);
  if (const std::string depths = depths_phrase(diagnosis); !depths.empty())
    out += paragraph(label("depth"), (diagnosis.depth > 0 ? depth_text(diagnosis.shown.depth) +
                                                                " in this case; over all cases, "
                                                          : "") +
                                         depths);
  if (results.baseline) out += label("status") + status_phrase(results, diagnosis) + "\n";
  const Remedy remedy = remedy_for(results, diagnosis);
  out += paragraph(label("why"), evidence_phrase(results, diagnosis)) +
         paragraph(label("remedy"), remedy.advice);
  std::istringstream code(remedy.code);
  std::string exact;
  for (std::string line, lead = "exact"; std::getline(code, line); lead.clear())
    exact += label(lead) + line + "\n";
  const auto has_it = [&](const std::string& text) {
    return text.find(exact) != std::string::npos;
  };
  if (!exact.empty() && std::ranges::any_of(above, has_it)) exact = label("exact") + "as above\n";
  return out + exact + command_line(ranked.command);
}

std::vector<std::string> first_in_full(const Results& results, const Stored& where,
                                       std::size_t most, const Style& style) {
  std::vector<std::string> texts;
  if (!is_told_by_causes(results)) {
    const std::vector<std::string> commands = replay_commands(results, where);
    for (const std::size_t i : choose_findings(results, most))
      texts.push_back(finding_text(results, results.findings[i], commands[i], style));
    return texts;
  }
  std::vector<RankedDiagnosis> left = ranked_diagnoses(results, where);
  std::erase_if(left,
                [](const RankedDiagnosis& item) { return item.status == name(Status::known); });
  std::vector<Cause> shown;
  while (!left.empty() && texts.size() < most) {
    auto next = std::ranges::find_if(left, [&](const RankedDiagnosis& item) {
      return item.fails == left.front().fails &&
             std::ranges::count(shown, item.diagnosis.cause) == 0;
    });
    if (next == left.end()) next = left.begin();
    shown.push_back(next->diagnosis.cause);
    texts.push_back(diagnosis_text(results, *next, style, texts));
    left.erase(next);
  }
  return texts;
}

}  // namespace seamfuzz::reports
