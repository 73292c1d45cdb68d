#include "fuzz/judging/tally.hpp"

#include "fuzz/cases/order.hpp"

namespace seamfuzz::fuzz {
namespace {

Tally::Kept kept(const Evaluation& evaluation, const Failure& failure) {
  return {filed_case(evaluation, failure), evaluation.example(failure),
          written_length(evaluation.function().name.type, evaluation.points_of(failure))};
}

Specimen specimen(const Tally::Kept& kept) {
  return {kept.input.points, kept.input.parts, kept.example.depth, kept.example.logic};
}

// A verdict may have bounds for the depths of wrong signs.
double exact_depth(const Evaluation& evaluation, const Failure& failure) {
  if (!evaluation.verdict().has_bounds || failure.depth == 0) return failure.depth;
  double depth = 0;
  for (const Failure& wrong : evaluation.verdict().failures) {
    if (wrong.call && (!failure.call || wrong.call == failure.call))
      depth =
          std::max(depth, evaluation.target().operation->margin(evaluation.points(*wrong.call)));
  }
  return depth;
}

void keep_for_diagnosis(const Evaluation& evaluation, const Failure& failure, Tally::Entry& entry) {
  // Floats fail by the million within an ulp of a tie. Once that is common, a sample will do.
  const PointSpan points = evaluation.points_of(failure);
  const Type type = evaluation.function().name.type;
  const bool is_common = entry.count > 2048 && entry.count % 16 != 0 && is_float(type) &&
                         failure.depth <= ulp(type, points.reach()) &&
                         !has_small_whole_numbers(points);
  if (failure.depth > entry.ordinary_depth() && !(is_common && failure.depth == 0) &&
      is_ordinary(evaluation, failure)) {
    if (const double depth = exact_depth(evaluation, failure); depth > entry.ordinary_depth()) {
      entry.deepest_ordinary = kept(evaluation, failure);
      entry.deepest_ordinary->example.depth = depth;
    }
  }
  if (!is_common && is_visible(failure.depth, points.width()) &&
      (!entry.plainest ||
       is_smaller(type, {points, evaluation.parts_of(failure), 0, false},
                  {entry.plainest->input.points, entry.plainest->input.parts, 0, false},
                  entry.plainest->length)) &&
      is_ordinary(evaluation, failure))
    entry.plainest = kept(evaluation, failure);
  // A permutation always comes with a wrong answer, whose case stands for it.
  if (!is_common && failure.kind != Kind::permutation && failure.kind != Kind::crash &&
      failure.kind != Kind::hang)
    entry.suspects.offer(evaluation, failure);
}

// Whether the failure is smaller than the entry's smallest, and deeper than its deepest.
std::pair<bool, bool> compare(const Evaluation& evaluation, const Failure& failure,
                              const Tally::Entry& entry) {
  const Type type = evaluation.function().name.type;
  const Specimen candidate{evaluation.points_of(failure), evaluation.parts_of(failure),
                           failure.depth, evaluation.is_logic(failure)};
  return {is_smaller(type, candidate, specimen(entry.smallest), entry.smallest.length),
          is_deeper(type, candidate, specimen(entry.deepest), entry.deepest.length)};
}

}  // namespace

void Tally::add(Counter& counter, std::string_view name) {
  std::size_t i = reinterpret_cast<std::uintptr_t>(name.data()) % counter.size();
  while (counter[i].first != name.data() && counter[i].first != nullptr)
    i = (i + 1) % counter.size();
  counter[i] = {name.data(), counter[i].second + 1};
}

void Tally::count(const Evaluation& evaluation, std::string_view family) {
  ++run_.cases;
  add(counters_[0], family);
  if (evaluation.verdict().skipped && evaluation.verdict().failures.empty()) {
    ++run_.skipped;
  } else if (evaluation.input().scene != Scene::none) {
    add(counters_[1], name(evaluation.input().scene));
  }
  for (const std::string_view note : evaluation.verdict().notes) add(counters_[2], note);
  if (evaluation.verdict().loss > run_.greatest_loss)
    run_.greatest_loss = evaluation.verdict().loss;
  if (!evaluation.verdict().failures.empty()) keep(evaluation, 1);
}

void Tally::count_skipped(std::uint64_t cases) {
  run_.cases += cases;
  run_.skipped += cases;
}

std::size_t Tally::index_of(Kind kind, Scene scene) const {
  const auto is_it = [&](const Entry& entry) { return entry.kind == kind && entry.scene == scene; };
  return static_cast<std::size_t>(std::ranges::find_if(entries_, is_it) - entries_.begin());
}

bool Tally::would_keep(const Evaluation& evaluation) const {
  // Whichever calls of a plain test fail, they have the same points.
  const Case& input = evaluation.input();
  const Type type = evaluation.function().name.type;
  const std::size_t least_length =
      input.points.size() == 3 ? least_written_length(type, input.points) : 0;
  return std::ranges::any_of(evaluation.verdict().failures, [&](const Failure& failure) {
    const std::size_t index = index_of(failure.kind, evaluation.scene_of(failure));
    if (index == entries_.size()) return true;
    const Entry& entry = entries_[index];
    // A failure of logic would be smaller, but its numbers take at most three characters each.
    if (least_length > std::max<std::size_t>(entry.smallest.length, 18) &&
        entry.smallest.input.points.size() <= 3 && failure.depth < entry.deepest.example.depth)
      return false;
    const auto [smaller, deeper] = compare(evaluation, failure, entry);
    return smaller || deeper;
  });
}

void Tally::keep(const Evaluation& evaluation, std::uint64_t weight) {
  for (const Failure& failure : evaluation.verdict().failures) {
    const Scene scene = evaluation.scene_of(failure);
    const std::size_t index = index_of(failure.kind, scene);
    if (index == entries_.size()) {
      const Kept first = kept(evaluation, failure);
      entries_.push_back({failure.kind, scene, 0, first, first});
    }
    Entry& entry = entries_[index];
    entry.count += weight;
    const std::optional<Place>& place = evaluation.input().place;
    if (place && class_of(failure.kind) == Class::seam) add_to_sample(entry.places, *place);
    keep_for_diagnosis(evaluation, failure, entry);
    if (evaluation.verdict().has_bounds) continue;
    const auto [smaller, deeper] = compare(evaluation, failure, entry);
    if (smaller) entry.smallest = kept(evaluation, failure);
    if (deeper) entry.deepest = kept(evaluation, failure);
  }
}

Results Tally::results() const {
  Results results;
  Run& run = results.runs.emplace_back(run_);
  for (const Counter* counter = counters_.data();
       Counts * counts : {&run.families, &run.scenes, &run.notes}) {
    for (const auto& [name, count] : *counter++) {
      if (count > 0) (*counts)[name] += count;
    }
  }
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
                                entry.places,
                                entry.ordinary_depth()});
    if (entry.deepest_ordinary)
      results.findings.back().deepest_ordinary = entry.deepest_ordinary->example;
  }
  return results;
}

}  // namespace seamfuzz::fuzz
