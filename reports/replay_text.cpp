#include "reports/replay_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/finding_text.hpp"

namespace seamfuzz::reports {
namespace {

std::string outcome(const ReplayedCase& replayed, const Style& style) {
  if (replayed.failure) {
    const double depth = replayed.failure->depth;
    return style.bad("reproduces") + (depth > 0 ? ", at a depth of " + depth_text(depth) : "");
  }
  if (replayed.passes()) return style.good("passes now");
  return style.bad("fails in another way") + ": " + std::string(name(replayed.other_kinds.front()));
}

std::string case_text(std::string_view which, const Finding& finding, const ReplayedCase& replayed,
                      const Style& style) {
  return fmt::format("\nThe {} case {}.\n", which, outcome(replayed, style)) +
         (replayed.failure ? example_text(finding, *replayed.failure, style) : "");
}

std::string line(const Replay& replay, const Style& style) {
  std::string word = replay.passes() ? style.good("passes") : style.bad("changed");
  if (replay.reproduces()) {
    word = replay.smallest.failure && replay.deepest.failure ? style.bad("reproduces")
                                                             : style.bad("in part");
  }
  return pad_right(word, 12) + printable(replay.finding.id()) + "\n";
}

}  // namespace

std::string replay_text(std::span<const Replay> replays, const Style& style) {
  std::string out;
  if (replays.size() == 1) {
    const Replay& replay = replays.front();
    out = finding_title(replay.finding, style) +
          case_text("smallest", replay.finding, replay.smallest, style);
    if (replay.finding.deepest != replay.finding.smallest) {
      out += case_text("deepest", replay.finding, replay.deepest, style);
    }
  } else {
    for (const Replay& replay : replays) out += line(replay, style);
  }
  const auto passing = static_cast<std::size_t>(std::ranges::count_if(replays, &Replay::passes));
  return out + (out.empty() ? "" : "\n") +
         fmt::format("{} replayed: {} still failing, {} passing.\n",
                     plural(replays.size(), "finding"), replays.size() - passing, passing);
}

}  // namespace seamfuzz::reports
