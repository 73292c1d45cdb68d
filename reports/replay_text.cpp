#include "reports/command_text.hpp"

#include <fmt/format.h>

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

void ReplayText::add(const Replay& replay) {
  lines_ += line(replay, style_);
  passing_ += replay.passes() ? 1 : 0;
  unproven_ += replay.passes() && !replay.finding.is_reproduced ? 1 : 0;
  if (++count_ > 1) return;
  first_ = finding_title(replay.finding, style_) +
           case_text("smallest", replay.finding, replay.smallest, style_);
  if (replay.finding.deepest != replay.finding.smallest)
    first_ += case_text("deepest", replay.finding, replay.deepest, style_);
}

std::string ReplayText::whole() const {
  return (count_ == 1 ? first_ : lines_) + (count_ == 0 ? "" : "\n") +
         fmt::format("{} replayed: {} still failing, {} passing.\n", plural(count_, "finding"),
                     count_ - passing_, passing_) +
         (unproven_ == 0
              ? ""
              : paragraph("", fmt::format("That shows no fix for {}, which depended on earlier "
                                          "calls or on timing. Run the campaign again.",
                                          plural(unproven_, "finding"))));
}

}  // namespace seamfuzz::reports
