
#include <stdexcept>

#include "fuzz/campaign/campaign.hpp"

namespace seamfuzz::fuzz {
namespace {

// Each machine may keep the file in another folder, and build it with its own compiler. A library
// that was built apart need not come out byte for byte the same.
bool is_same_code(const std::optional<Source>& a, const std::optional<Source>& b) {
  if (!a || !b) return !a && !b;
  return (a->digest == b->digest || a->file.ends_with(".so")) && a->command == b->command &&
         a->cxxflags == b->cxxflags;
}

// What tells two campaigns apart, or nothing.
std::string difference(const Results& a, const Results& b) {
  if (a.settings.seed != b.settings.seed) return "seed";
  if (a.settings.cases != b.settings.cases || a.settings.seconds != b.settings.seconds)
    return "budget";
  if (a.settings.gate != b.settings.gate) return "gate";
  if (a.settings.engine != b.settings.engine) return "engine";
  if (a.settings.shard.value_or(Shard{}).count != b.settings.shard.value_or(Shard{}).count)
    return "number of shards";
  if (a.build.version != b.build.version) return "version of seamfuzz";
  if (a.baseline.has_value() != b.baseline.has_value() ||
      (a.baseline &&
       (a.baseline->findings != b.baseline->findings || a.baseline->causes != b.baseline->causes ||
        a.baseline->conventions != b.baseline->conventions))) {
    return "baseline";
  }
  if (!std::ranges::equal(a.runs, b.runs, {}, &Run::function, &Run::function))
    return "list of functions";
  for (std::size_t i = 0; i < a.runs.size(); ++i) {
    const Run& x = a.runs[i];
    const Run& y = b.runs[i];
    const std::string of = " of " + x.function.id();
    if (x.conditions != y.conditions) return "range, limits, epsilon or level" + of;
    if (x.is_diagnosed != y.is_diagnosed) return "version of seamfuzz";
    if (x.conventions != y.conventions || x.domain != y.domain) return "conventions" + of;
    if (x.budget != y.budget || x.gate != y.gate) return "budget or gate" + of;
    if (!is_same_code(x.source, y.source)) return "code" + of;
  }
  return "";
}

void require_each_once(const std::vector<ShardResults>& shards) {
  const std::uint64_t count = shards.front().results.settings.shard.value_or(Shard{}).count;
  const std::string of = " of " + std::to_string(count);
  std::map<std::uint64_t, std::string> names;
  for (const ShardResults& shard : shards) {
    const std::uint64_t index = shard.results.settings.shard.value_or(Shard{}).index;
    if (const auto [known, is_new] = names.emplace(index, shard.name); !is_new) {
      throw std::runtime_error("shard " + std::to_string(index) + of +
                               " is repeated: " + known->second + " and " + shard.name);
    }
  }
  constexpr std::uint64_t most_named = 20;
  const std::uint64_t missing = count - names.size();
  if (missing == 0) return;
  std::string list;
  for (std::uint64_t index = 1, named = 0; named < std::min(missing, most_named); ++index) {
    if (!names.contains(index)) list += (named++ > 0 ? ", " : "") + std::to_string(index);
  }
  if (missing > most_named) list += " and " + std::to_string(missing - most_named) + " more";
  throw std::runtime_error(missing == 1 ? "shard " + list + of + " is missing"
                                        : "shards " + list + of + " are missing");
}

}  // namespace

Results merge(const std::vector<ShardResults>& shards) {
  for (const ShardResults& shard : shards) {
    if (shard.results.is_superseded) {
      throw std::runtime_error(
          shard.name + " is out of date: a later run of that shard failed, or is still starting");
    }
  }
  for (const ShardResults& shard : shards) {
    if (const std::string what = difference(shards.front().results, shard.results); !what.empty()) {
      throw std::runtime_error(shards.front().name + " and " + shard.name +
                               " are of different campaigns: they differ in the " + what);
    }
  }
  require_each_once(shards);
  Results whole = shards.front().results;
  whole.settings.shard.reset();
  for (std::size_t i = 1; i < shards.size(); ++i) {
    join(whole, shards[i].results);
    whole.cut_short |= shards[i].results.cut_short;
  }
  return whole;
}

}  // namespace seamfuzz::fuzz
