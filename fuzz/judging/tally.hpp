// Groups one function's failures into findings, and counts what was tried.
#pragma once

#include <deque>

#include "fuzz/judging/evaluation.hpp"
#include "fuzz/judging/suspects.hpp"

namespace seamfuzz::fuzz {

enum class Shapes { any, ordinary };

class Tally {
 public:
  // A failing case, kept both to be varied and to be shown.
  struct Kept {
    Case input;
    Example example;
    std::size_t length = 0;  // of its points when written
  };

  struct Entry {
    Kind kind;
    Scene scene;
    std::uint64_t count;
    Kept smallest;
    Kept deepest;
    std::vector<Place> places{};
    Suspects suspects{};
    std::optional<Kept> deepest_ordinary{};
    std::optional<Kept> plainest{};  // the smallest that is ordinary, and deep enough to be seen

    // Requires that there is one.
    const Kept& deepest_among(Shapes shapes) const {
      return shapes == Shapes::any ? deepest : *deepest_ordinary;
    }
    std::optional<double> ordinary_depth() const {
      return deepest_ordinary ? std::optional(deepest_ordinary->example.depth) : std::nullopt;
    }
  };

  explicit Tally(const Target& target) : run_(target.empty_run()) {}

  // Counts the case under its family, and its failures. The name must be a literal.
  void count(const Evaluation& evaluation, std::string_view family);
  // Counts cases that could not be made or put to the function.
  void count_skipped(std::uint64_t cases);

  // Counts seams of a level that have had their first visit.
  void count_seams(std::uint64_t seams) { run_.seams_visited += seams; }

  // Keeps the failures that are smaller or deeper than any before, without counting the case.
  void offer(const Evaluation& evaluation) { keep(evaluation, 0); }

  // Whether any failure is of a new kind, or smaller or deeper than those kept. A verdict with
  // bounds for depths may be counted or offered only if not.
  bool would_keep(const Evaluation& evaluation) const;

  std::uint64_t cases() const { return run_.cases; }
  // An entry stays where it is while others are added.
  const std::deque<Entry>& entries() const { return entries_; }

  // One run, and its findings.
  Results results() const;

 private:
  // A hash table by the address of a name. std::unordered_map costs the sweep 4% of its speed.
  using Counter = std::array<std::pair<const char*, std::uint64_t>, 128>;
  static void add(Counter& counter, std::string_view name);

  void keep(const Evaluation& evaluation, std::uint64_t weight);
  std::size_t index_of(Kind kind, Scene scene) const;

  Run run_;
  std::array<Counter, 3> counters_{};  // of families, scenes and notes
  std::deque<Entry> entries_;
};

}  // namespace seamfuzz::fuzz
