
#include <fmt/format.h>

#include "app/option_values.hpp"

namespace seamfuzz::app {
namespace {

constexpr std::uint64_t max_shards = 1'000'000;

bool is_set(const char* name) { return !environment(name).empty(); }

std::uint64_t variable(const char* name, std::uint64_t least = 0, std::uint64_t most = UINT32_MAX) {
  if (!is_set(name))
    throw std::runtime_error(fmt::format("--shard auto needs {}, which is not set", name));
  return parse_count(name, std::string(environment(name)), least, most);
}

// What one launcher says of this process. `name` is the variable with its rank.
struct Rank {
  std::string name;
  Shard shard;
};

void add_rank(std::vector<Rank>& ranks, const char* rank, const char* size,
              std::uint64_t first = 0) {
  if (!is_set(rank)) return;
  const std::uint64_t count = variable(size, 1, max_shards);
  ranks.push_back({rank, {variable(rank, first, count - 1 + first) + 1 - first, count}});
}

// A launcher of one process only wraps the others.
Shard agreed(std::vector<Rank> ranks) {
  std::erase_if(ranks, [](const Rank& rank) { return rank.shard.count == 1; });
  for (const Rank& other : ranks) {
    const Rank& first = ranks.front();
    if (other.shard == first.shard) continue;
    throw std::runtime_error(
        fmt::format("--shard auto finds two launchers that disagree: {} makes this shard {} of {}, "
                    "and {} shard {} of {}; give --shard I/N",
                    first.name, first.shard.index, first.shard.count, other.name, other.shard.index,
                    other.shard.count));
  }
  return ranks.empty() ? Shard{} : ranks.front().shard;
}

Shard from_slurm_array() {
  const std::uint64_t count = variable("SLURM_ARRAY_TASK_COUNT", 1, max_shards);
  const std::uint64_t first = variable("SLURM_ARRAY_TASK_MIN");
  const std::uint64_t step =
      is_set("SLURM_ARRAY_TASK_STEP") ? variable("SLURM_ARRAY_TASK_STEP", 1) : 1;
  const std::uint64_t last = first + (count - 1) * step;
  if (is_set("SLURM_ARRAY_TASK_MAX") && variable("SLURM_ARRAY_TASK_MAX") != last) {
    throw std::runtime_error(
        "--shard auto needs a Slurm array without gaps; give --shard I/N instead");
  }
  return {(variable("SLURM_ARRAY_TASK_ID", first, last) - first) / step + 1, count};
}

// One of several jobs may itself start several tasks.
Shard from_environment() {
  std::vector<Rank> jobs;
  if (is_set("SLURM_ARRAY_TASK_ID")) jobs.push_back({"SLURM_ARRAY_TASK_ID", from_slurm_array()});
  add_rank(jobs, "CI_NODE_INDEX", "CI_NODE_TOTAL", 1);
  add_rank(jobs, "BUILDKITE_PARALLEL_JOB", "BUILDKITE_PARALLEL_JOB_COUNT");
  add_rank(jobs, "CIRCLE_NODE_INDEX", "CIRCLE_NODE_TOTAL");
  std::vector<Rank> tasks;
  add_rank(tasks, "OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE");
  add_rank(tasks, "PMI_RANK", "PMI_SIZE");
  // MPI has Slurm start one helper on each node, whose rank says nothing of this process.
  const bool is_for_helpers =
      !tasks.empty() && environment("SLURM_STEP_NUM_NODES") == environment("SLURM_STEP_NUM_TASKS");
  if (is_set("SLURM_STEP_NUM_TASKS") && !is_for_helpers)
    add_rank(tasks, "SLURM_PROCID", "SLURM_STEP_NUM_TASKS");
  // A batch script has these too, without being one of the tasks.
  if (jobs.empty() && tasks.empty()) add_rank(tasks, "SLURM_PROCID", "SLURM_NTASKS");
  if (jobs.empty() && tasks.empty()) {
    throw std::runtime_error(
        "--shard auto finds no rank from Open MPI, MPICH, Slurm, GitLab, Buildkite or CircleCI; "
        "give --shard I/N");
  }
  const Shard outer = agreed(jobs);
  const Shard inner = agreed(tasks);
  return {(outer.index - 1) * inner.count + inner.index, outer.count * inner.count};
}

}  // namespace

bool is_under_mpirun() { return is_set("OMPI_COMM_WORLD_RANK"); }

Shard parse_shard(const std::string& text) {
  if (text == "auto") return from_environment();
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos)
    throw std::runtime_error("--shard '" + text + "' must be I/N, such as 1/4, or auto");
  const std::uint64_t count =
      parse_count("--shard: the count", text.substr(slash + 1), 1, max_shards);
  return {parse_count("--shard: the index", text.substr(0, slash), 1, count), count};
}

std::string shard_folder(Shard shard) {
  return fmt::format("shard-{}-of-{}", shard.index, shard.count);
}

}  // namespace seamfuzz::app
