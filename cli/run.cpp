#include <sched.h>

#include <fmt/format.h>
#include <random>
#include <set>

#include "app/files.hpp"
#include "app/kernel_choice.hpp"
#include "app/option_values.hpp"
#include "app/targets.hpp"
#include "cli/config.hpp"
#include "cli/terminal.hpp"
#include "fuzz/campaign/campaign.hpp"
#include "fuzz/campaign/stored_cases.hpp"
#include "fuzz/diagnosis/locator.hpp"
#include "fuzz/process/clock.hpp"
#include "results/json.hpp"
#include "results/migration.hpp"

namespace seamfuzz::cli {
namespace {

namespace fs = std::filesystem;

Settings settings_from(const RunOptions& options, const Tuning& tuning) {
  const OwnBudget budget = budget_of(tuning);
  Settings settings{
      options.seed ? parse_count("--seed", *options.seed, 0, UINT64_MAX) : std::random_device()(),
      budget.cases, budget.seconds, gate_of(tuning)};
  if (options.engine) {
    require_known("engine", *options.engine, {"sweep", "libfuzzer"});
    settings.engine = engine_named(*options.engine);
  }
  if (!options.shard) return settings;
  settings.shard = parse_shard(*options.shard);
  if (!options.seed) throw std::runtime_error("--shard needs a --seed, the same for every shard");
  return settings;
}

unsigned jobs_from(const RunOptions& options) {
  if (options.jobs) return static_cast<unsigned>(parse_count("--jobs", *options.jobs, 1, 1000));
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<unsigned>(CPU_COUNT(&cores))
                                                         : 1;
}

// Shards that share a command line each need a folder of their own.
fs::path folder_for(const RunOptions& given, const RunOptions& options,
                    std::optional<Shard> shard) {
  const fs::path out = options.out.value_or(std::string(default_out));
  return shard && (options.shard == "auto" || !given.out) ? out / shard_folder(*shard) : out;
}

// With a config that cannot be read, the flags alone say where the run would have written.
OutputFolder claim_output(const RunOptions& given) {
  RunOptions options = given;
  try {
    options = with_config(given, read_config(given.kernels.config));
  } catch (const std::runtime_error&) {
    // The run reads it again, and says what is wrong.
  }
  const std::optional<Shard> shard =
      options.shard ? std::optional(parse_shard(*options.shard)) : std::nullopt;
  return {folder_for(given, options, shard), complain, shard, options.baseline};
}

std::optional<LevelSource> level_from(const RunOptions& options) {
  require_level_for_its_flags(options.level);
  if (!options.level.file) return std::nullopt;
  if (options.tuning.range) throw std::runtime_error("give --range or --level, not both");
  if (options.engine == "libfuzzer")
    throw std::runtime_error("libFuzzer is not used on a level, whose seams are visited in turn");
  return LevelSource(options.level);
}

FunctionSettings settings_for(const FunctionName& function, const RunOptions& options,
                              const Config& config) {
  const Tuning& flags = options.tuning;
  const Tuning tuning = over(flags, config.tuning_for(function));
  const fuzz::BuiltinKernel* builtin = fuzz::find_builtin(function.kernel);
  FunctionSettings settings;
  if (tuning.range) settings.range = parse_range(*tuning.range, function.type);
  if (tuning.max_edge) settings.max_edge = parse_positive("--max-edge", *tuning.max_edge);
  if (tuning.min_edge) settings.min_edge = parse_positive("--min-edge", *tuning.min_edge);
  if (tuning.min_angle) settings.min_angle = parse_angle("--min-angle", *tuning.min_angle);
  if (tuning.hang_limit) settings.hang_limit = parse_seconds("--hang-limit", *tuning.hang_limit);
  if (tuning.epsilon && builtin != nullptr && builtin->takes_epsilon)
    settings.epsilon = parse_epsilon("--epsilon", *tuning.epsilon, function.type);
  if (!tuning.budget_group.empty()) settings.budget = budget_of(tuning);
  // A count that was chosen for the quick operations would take these hours.
  const unsigned cost = function.signature().cost;
  const bool is_named = !options.operations.empty() ||
                        !(tuning.budget_group.empty() || tuning.budget_group.ends_with('/'));
  if (OwnBudget budget = budget_of(tuning);
      builtin != nullptr && cost > 1 && !is_named && budget.cases) {
    budget.cases = (*budget.cases + cost - 1) / cost;
    settings.budget = budget;
  }
  if (gate_of(tuning) != gate_of(over(flags, config.options.tuning)))
    settings.gate = gate_of(tuning);
  return settings;
}

// With `are_all` these are all the kernels that the config is about, so a table for any other is a
// mistake.
std::vector<fuzz::Target> choose_targets(const RunOptions& options, const Config& config,
                                         bool are_all, LevelSource* level) {
  const auto settings = [&](const FunctionName& name) {
    return settings_for(name, options, config);
  };
  std::optional<ProgressLine> line(std::in_place);
  const auto show = [&, start = std::optional<double>()](Progress progress) mutable {
    if (!start) start = fuzz::now();
    progress.seconds = fuzz::now() - *start;
    line->show(progress);
  };
  const TargetRequest request{options.kernels, options.derive, options.only, options.operations,
                              settings,        level,          complain,     show};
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
  if (earlier.cut_short || earlier.settings.shard.value_or(Shard{}).count > 1) {
    complain("note: the baseline is only a part of a campaign, so old findings may count as new");
  }

  return earlier;
}

// Saves as the campaign goes. A disk that is full for now is no reason to stop.
class Recorder {
 public:
  Recorder(OutputFolder& output, std::optional<Baseline> baseline, std::optional<LevelSurvey> level)
      : output_(output), baseline_(std::move(baseline)), level_(std::move(level)) {}

