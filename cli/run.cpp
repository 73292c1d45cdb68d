#include <sched.h>

#include <random>
#include <set>

#include "cli/conclusion.hpp"
#include "cli/config.hpp"
#include "cli/files.hpp"
#include "cli/names.hpp"
#include "cli/option_values.hpp"
#include "cli/shards.hpp"
#include "cli/targets.hpp"
#include "cli/terminal.hpp"
#include "fuzz/campaign/campaign.hpp"
#include "fuzz/campaign/stored_cases.hpp"
#include "fuzz/process/stop.hpp"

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
std::string folder_for(const RunOptions& given, const RunOptions& options,
                       const Settings& settings) {
  const fs::path out = options.out.value_or(std::string(default_out));
  return settings.shard && (options.shard == "auto" || !given.out)
             ? out / shard_folder(*settings.shard)
             : out;
}

std::optional<LevelSource> level_from(const RunOptions& options) {
  require_level_for_its_flags(options.level);
  if (!options.level.file) return std::nullopt;
  if (options.tuning.range) throw std::runtime_error("give --range or --level, not both");
  if (options.engine == "libfuzzer")
    throw std::runtime_error("libFuzzer is not used on a level, whose seams are visited in turn");
  return LevelSource(options.level);
}

Results read_baseline(const std::string& path, const fs::path& out) {
  const fs::path file = results_file(path);
  Results earlier = read_campaign(file);
  if (earlier.cut_short || earlier.settings.shard.value_or(Shard{}).count > 1) {
    complain("note: the baseline is only a part of a campaign, so old findings may count as new");
  }
  if (std::error_code error; fs::equivalent(file, out / "results.json", error)) {
    complain(
        "note: this run replaces its own baseline; copy that out of the output folder to keep it");
  }
  return earlier;
}

// Saves as the campaign goes. A disk that is full for now is no reason to stop.
class Recorder {
 public:
  Recorder(OutputFolder& output, std::optional<Baseline> baseline, std::optional<LevelSurvey> level)
      : output_(output), baseline_(std::move(baseline)), level_(std::move(level)) {}

  Results completed(Results results) const {
    results.build = {SEAMFUZZ_VERSION, SEAMFUZZ_COMPILER, SEAMFUZZ_FLAGS};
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
  ProgressLine line;
  const auto save = [&](const auto&... what) { recorder.save(what...); };
  return recorder.completed(
      fuzz::run_campaign(targets, settings, jobs,
                         {[&](const Progress& progress) { line.show(progress); }, save, save}));
}

}  // namespace

ExitCode run(const RunOptions& given) {
  const Config config = read_config(given.kernels.config);
  const RunOptions options = with_config(given, config);
  const Settings settings = settings_from(options, over(options.tuning, config.options.tuning));
  const unsigned jobs = jobs_from(options);
  const std::string folder = folder_for(given, options, settings);
  const std::optional<Results> earlier =
      options.baseline ? std::optional(read_baseline(*options.baseline, folder)) : std::nullopt;

  std::optional<LevelSource> level = level_from(options);
  std::vector<fuzz::Target> targets =
      choose_targets(options, config, given.kernels.names.empty() && !given.kernels.exec,
                     level ? &*level : nullptr);
  std::optional<LevelSurvey> survey = level ? std::optional(level->survey()) : std::nullopt;
  std::optional<Baseline> baseline;
  if (earlier) baseline = fuzz::adopt_baseline(targets, *earlier, *options.baseline);
  if (baseline && baseline->conventions.empty())
    complain("note: the baseline has none of this run's functions");
  fuzz::catch_stop_signals();
  OutputFolder output(folder, settings, options.corpus);
  if (options.corpus) {
    CorpusFolder::for_each_entry(
        *options.corpus, [&](const CorpusEntry& entry) { fuzz::adopt_corpus(targets, entry); });
  }

  Recorder recorder(output, baseline, std::move(survey));
  const Results results = run_and_record(targets, settings, jobs, recorder);
  require_a_verdict(results);
  const ExitCode code = conclude(results, output, folder);
  if (code == passed || results.cut_short || options.shard != "auto" || !is_under_mpirun())
    return code;
  complain(
      "note: this shard exits with 0, or mpirun would stop the others; `seamfuzz merge` applies "
      "the gate");
  return passed;
}

}  // namespace seamfuzz::cli
