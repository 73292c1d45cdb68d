#include "cli/shards.hpp"

#include <fmt/format.h>

#include "cli/option_values.hpp"
#include "cli/terminal.hpp"

namespace seamfuzz::cli {
namespace {

constexpr std::uint64_t max_shards = 1'000'000;

bool is_set(const char* name) { return !environment(name).empty(); }

std::uint64_t variable(const char* name, std::uint64_t least = 0, std::uint64_t most = UINT32_MAX) {
  if (!is_set(name))
    throw std::runtime_error(fmt::format("--shard auto needs {}, which is not set", name));
  return parse_count(name, std::string(environment(name)), least, most);
}

Shard from_rank(const char* rank, const char* size, std::uint64_t first) {
  const std::uint64_t count = variable(size, 1, max_shards);
  return {variable(rank, first, count - 1 + first) + 1 - first, count};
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
  std::optional<Shard> job;
  if (is_set("SLURM_ARRAY_TASK_ID")) {
    job = from_slurm_array();
  } else if (is_set("CI_NODE_INDEX")) {
    job = from_rank("CI_NODE_INDEX", "CI_NODE_TOTAL", 1);
  }
  std::optional<Shard> task;
  if (is_under_mpirun()) {
    task = from_rank("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE", 0);
  } else if (is_set("SLURM_STEP_NUM_TASKS")) {
    task = from_rank("SLURM_PROCID", "SLURM_STEP_NUM_TASKS", 0);
  } else if (!job && is_set("SLURM_PROCID")) {
    task = from_rank("SLURM_PROCID", "SLURM_NTASKS", 0);
  }
  if (!job && !task) {
    throw std::runtime_error(
        "--shard auto finds no rank from Open MPI, Slurm or GitLab's parallel jobs; give --shard "
        "I/N");
  }
  const Shard outer = job.value_or(Shard{});
  const Shard inner = task.value_or(Shard{});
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

}  // namespace seamfuzz::cli