  Results completed(Results results) const {
    results.build = {SEAMFUZZ_VERSION, SEAMFUZZ_COMPILER, SEAMFUZZ_FLAGS, latest_catalogue()};
    results.baseline = baseline_;
    results.level = level_;
    return results;
  }

  void save(const Results& results) {
    attempt([&] { output_.write(completed(results)); });
  }

  void save(const fuzz::Target& target, const std::vector<fuzz::Case>& learned) {
    CorpusEntry entry = empty_entry(target.empty_run());
    entry.learned = fuzz::to_stored(learned);
    // The first lane to resume from the corpus decides which of its cases are still of use.
    const bool prunes = pruned_.insert(&target).second;
    attempt([&] {
      output_.add_to_corpus(entry,
                            prunes ? fuzz::to_stored(target.learned) : std::vector<StoredCase>{});
    });
  }

 private:
  void attempt(const std::function<void()>& write) {
    try {
      write();
    } catch (const std::runtime_error& error) {
      if (!has_failed_) complain(std::string("note: ") + error.what() + "; the campaign goes on");
      has_failed_ = true;
    }
  }

  OutputFolder& output_;
  std::optional<Baseline> baseline_;
  std::optional<LevelSurvey> level_;
  std::set<const fuzz::Target*> pruned_;
  bool has_failed_ = false;
};

Results run_and_record(const std::vector<fuzz::Target>& targets, const Settings& settings,
                       unsigned jobs, Recorder& recorder) {
  std::optional<ProgressLine> line(std::in_place);
  Results results =
      fuzz::run_campaign(targets, settings, jobs,
                         {.on_progress = [&](const Progress& progress) { line->show(progress); },
                          .on_results = [&](const Results& so_far) { recorder.save(so_far); },
                          .on_learned = [&](const auto&... what) { recorder.save(what...); }});
  line.reset();
  if (!results.cut_short) fuzz::locate_thresholds(results, targets, complain);
  return recorder.completed(std::move(results));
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
  std::optional<LevelSurvey> survey = level ? std::optional(level->survey()) : std::nullopt;
  std::optional<Baseline> baseline;
  if (earlier) baseline = fuzz::adopt_baseline(targets, *earlier, *options.baseline);
  // What is accepted is the present state, so the search adds all that it can.
  for (fuzz::Target& target : targets) target.is_gated_by_depth &= !options.update_baseline;
  if (baseline && baseline->conventions.empty())
    complain("note: the baseline has none of this run's functions");
  fuzz::catch_stop_signals();
  output.open(settings, options.corpus);
  if (options.corpus) {
    CorpusFolder::for_each_entry(*options.corpus, complain, [&](const CorpusEntry& entry) {
      fuzz::adopt_corpus(targets, entry);
    });
  }

  Recorder recorder(output, baseline, std::move(survey));
  const Results results = run_and_record(targets, settings, jobs, recorder);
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
