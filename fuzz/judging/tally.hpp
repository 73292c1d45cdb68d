// Groups one function's failures into findings, and counts what was tried.
#pragma once

#include <deque>

#include "fuzz/judging/trial.hpp"

namespace seamfuzz::fuzz {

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
  };

  explicit Tally(const Target& target) : run_(target.empty_run()) {}

  // Counts the case under its family, and its failures. The name must outlive the tally.
  void count(const Trial& trial, std::string_view family);
  // Counts cases that could not be made or put to the function.
  void count_skipped(std::uint64_t cases);

  // Counts seams of a level that have had their first visit.
  void count_seams(std::uint64_t seams) { run_.seams_visited += seams; }

  // Keeps the failures that are smaller or deeper than any before, without counting the case.
  void offer(const Trial& trial) { keep(trial, 0); }

  // Whether any failure is of a new kind, or smaller or deeper than those kept. A verdict with
  // bounds
  // for depths may be counted or offered only if not.
  bool would_keep(const Trial& trial) const;

  std::uint64_t cases() const { return run_.cases; }
  // An entry stays where it is while others are added.
  const std::deque<Entry>& entries() const { return entries_; }

  // One run, and its findings.
  Results results() const;

 private:
  // Counts by name. Names are compared by address first, which keeps the sweep fast.
  class Counter {
   public:
    void add(std::string_view name);
    Counts counts() const;

   private:
    std::vector<std::pair<std::string_view, std::uint64_t>> counts_;
    std::array<std::uint8_t, 256> hints_{};  // where a name was last found, by its address
  };

  void keep(const Trial& trial, std::uint64_t weight);
  std::size_t index_of(Kind kind, Scene scene) const;

  Run run_;
  Counter families_;
  Counter scenes_;
  Counter notes_;
  std::deque<Entry> entries_;
};

}  // namespace seamfuzz::fuzz
