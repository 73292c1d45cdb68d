#include "reports/overview.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <numeric>
#include <set>

#include "reports/explain.hpp"
#include "reports/level_text.hpp"
#include "reports/text.hpp"
#include "results/file_names.hpp"
#include "results/gate.hpp"

namespace seamfuzz::reports {
namespace {

bool tests_class(const Run& run, Class c) {
  return c == Class::seam ? !run.scenes.empty() : run.cases > run.skipped;
}

// A hit point is rounded like any other, so even an exact t leaves some of them behind their wall.
std::string hit_point_remark(const Results& results) {
  std::vector<std::string> shares;
  std::set<std::string> seen;
  for (const Run& run : results.runs) {
    if (!run.notes.contains("hit-points") || !seen.insert(run.function.kernel_id()).second) {
      continue;
    }
    const auto behind = run.notes.find("hit-points-behind-wall");
    const double count = behind == run.notes.end() ? 0 : static_cast<double>(behind->second);
    shares.push_back(fmt::format("{} {:.0f}%", printable(run.function.kernel_id()),
                                 100 * count / static_cast<double>(run.notes.at("hit-points"))));
  }
  if (shares.empty()) return "";
  return fmt::format(
      "Of these hostile shots, the rounded hit point lands behind its "
      "wall in: {}. That is no finding, "
      "but start a ricochet a little short of it.",
      fmt::join(shares, ", "));
}

void add_run_remarks(const Results& results, const Run& run, std::vector<std::string>& out) {
  const std::string id = printable(run.function.id());
  if (run.source && !run.source->derived && !run.conventions.empty()) {
    out.push_back(fmt::format("{} is held to: {}.", id, properties_text(run.conventions)));
  }
  const auto is_its_crash = [&](const Finding& finding) {
    return finding.function == run.function && class_of(finding.kind) == Class::crash;
  };
  if (run.notes.contains("workers-lost") && std::ranges::none_of(results.findings, is_its_crash)) {
    out.push_back(id +
                  " lost a worker, but not when that work was run again. If that recurs, look for "
                  "a wild write, with a sanitizer.");
  }
  if (run.skipped * 4 > run.cases) {
    out.push_back(fmt::format("{} has no verdict on {} of its {}.", id, count_text(run.skipped),
                              plural(run.cases, "case")));
  }
}

std::string findings_sentence(const Results& results) {
  const std::size_t failing = count_failing(results);
  const std::string all = plural(results.findings.size(), "finding");
  if (results.findings.empty()) return "no findings.";
  if (failing == results.findings.size()) return all + ".";
  if (failing == 0) return all + ", none of which fails the gate.";
  return fmt::format("{} of {} {} the gate.", failing, all, failing == 1 ? "fails" : "fail");
}

std::string baseline_sentence(const Results& results) {
  std::map<Status, std::size_t> counts;
  for (const Finding& finding : results.findings) ++counts[status_of(*results.baseline, finding)];
  return fmt::format(" {} new, {} worse, {} known and {} fixed since the baseline.",
                     counts[Status::unknown_before], counts[Status::worse], counts[Status::known],
                     fixed_findings(results).size());
}

}  // namespace

Verdict verdict_of(const Results& results) {
  Verdict verdict{passes(results), passes(results) ? "PASSED" : "FAILED",
                  findings_sentence(results)};
  if (results.baseline) verdict.sentence += baseline_sentence(results);
  if (const std::size_t changes = convention_changes(results).size(); changes > 0) {
    verdict.sentence += fmt::format(" {} changed.", plural(changes, "convention"));
  }
  if (const std::optional<Shard>& shard = results.settings.shard) {
    verdict.sentence += fmt::format(" This is shard {} of {}.", shard->index, shard->count);
  }
  if (results.cut_short) {
    verdict.word = "CUT SHORT";
    verdict.sentence =
        "the campaign did not finish, so it has not passed. So far: " + verdict.sentence;
  }
  return verdict;
}

std::string heading(const Results& results) {
  std::uint64_t cases = 0;
  std::uint64_t skipped = 0;
  std::uint64_t guided = 0;
  std::set<std::string> ranges;
  for (const Run& run : results.runs) {
    cases += run.cases;
    skipped += run.skipped;
    guided += run.libfuzzer_cases;
    const std::optional<double>& edge = run.conditions.max_edge;
    ranges.insert(range_text(run.conditions.range) +
                  (edge ? fmt::format(" with edges up to {}", *edge) : ""));
  }
  if (const std::optional<LevelSurvey>& level = results.level) {
    const bool names_map = level->format == "WAD" && level->maps.size() == 1;
    return fmt::format("{} ({} skipped) on {}, in {}, seed {}.", plural(cases, "case"),
                       count_text(skipped), plural(results.runs.size(), "function"),
                       printable((names_map ? level->maps[0].name + " of " : "") + level->file),
                       results.settings.seed);
  }
  return fmt::format("{} ({} by libFuzzer, {} skipped) on {}, range {}, seed {}.",
                     plural(cases, "case"), count_text(guided), count_text(skipped),
                     plural(results.runs.size(), "function"), fmt::join(ranges, " and "),
                     results.settings.seed);
}

std::vector<MatrixRow> matrix_of(const Results& results) {
  std::vector<MatrixRow> rows;
  const auto row_of = [&](const FunctionName& function) -> MatrixRow& {
    const auto found = std::ranges::find_if(rows, [&](const MatrixRow& row) {
      return row.kernel == function.kernel && row.type == function.type;
    });
    return found != rows.end() ? *found
                               : rows.emplace_back(MatrixRow{function.kernel, function.type});
  };
  for (const Run& run : results.runs) {
    MatrixRow& row = row_of(run.function);
    row.cases += run.cases;
    for (const Class c : all_classes) {
      row.cells[static_cast<std::size_t>(c)].tested |= tests_class(run, c);
    }
  }
  for (const Finding& finding : results.findings) {
    MatrixRow& row = row_of(finding.function);
    MatrixCell& cell = row.cells[static_cast<std::size_t>(class_of(finding.kind))];
    const bool by_design = !results.run_of(finding)->flawed.empty();
    cell.tested = true;
    ++(by_design ? cell.by_design : cell.findings);
    if (!by_design && class_of(finding.kind) != Class::crash) {
      row.deepest = std::max(row.deepest.value_or(0), finding.depth());
    }
  }
  return rows;
}

std::string matrix_legend(const std::vector<MatrixRow>& rows) {
  bool has_flawed = false;
  bool has_untested = false;
  for (const MatrixRow& row : rows) {
    for (const MatrixCell& cell : row.cells) {
      has_flawed |= cell.by_design > 0;
      has_untested |= !cell.tested;
    }
  }
  return fmt::format(
      "Each cell counts findings.{}{}",
      has_flawed ? " +N* are in methods that are flawed by design, and are left out of the deepest."
                 : "",
      has_untested ? " A dash is not tested." : "");
}

std::vector<std::string> remarks(const Results& results) {
  std::vector<std::string> out = level_remarks(results);
  std::set<std::string> seen;
  for (const Run& run : results.runs) {
    if (run.conditions.epsilon) {
      std::string remark =
          fmt::format("{} uses epsilon = {}.", printable(run.function.kernel_id()),
                      shortest_decimal(run.function.type, *run.conditions.epsilon));
      if (seen.insert(remark).second) out.push_back(std::move(remark));
    }
    add_run_remarks(results, run, out);
  }
  if (std::string remark = hit_point_remark(results); !remark.empty())
    out.push_back(std::move(remark));
  return out;
}

std::string change_sentence(const ConventionChange& change) {
  return printable(fmt::format("{} has changed a convention: {} was {}, and is now {}.",
                               change.run->function.id(), change.key, change.was, change.now));
}

std::vector<const KnownFinding*> fixed_findings(const Results& results) {
  std::vector<const KnownFinding*> fixed;
  if (!results.baseline) return fixed;
  for (const KnownFinding& known : results.baseline->findings) {
    if (is_fixed(results, known)) fixed.push_back(&known);
  }
  return fixed;
}

std::string_view status_word(const Results& results, const Finding& finding) {
  return results.baseline ? name(status_of(*results.baseline, finding)) : "";
}

std::string status_phrase(const Results& results, const Finding& finding) {
  if (!results.baseline) return "";
  const KnownFinding* known = known_as(*results.baseline, finding);
  if (known == nullptr) return "new: it is not in the baseline";
  return fmt::format("{}: the baseline has a depth of {}", status_word(results, finding),
                     depth_text(known->depth));
}

std::vector<std::size_t> by_consequence(const Results& results) {
  std::vector<bool> failing;
  failing.reserve(results.findings.size());
  for (const Finding& finding : results.findings) failing.push_back(fails(results, finding));
  std::vector<std::size_t> order(results.findings.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, [&](std::size_t a, std::size_t b) {
    return failing[a] != failing[b] ? failing[a]
                                    : is_graver(results.findings[a], results.findings[b]);
  });
  return order;
}

std::vector<std::size_t> choose_findings(const Results& results, std::size_t most) {
  std::vector<std::pair<bool, bool>> standing;
  standing.reserve(results.findings.size());
  for (const Finding& finding : results.findings) {
    standing.emplace_back(fails(results, finding), results.run_of(finding)->flawed.empty());
  }
  std::vector<std::size_t> left = by_consequence(results);
  std::vector<std::size_t> chosen;
  const auto merit = [&](std::size_t i) {
    int repeats = 0;
    for (const std::size_t other : chosen) {
      const Finding& a = results.findings[i];
      const Finding& b = results.findings[other];
      for (const bool same : {a.kind == b.kind, a.function.kernel == b.function.kernel,
                              a.function.op == b.function.op}) {
        repeats += same ? 1 : 0;
      }
    }
    return std::pair(standing[i], -repeats);
  };
  while (!left.empty() && chosen.size() < most) {
    const auto best = std::ranges::max_element(left, {}, merit);
    chosen.push_back(*best);
    left.erase(best);
  }
  return chosen;
}

std::vector<std::string> replay_commands(const Results& results, const Stored& where) {
  const std::filesystem::path root = where.path.starts_with('-') ? "./" + where.path : where.path;
  std::vector<std::string> commands = finding_file_names(results);
  for (std::size_t i = 0; i < commands.size(); ++i) {
    const Finding& finding = results.findings[i];
    const std::optional<Source>& source = results.run_of(finding)->source;
    commands[i] = "seamfuzz replay " +
                  (where.is_folder ? shell_word((root / "findings" / commands[i]).string())
                                   : shell_word(root.string()) + " " +
                                         shell_word("--finding=" + finding.id())) +
                  (source ? source_arguments(*source) : "");
  }
  return commands;
}

}  // namespace seamfuzz::reports
