#include <fmt/format.h>

#include "reports/explain.hpp"
#include "reports/finding_html.hpp"
#include "reports/formats.hpp"
#include "reports/level_html.hpp"
#include "reports/templates.hpp"
#include "reports/text.hpp"
#include "results/file_names.hpp"

namespace seamfuzz::reports {
namespace {

void add_matrix(const Results& results, Fields& fields) {
  constexpr std::array<std::string_view, all_classes.size()> meanings{
      "neighbours disagree", "order matters", "ties misjudged", "the opposite answer",
      "no answer, or NaN"};
  for (const Class c : all_classes) {
    fields.add("classes")
        .set("name", name(c))
        .set("meaning", meanings[static_cast<std::size_t>(c)]);
  }
  for (const MatrixRow& row : matrix_of(results)) {
    Fields& line = fields.add("rows");
    line.set("kernel", printable(row.id()))
        .set("cases", count_text(row.cases))
        .set("deepest", row.deepest ? depth_text(*row.deepest) : "");
    for (const Class c : all_classes) {
      const MatrixCell& cell = row.cells[static_cast<std::size_t>(c)];
      Fields& item =
          line.add("cells").set("class", name(c)).set("state", "clean").set("text", "✓ clean");
      if (!cell.tested) item.set("state", "untested").set("text", "not tested");
      if (cell.findings > 0) item.set("state", "found").set("text", std::to_string(cell.findings));
      item.set("by_design", cell.by_design > 0 ? std::to_string(cell.by_design) : "")
          .flag("has_findings", cell.findings + cell.by_design > 0);
      if (cell.by_design > 0) fields.flag("has_flawed");
    }
  }
}

void add_filters(const Results& results, Fields& fields) {
  const auto add = [&](const char* name, const char* label, auto value_of) {
    std::vector<std::string> values;
    for (const Finding& finding : results.findings) {
      const std::string value = printable(value_of(finding));
      if (std::ranges::count(values, value) == 0) values.push_back(value);
    }
    Fields& filter = fields.add("filters").set("name", name).set("label", label);
    for (const std::string& value : values) filter.add("options").set("value", value);
  };
  add("kernel", "Kernel", [](const Finding& f) { return f.function.kernel_id(); });
  add("op", "Operation", [](const Finding& f) { return f.function.op; });
  add("class", "Class", [](const Finding& f) { return name(class_of(f.kind)); });
  add("gate", "Gate", [&](const Finding& f) { return gate_word(results, f); });
  if (results.baseline)
    add("status", "Baseline", [&](const Finding& f) { return status_word(results, f); });
}

void add_findings(const Results& results, const Stored& where, Fields& fields) {
  const std::vector<std::string> commands = replay_commands(results, where);
  std::vector<std::string> anchors = finding_file_names(results);
  for (std::string& anchor : anchors) anchor.erase(anchor.rfind('.'));
  for (const std::size_t i : choose_findings(results, 3)) {
    const Finding& finding = results.findings[i];
    if (status_word(results, finding) == name(Status::known)) continue;
    fields.flag("has_gravest")
        .add("gravest")
        .set("anchor", anchors[i])
        .set("headline", headline(finding))
        .set("function", printable(finding.function.id()));
  }
  std::string all;
  for (const std::size_t i : by_consequence(results)) {
    all += finding_html(results, results.findings[i], anchors[i], commands[i]);
  }
  fields.set("findings", all);
  if (results.level) {
    fields.set("level", level_html(results, anchors));
    fields.add("scripts").set("code", asset("level.js"));
  }
  for (const KnownFinding* known : fixed_findings(results))
    fields.flag("has_fixed").add("fixed").set("id", printable(known->id()));
  for (const ConventionChange& change : convention_changes(results))
    fields.add("changes").set("text", change_sentence(change));
}

std::string counts_text(const Counts& counts) {
  std::vector<std::string> items;
  for (const auto& [name, count] : counts) items.push_back(name + " " + count_text(count));
  return fmt::format("{}", fmt::join(items, " · "));
}

std::string gate_text(const Gate& gate) {
  std::vector<std::string_view> classes;
  for (const Class c : gate.fail_on) classes.push_back(name(c));
  if (classes.empty()) return "nothing fails it";
  return fmt::format(
      "fails on {}{}", fmt::join(classes, ", "),
      gate.tolerance ? fmt::format(", with a tolerance of {}", *gate.tolerance) : "");
}

std::string budget_text(std::optional<std::uint64_t> cases, std::optional<double> seconds) {
  return cases ? plural(*cases, "case") + " for each function"
               : fmt::format("{} s in all", seconds.value_or(0));
}

void add_fact(Fields& fields, const char* list, const char* name, const std::string& value) {
  if (!value.empty()) fields.add(list).set("name", name).set("value", printable(value));
}

void add_run(const Results& results, const Run& run, Fields& fields) {
  const auto found = static_cast<std::uint64_t>(
      std::ranges::count(results.findings, run.function, &Finding::function));
  const char* otherwise = run.cases > run.skipped ? "clean" : "not tested";
  fields.set("id", printable(run.function.id()))
      .set("cases", plural(run.cases, "case"))
      .set("outcome", found > 0 ? plural(found, "finding") : otherwise);
  const auto add = [&](const char* name, const std::string& value) {
    add_fact(fields, "facts", name, value);
  };
  const Conditions& conditions = run.conditions;
  add("Range",
      range_text(conditions.range) +
          (conditions.max_edge ? fmt::format(", edges up to {}", *conditions.max_edge) : ""));
  add("Engines", counts_text({{"libFuzzer", run.libfuzzer_cases},
                              {"sweep", run.cases - run.libfuzzer_cases}}));
  add("Seams", run.seams > 0
                   ? count_text(run.seams_visited) + " of " + count_text(run.seams) + " visited"
                   : "");
  add("Skipped", count_text(run.skipped));
  add("Families", counts_text(run.families));
  add("Scenes", counts_text(run.scenes));
  add("Notes", counts_text(run.notes));
  add("Conventions", properties_text(run.conventions));
  add("Domain", properties_text(run.domain));
  add("Flawed", run.flawed);
  add("Budget", run.budget ? budget_text(run.budget->cases, run.budget->seconds) : "");
  add("Gate", run.gate ? gate_text(*run.gate) : "");
  if (const std::optional<Source>& source = run.source) {
    add("Source", source->file.empty() ? source->command : source->file);
    add("Compiler", source->compiler_version);
    add("Flags", source->cxxflags);
    add("Link flags", source->ldflags);
  }
}

void add_tried(const Results& results, Fields& fields) {
  const auto add = [&](const char* name, const std::string& value) {
    add_fact(fields, "settings", name, value);
  };
  const Settings& settings = results.settings;
  add("Seed", std::to_string(settings.seed));
  add("Budget", budget_text(settings.cases, settings.seconds));
  add("Gate", gate_text(settings.gate));
  add("Baseline", results.baseline ? results.baseline->file : "");
  if (const Build& build = results.build; !build.version.empty()) {
    add("Program", fmt::format("seamfuzz {}, built with its kernels by {} with {}", build.version,
                               build.compiler, build.flags));
  }
  for (const std::string& remark : remarks(results)) fields.add("remarks").set("text", remark);
  for (const Run& run : results.runs) add_run(results, run, fields.add("runs"));
}

}  // namespace

std::string html_report(const Results& results, const Stored& where) {
  const Verdict verdict = verdict_of(results);
  Fields fields;
  fields.set("signature", html_signature)
      .set("css",
           fmt::format("{}{}{}", asset("page.css"), asset("figures.css"), asset("report.css")))
      .set("verdict", verdict.word)
      .flag("passed", verdict.passed)
      .set("sentence", capitalised(verdict.sentence))
      .set("heading", heading(results))
      .set("live", asset("live.html"));
  for (const char* script : {"filters.js", "live.js"})
    fields.add("scripts").set("code", asset(script));
  add_matrix(results, fields);
  add_filters(results, fields);
  add_findings(results, where, fields);
  add_tried(results, fields);
  return render("report.html.mustache", fields);
}

}  // namespace seamfuzz::reports
