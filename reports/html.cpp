#include "reports/formats.hpp"

#include "reports/diff_text.hpp"
#include "reports/explain.hpp"
#include "reports/html_parts.hpp"
#include "results/file_names.hpp"

namespace seamfuzz::reports {
namespace {

// Only those that leave a choice.
std::string filters_html(const Results& results, const std::vector<RankedDiagnosis>& diagnoses) {
  Fields fields;
  const auto add = [&](const char* name, const char* label, const auto& items, auto value_of) {
    std::vector<std::string> values;
    for (const auto& item : items) {
      const std::string value = printable(value_of(item));
      if (std::ranges::count(values, value) == 0) values.push_back(value);
    }
    if (values.size() < 2) return;
    Fields& filter = fields.add("filters").set("name", name).set("label", label);
    for (const std::string& value : values) filter.add("options").set("value", value);
  };
  const std::vector<Finding>& all = results.findings;
  add("kernel", "Kernel", all, [](const Finding& f) { return f.function.kernel_id(); });
  add("op", "Operation", all, [](const Finding& f) { return f.function.op; });
  add("cause", "Cause", diagnoses, [](const auto& item) { return name(item.diagnosis.cause); });
  add("class", "Class", all, [](const Finding& f) { return name(class_of(f.kind)); });
  add("gate", "Gate", all, [&](const Finding& f) { return gate_word(results, f); });
  add("status", "Baseline", all, [&](const Finding& f) { return status_word(results, f); });
  fields.flag("has_level", results.level.has_value())
      .flag("has_flawed", std::ranges::any_of(all, [&](const Finding& f) {
              return !results.run_of(f)->flawed.empty();
            }));
  return render("filters.html.mustache", fields);
}

// A finding stands under the first of its causes, and the others link to it.
class CauseList {
 public:
  CauseList(const Results& results, const Stored& where)
      : results_(results), commands_(replay_commands(results, where)) {}

  void add(const RankedDiagnosis& ranked, Fields& page) {
    Fields fields = diagnosis_fields(results_, ranked);
    if (!page.lists.contains("diagnoses")) {
      Fields& first = page.add("first") = fields;
      first.set("card", render("card.html.mustache", first.flag("is_first")));
    }
    fields.set("card", render("card.html.mustache", fields));
    fields.flag("is_flawed", ranked.is_flawed);
    if (ranked.is_flawed) page.flag("has_flawed");
    for (const std::size_t i : gravest_first_) {
      const Finding& finding = results_.findings[i];
      if (finding.function != ranked.diagnosis.function ||
          !ranked.diagnosis.findings.contains(finding.id()))
        continue;
      if (is_listed(i)) {
        fields.add("also")
            .set("target", anchor(i))
            .set("text", capitalised(headline(finding)))
            .set("finding", printable(finding.id()));
      } else {
        fields.texts["findings"] += list(i);
      }
    }
    page.add("diagnoses") = std::move(fields);
  }

  // Results from before there were diagnoses have only these.
  std::string the_rest() {
    std::string html;
    for (const std::size_t i : gravest_first_) html += is_listed(i) ? "" : list(i);
    return html;
  }

  const std::vector<std::size_t>& order() const { return order_; }

 private:
  bool is_listed(std::size_t i) const { return std::ranges::count(order_, i) > 0; }
  std::string anchor(std::size_t i) const { return names_[i].substr(0, names_[i].rfind('.')); }
  std::string list(std::size_t i) {
    order_.push_back(i);
    return finding_html(results_, results_.findings[i], anchor(i), commands_[i]);
  }

  const Results& results_;
  std::vector<std::string> commands_;
  std::vector<std::string> names_ = file_names(results_.findings);
  std::vector<std::size_t> gravest_first_ = by_consequence(results_);
  std::vector<std::size_t> order_;
};

}  // namespace

std::string html_report(const Results& results, const Stored& where) {
  const Verdict verdict = verdict_of(results);
  const std::vector<RankedDiagnosis> diagnoses = ranked_diagnoses(results, where);
  Fields fields;
  CauseList causes(results, where);
  for (const RankedDiagnosis& item : diagnoses) causes.add(item, fields);
  fields.set("undiagnosed", causes.the_rest());
  const std::string level = results.level ? level_html(results, causes.order()) : "";
  fields.set("signature", html_signature)
      .set("verdict", verdict.word)
      .set("caveat", verdict.caveat)
      .flag("passed", verdict.passed)
      .set("sentence", capitalised(verdict.sentence))
      .set("heading", heading(results))
      .set("level", level)
      .flag("has_findings", !results.findings.empty())
      .set("no_failure", clean_sentence(results, 12))
      .set("filters",
           results.findings.empty() && level.empty() ? "" : filters_html(results, diagnoses))
      .set("comparison", comparison_html(results, diagnoses))
      .set("live", asset("live.html"))
      .set("tried", tried_html(results));
  for (const std::string& id : fixed_ids(results))
    fields.flag("has_fixed").add("fixed").set("id", printable(id));
  for (const ConventionChange& change : convention_changes(results))
    fields.add("changes").set("text", change_sentence(change));
  fields.flag("is_diff", results.diff() != nullptr);
  if (results.diff() != nullptr) {
    for (const std::string& side : results.diff()->sides)
      fields.add("sides").set("side", printable(side));
  }
  for (const std::string& sentence : diff_sentences(results))
    fields.add("changes").set("text", sentence);
  for (const char* sheet : {"page.css", "figures.css", "report.css", "causes.css", "level.css"})
    fields.texts["css"] += asset(sheet);
  // The address comes last, since it sets the others going.
  for (const std::string_view script :
       {"live.js", "filters.js", "map_view.js", "marks.js", "turning.js", "address.js"})
    fields.add("scripts").set("code", asset(script));
  return render("report.html.mustache", fields);
}

}  // namespace seamfuzz::reports
