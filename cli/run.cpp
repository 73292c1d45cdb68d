#include <fmt/format.h>

#include "app/files.hpp"
#include "cli/campaign_setup.hpp"
#include "cli/recorder.hpp"
#include "fuzz/campaign/stored_cases.hpp"
#include "fuzz/process/clock.hpp"
#include "results/json.hpp"
#include "results/migration.hpp"

namespace seamfuzz::cli {
namespace {

namespace fs = std::filesystem;

// With `are_all` these are all the kernels that the config is about, so a table for any other is a
// mistake.
std::vector<fuzz::Target> choose_targets(const RunOptions& options, const Config& config,
                                         bool are_all, LevelSource* level) {
  std::optional<ProgressLine> line(std::in_place);
  const TargetRequest request = request_for(options, config, level, *line);
  std::vector<fuzz::Target> targets = offered_targets(request);
  line.reset();
  if (options.tuning.epsilon && std::ranges::none_of(targets, [](const fuzz::Target& target) {
        return target.conditions.epsilon.has_value();
      })) {
    throw std::runtime_error("--epsilon is for the epsilon kernel, which is not in this run");
  }
  for (const Override& table : config.overrides) {
    if (are_all && options.only.empty()) check_override(table, targets);
  }
  keep_asked(request, targets);
  return targets;
}

Results read_baseline(const std::string& path) {
  Results earlier = with_present_models(read_campaign(results_file(path)));
  if (earlier.diff() != nullptr)
    throw std::runtime_error(path + " holds the results of a diff, which cannot be a baseline");
  if (earlier.cut_short || earlier.settings.shard.value_or(Shard{}).count > 1) {
    complain("note: the baseline is only a part of a campaign, so old findings may count as new");
  }

  return earlier;
}

ExitCode update_baseline(const std::string& path, const Results& results,
                         const std::optional<Results>& earlier) {
  if (results.cut_short) {
    complain("the campaign was cut short, so the baseline is left as it was");
    return failed;
  }
  write_file(results_file(path), results_to_json(fuzz::as_baseline(results, earlier)),
             Flush::to_disk);
  print(fmt::format("These results are accepted: the baseline is now {}.\n",
                    reports::printable(path)));
  return passed;
}

}  // namespace

void supersede_output(const RunOptions& given) { claim_output(given); }

ExitCode run(const RunOptions& given) {
  OutputFolder output = claim_output(given);
  const Config config = read_config(given.kernels.config);
  RunOptions options = with_config(given, config);
  if (options.update_baseline && options.shard)
    throw std::runtime_error(
        "a shard cannot be a baseline; merge the shards, and copy that results.json");
  if (options.update_baseline && !options.baseline) options.baseline = default_baseline;
  const Settings settings = settings_from(options, over(options.tuning, config.options.tuning));
  const unsigned jobs = jobs_from(options);

  std::optional<Results> earlier;
  if (options.baseline && (!options.update_baseline || fs::exists(results_file(*options.baseline))))
    earlier = read_baseline(*options.baseline);

  std::optional<LevelSource> level = level_from(options);
  std::vector<fuzz::Target> targets =
      choose_targets(options, config, given.kernels.names.empty() && !given.kernels.exec,
                     level ? &*level : nullptr);
  Results context;
  if (level) context.level = level->survey();
  if (earlier) context.baseline = fuzz::adopt_baseline(targets, *earlier, *options.baseline);
  // What is accepted is the present state, so the search adds all that it can.
  for (fuzz::Target& target : targets) target.is_gated_by_depth &= !options.update_baseline;
  if (earlier && context.baseline->conventions.empty())
    complain("note: the baseline has none of this run's functions");
  fuzz::catch_stop_signals();
  output.open(settings, options.corpus);
  if (options.corpus) {
    CorpusFolder::for_each_entry(*options.corpus, complain, [&](const CorpusEntry& entry) {
      fuzz::adopt_corpus(targets, entry);
    });
  }

  const Results results = run_and_record(targets, settings, jobs, output, context);
  require_a_verdict(results);
  const ExitCode code = conclude(results, output);
  if (options.update_baseline) return update_baseline(*options.baseline, results, earlier);
  if (code == passed || results.cut_short || options.shard != "auto" || !is_under_mpirun())
    return code;
  complain(
      "note: this shard exits with 0, or mpirun would stop the others; `seamfuzz merge` applies "
      "the gate");
  return passed;
}

}  // namespace seamfuzz::cli
