#include "reports/html_parts.hpp"

#include "reports/explain.hpp"
#include "reports/level_text.hpp"
#include "reports/remedies.hpp"
#include "reports/terms.hpp"

namespace seamfuzz::reports {

Fields diagnosis_fields(const Results& results, const RankedDiagnosis& ranked) {
  const Diagnosis& diagnosis = ranked.diagnosis;
  const Run& run = *results.run_of(diagnosis.function);
  const Finding shown = diagnosis.as_finding();
  const Remedy remedy = remedy_for(results, diagnosis);
  const std::string evidence = evidence_phrase(results, diagnosis);
  const std::string depths = depths_phrase(diagnosis);
  Fields fields;
  fields.set("anchor", "cause_" + ranked.stem)
      .set("cause", name(diagnosis.cause))
      .set("phrase", capitalised(cause_phrase(diagnosis)))
      .set("id", printable(diagnosis.id()))
      .flag("fails", ranked.fails)
      .set("status", ranked.status)
      .set("size", size_phrase(diagnosis))
      .set("findings_count", plural(diagnosis.findings.size(), "finding"))
      .set("depths", depths)
      .set("advice", remedy.advice)
      .set("code", remedy.code)
      .set("place", shown.smallest.place ? place_text(*shown.smallest.place) : "")
      .set("held_to", run.source ? properties_text(run.conventions) : "")
      .set("baseline", status_phrase(results, diagnosis))
      .set("evidence", evidence)
      .set("command", ranked.command)
      .set("terms", terms_in((depths.empty() ? "" : "depth ") + depths + evidence));
  if (const Comparison at = place_of(run, diagnosis.where()); at.line > 0) {
    fields.set("line", fmt::format("{}:{}", printable(at.file), at.line))
        .set("source", printable(at.text));
  }
  if (diagnosis.cause == Cause::crash && !diagnosis.shown.calls.empty())
    fields.set("error", reply_text(diagnosis.shown.calls.front().got));
  add_case(shown, fields);
  return fields;
}

}  // namespace seamfuzz::reports
