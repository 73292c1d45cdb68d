#include "app/build_flags.hpp"
#include "cli/campaign_setup.hpp"
#include "cli/recorder.hpp"
#include "fuzz/process/clock.hpp"
#include "results/json.hpp"

namespace seamfuzz::cli {

ExitCode diff(const DiffOptions& given) {
  OutputFolder output = claim_output(given.run);
  const Config config = read_config(given.run.kernels.config);
  RunOptions options = with_config(given.run, config);
  options.derive = false;
  Settings settings = settings_from(options, over(options.tuning, config.options.tuning));
  // A campaign's gate may excuse an error. In lockstep any difference counts.
  settings.gate = {};
  const unsigned jobs = jobs_from(options);

  std::optional<LevelSource> level = level_from(options);
  Results context;
  std::optional<ProgressLine> line(std::in_place);
  std::vector<fuzz::Target> targets =
      diff_targets(request_for(options, config, level ? &*level : nullptr, *line),
                   given.verdicts_only, context.diff_notes.remarks);
  line.reset();
  for (fuzz::Target& target : targets) target.gate.reset();
  if (level) context.level = level->survey();
  fuzz::catch_stop_signals();
  output.open(settings, {});

  Results results = run_and_record(targets, settings, jobs, output, context);
  for (const Run& run : results.runs) {
    if (results.findings.empty() && !results.cut_short && run.cases == run.skipped)
      throw std::runtime_error(
          "no case of " + run.function.id() +
          " was compared: the sides' domains have none in common, or no side answers");
  }
  examine_builds(options.kernels, targets, jobs, complain, results);
  if (!given.json) return conclude(results, output);
  output.write(results);
  print(diff_to_json(results));
  return passes(results) ? passed : failed;
}

}  // namespace seamfuzz::cli
