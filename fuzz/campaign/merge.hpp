#pragma once

#include "results/results.hpp"

namespace seamfuzz::fuzz {

struct ShardResults {
  std::string name;  // for messages
  Results results;
};

// The results that the campaign would have had without shards. Throws std::runtime_error if they
// are not the shards of one campaign, each of them once. Requires one or more.
Results merge(const std::vector<ShardResults>& shards);

}  // namespace seamfuzz::fuzz
