// --shard: which part of a campaign this process runs.
#pragma once

#include "results/results.hpp"

namespace seamfuzz::cli {

// I/N, or auto. Throws std::runtime_error.
Shard parse_shard(const std::string& text);

// Whether Open MPI started this process.
bool is_under_mpirun();

// shard-2-of-8
std::string shard_folder(Shard shard);

}  // namespace seamfuzz::cli
