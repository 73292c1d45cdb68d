#include "fuzz/judging/tally.hpp"

#include "fuzz/cases/order.hpp"

namespace seamfuzz::fuzz {
namespace {

Tally::Kept kept(const Trial& trial, const Failure& failure) {
  const Ring points = trial.points_of(failure);
  return {{{points.begin(), points.end()},
           trial.scene_of(failure),
           trial.parts_of(failure),
           trial.input().place,
           trial.input().seam},
          trial.example(failure),
          written_length(trial.function().name.type, points)};
}

Specimen specimen(const Tally::Kept& kept) {
  return {kept.input.points, kept.input.parts, kept.example.depth, kept.example.logic};
}

// Whether the failure is smaller than the entry's smallest, and deeper than its deepest.
std::pair<bool, bool> compare(const Trial& trial, const Failure& failure,
                              const Tally::Entry& entry) {
  const Type type = trial.function().name.type;
  const Specimen candidate{trial.points_of(failure), trial.parts_of(failure), failure.depth,
                           trial.is_logic(failure)};
  return {is_smaller(type, candidate, specimen(entry.smallest), entry.smallest.length),
          is_deeper(type, candidate, specimen(entry.deepest), entry.deepest.length)};
}

}  // namespace

void Tally::Counter::add(std::string_view name) {
  std::uint8_t& hint = hints_[reinterpret_cast<std::uintptr_t>(name.data()) % hints_.size()];
  std::size_t i = hint;
  if (i >= counts_.size() || counts_[i].first.data() != name.data()) {
    for (i = 0; i < counts_.size() && counts_[i].first.data() != name.data();) ++i;
    if (i == counts_.size()) counts_.emplace_back(name, 0);
    hint = static_cast<std::uint8_t>(i);
  }
  ++counts_[i].second;
}

Counts Tally::Counter::counts() const {
  Counts result;
  for (const auto& [name, count] : counts_) result[std::string(name)] += count;
  return result;
}

void Tally::count(const Trial& trial, std::string_view family) {
  ++run_.cases;
  families_.add(family);
  if (trial.verdict().skipped && trial.verdict().failures.empty()) {
    ++run_.skipped;
  } else if (trial.input().scene != Scene::none) {
    scenes_.add(name(trial.input().scene));
  }
  for (const std::string_view note : trial.verdict().notes) notes_.add(note);
  if (!trial.verdict().failures.empty()) keep(trial, 1);
}

void Tally::count_skipped(std::uint64_t cases) {
  run_.cases += cases;
  run_.skipped += cases;
}

std::size_t Tally::index_of(Kind kind, Scene scene) const {
  const auto is_it = [&](const Entry& entry) { return entry.kind == kind && entry.scene == scene; };
  return static_cast<std::size_t>(std::ranges::find_if(entries_, is_it) - entries_.begin());
}

bool Tally::would_keep(const Trial& trial) const {
  // Whichever calls of a plain test fail, they have the same points.
  const Case& input = trial.input();
  const Type type = trial.function().name.type;
  const std::size_t least_length =
      input.points.size() == 3 ? least_written_length(type, input.points) : 0;
  return std::ranges::any_of(trial.verdict().failures, [&](const Failure& failure) {
    const std::size_t index = index_of(failure.kind, trial.scene_of(failure));
    if (index == entries_.size()) return true;
    const Entry& entry = entries_[index];
    // A failure of logic would be smaller, but its numbers take at most three characters each.
    if (least_length > std::max<std::size_t>(entry.smallest.length, 18) &&
        entry.smallest.input.points.size() <= 3 && failure.depth < entry.deepest.example.depth)
      return false;
    const auto [smaller, deeper] = compare(trial, failure, entry);
    return smaller || deeper;
  });
}

void Tally::keep(const Trial& trial, std::uint64_t weight) {
  for (const Failure& failure : trial.verdict().failures) {
    const Scene scene = trial.scene_of(failure);
    const std::size_t index = index_of(failure.kind, scene);
    if (index == entries_.size()) {
      const Kept first = kept(trial, failure);
      entries_.push_back({failure.kind, scene, 0, first, first});
    }
    Entry& entry = entries_[index];
    entry.count += weight;
    const std::optional<Place>& place = trial.input().place;
    if (place && class_of(failure.kind) == Class::seam) add_to_sample(entry.places, *place);
    if (trial.verdict().has_bounds) continue;
    const auto [smaller, deeper] = compare(trial, failure, entry);
    if (smaller) entry.smallest = kept(trial, failure);
    if (deeper) entry.deepest = kept(trial, failure);
  }
}

Results Tally::results() const {
  Results results;
  Run& run = results.runs.emplace_back(run_);
  run.families = families_.counts();
  run.scenes = scenes_.counts();
  run.notes = notes_.counts();
  for (const Entry& entry : entries_) {
    // A kind that only shrinking or deepening came upon has been seen once all the same.
    const std::uint64_t count = std::max<std::uint64_t>(entry.count, 1);
    results.findings.push_back({run.function,
                                entry.kind,
                                std::string(name(entry.scene)),
                                count,
                                entry.smallest.example,
                                entry.deepest.example,
                                {},
                                entry.places});
  }
  return results;
}

}  // namespace seamfuzz::fuzz
