#include "cli/campaign_setup.hpp"

#include <sched.h>

#include <random>

#include "app/kernel_choice.hpp"
#include "app/option_values.hpp"
#include "fuzz/process/clock.hpp"

namespace seamfuzz::cli {
namespace {

// Shards that share a command line each need a folder of their own.
std::filesystem::path folder_for(const RunOptions& given, const RunOptions& options,
                                 std::optional<Shard> shard) {
  const std::filesystem::path out = options.out.value_or(std::string(default_out));
  return shard && (options.shard == "auto" || !given.out) ? out / shard_folder(*shard) : out;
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

}  // namespace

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

TargetRequest request_for(const RunOptions& options, const Config& config, LevelSource* level,
                          ProgressLine& line) {
  const auto settings = [&](const FunctionName& name) {
    return settings_for(name, options, config);
  };
  const auto show = [&line, start = std::optional<double>()](Progress progress) mutable {
    if (!start) start = fuzz::now();
    progress.seconds = fuzz::now() - *start;
    line.show(progress);
  };
  return {options.kernels, options.derive, options.only, options.operations,
          settings,        level,          complain,     show};
}

}  // namespace seamfuzz::cli
