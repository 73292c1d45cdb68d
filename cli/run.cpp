#include <sched.h>

#include <algorithm>
#include <random>

#include "cli/commands.hpp"
#include "cli/option_values.hpp"
#include "cli/output_folder.hpp"
#include "cli/targets.hpp"
#include "cli/terminal.hpp"
#include "fuzz/campaign/campaign.hpp"
#include "reports/summary_text.hpp"
#include "results/gate.hpp"

namespace seamfuzz::cli {
namespace {

Settings settings_from(const RunOptions& options) {
  if (options.time && options.cases) throw std::runtime_error("give --time or --cases, not both");
  Settings settings;
  settings.seed =
      options.seed ? parse_count("--seed", *options.seed, 0, UINT64_MAX) : std::random_device()();
  if (options.cases) {
    settings.cases = parse_count("--cases", *options.cases, 1, 1'000'000'000'000);
  } else {
    settings.seconds = parse_seconds("--time", options.time.value_or("30s"));
  }
  settings.gate.fail_on = parse_classes(options.fail_on);
  if (options.tolerance) settings.gate.tolerance = parse_size("--tolerance", *options.tolerance);
  return settings;
}

unsigned jobs_from(const RunOptions& options) {
  if (options.jobs) return static_cast<unsigned>(parse_count("--jobs", *options.jobs, 1, 1000));
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<unsigned>(CPU_COUNT(&cores))
                                                         : 1;
}

Results run_with_progress(const std::vector<fuzz::Target>& targets, const Settings& settings,
                          unsigned jobs) {
  ProgressLine line;
  return fuzz::run_campaign(targets, settings, jobs,
                            [&](const Progress& progress) { line.show(progress); });
}

}  // namespace

ExitCode run(const RunOptions& options) {
  const Settings settings = settings_from(options);
  const unsigned jobs = jobs_from(options);
  const std::vector<fuzz::Target> targets = choose_targets(options);
  prepare_output(options.out);

  const Results results = run_with_progress(targets, settings, jobs);
  if (results.findings.empty() &&
      std::ranges::all_of(results.runs, [](const Run& run) { return run.cases == run.skipped; })) {
    throw std::runtime_error(
        "no case was judged: the range and the functions' domains leave none to try");
  }
  write_output(options.out, results);
  print(reports::summary_text(results, {options.out}, output_style()));
  return passes(results) ? passed : failed;
}

}  // namespace seamfuzz::cli
