// A suite for each kernel and a test for each function, so that tests keep their names from run to
// run.
#include <fmt/format.h>

#include "reports/explain.hpp"
#include "reports/finding_text.hpp"
#include "reports/formats.hpp"
#include "reports/templates.hpp"

namespace seamfuzz::reports {
namespace {

struct Totals {
  int tests = 0;
  int failures = 0;
  int errors = 0;
  int skipped = 0;
  double seconds = 0;

  void write(Fields& fields) const {
    fields.set("tests", std::to_string(tests))
        .set("failures", std::to_string(failures))
        .set("errors", std::to_string(errors))
        .set("skipped", std::to_string(skipped))
        .set("time", fmt::format("{:.3f}", seconds));
  }
};

// Gives whether the test fails.
bool fill_test(const Results& results, const Run& run, const std::vector<std::string>& commands,
               Fields& test) {
  std::vector<std::string> causes;
  std::string details;
  std::string output =
      fmt::format("{}, {} skipped.\n", plural(run.cases, "case"), count_text(run.skipped));
  for (const ConventionChange& change : convention_changes(results)) {
    if (change.run != &run) continue;
    (change.fails ? details : output) += change_sentence(change) + "\n";
    if (change.fails) causes.emplace_back("a convention has changed");
  }
  for (std::size_t i = 0; i < results.findings.size(); ++i) {
    const Finding& finding = results.findings[i];
    if (finding.function != run.function) continue;
    const std::string_view status = status_word(results, finding);
    if (fails(results, finding)) {
      causes.push_back(status.empty() ? headline(finding)
                                      : fmt::format("{} ({})", headline(finding), status));
      details += finding_text(results, finding, commands[i], {}) + "\n";
    } else {
      output +=
          fmt::format("{}: {}\n", status.empty() ? "allowed" : status, printable(finding.id()));
    }
  }
  for (const KnownFinding* known : fixed_findings(results)) {
    if (known->function == run.function) output += "fixed: " + printable(known->id()) + "\n";
  }
  test.set("name", printable(run.function.question()))
      .set("time", fmt::format("{:.3f}", run.seconds))
      .set("message", joined(causes, "; "))
      .set("details", details)
      .set("output", output);
  return !causes.empty();
}

}  // namespace

std::string junit_report(const Results& results, const Stored& where) {
  const std::vector<std::string> commands = replay_commands(results, where);
  Fields fields;
  Totals all;
  for (const std::string& kernel : kernel_ids(results)) {
    Fields& suite = fields.add("suites").set("kernel", printable(kernel));
    Totals own;
    for (const Run& run : results.runs) {
      if (run.function.kernel_id() != kernel) continue;
      Fields& test = suite.add("cases");
      const bool failed = fill_test(results, run, commands, test);
      const bool skipped = !failed && run.cases == run.skipped;
      test.flag("is_skipped", skipped);
      for (Totals* totals : {&own, &all}) {
        ++totals->tests;
        totals->failures += failed ? 1 : 0;
        totals->skipped += skipped ? 1 : 0;
        totals->seconds += run.seconds;
      }
    }
    own.write(suite);
  }
  all.errors = results.is_final() ? 0 : 1;
  all.tests += all.errors;
  all.write(fields);
  fields.flag("cut_short", !results.is_final()).set("seed", std::to_string(results.settings.seed));
  return render("junit.xml.mustache", fields);
}

}  // namespace seamfuzz::reports
