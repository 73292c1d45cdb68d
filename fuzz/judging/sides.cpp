#include "fuzz/judging/sides.hpp"

#include <bit>

#include "fuzz/judging/surfaces.hpp"
#include "fuzz/process/clock.hpp"
#include "oracle/shots.hpp"

namespace seamfuzz::fuzz {
namespace {

// Processors give NaN different bits, and most languages do not keep them.
bool are_same_bits(double a, double b) {
  return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b) ||
         (std::isnan(a) && std::isnan(b));
}

bool have_same_bits(std::span<const double> a, std::span<const double> b) {
  return std::ranges::equal(a, b, are_same_bits);
}

// Whether a full answer goes with a yes or a no under that rule. Words after the second are on a
// boundary.
bool goes_with(int full, bool yes, Boundary rule) {
  if (full < 2) return yes == (full == 1);
  const bool is_free = rule == Boundary::half_open ||
                       (rule == Boundary::open && full == static_cast<int>(Contact::overlap));
  return is_free || yes == (rule == Boundary::closed);
}

bool have_same_word(const Function& f, int a, const Function& g, int b) {
  if (f.yes_or_no == g.yes_or_no) return a == b;
  return f.yes_or_no ? goes_with(b, a != 0, f.conventions.boundary)
                     : goes_with(a, b != 0, g.conventions.boundary);
}

std::optional<double> error_in(const Signature& signature, PointSpan call, const Reply& got,
                               const Reply& exact) {
  if (!exact.value) return std::nullopt;
  if (got.value) return std::abs(*got.value - *exact.value);
  const std::vector<double>& hit = got.point;
  if (hit.empty() || !std::ranges::all_of(hit, [](double x) { return std::isfinite(x); }))
    return std::nullopt;
  if (hit.size() == 3)
    return oracle::hit_error(shot_of(signature, call), Point3d{hit[0], hit[1], hit[2]});
  const Points2d p = call.xy();
  return oracle::hit_error({p[0], p[1]}, p[2], p[3], Point2d{hit[0], hit[1]});
}

}  // namespace

Sides::Sides(const Target& target, Caller& first) : target_(target), first_(first) {
  for (const Target& side : std::span(target.sides).subspan(1)) others_.emplace_back(side.function);
}

void Sides::run(const Calls& answered_by_first) {
  first_calls_ = &answered_by_first;
  for (Other& other : others_) {
    other.calls = answered_by_first;
    other.calls.messages.clear();
    other.caller.run(other.calls);
    first_.share_wear(other.caller);
  }
}

Reply Sides::reply_of(std::size_t side, std::size_t call) {
  const Calls& calls = calls_of(side);
  const Case input{PointList(calls.points_of(call))};
  Verdict unused;
  const Target& target = target_.sides[side];
  Reply reply = Evaluation(target, input, calls, call, call + 1, caller_of(side), unused).got(0);
  // Reports drop the sign of a zero, and a checksum of a game's state does not.
  if (reply.value == 0 && calls.answers[call].value == 0)
    reply.value = calls.answers[call].value * target.function.conventions.sign;
  return reply;
}

// Between that side and the first, both of which have answered.
std::optional<Kind> Sides::difference(std::size_t side, std::size_t call) {
  const Function& f = target_.sides[0].function;
  const Function& g = target_.sides[side].function;
  const Calls& first = calls_of(0);
  const Calls& other = calls_of(side);
  const abi::Answer& a = first.answers[call];
  const abi::Answer& b = other.answers[call];
  bool same_answer = a.code == b.code;
  bool same_bits = true;
  switch (f.signature->returns) {
    case Returns::sign:
      same_answer = a.code * f.conventions.sign == b.code * g.conventions.sign &&
                    std::isnan(a.value) == std::isnan(b.value);
      break;
    case Returns::word: same_answer = have_same_word(f, a.code, g, b.code); break;
    case Returns::fraction:
      same_answer = (a.code == abi::no_hit) == (b.code == abi::no_hit);
      if (a.code == b.code && a.code == abi::hit_at_t) same_bits = are_same_bits(a.value, b.value);
      if (a.code == b.code && a.code == abi::hit_at_point)
        same_bits =
            have_same_bits(first.outputs[call].coordinates(), other.outputs[call].coordinates());
      break;
    case Returns::measure:
    case Returns::points: {
      const Reply x = reply_of(0, call);
      const Reply y = reply_of(side, call);
      same_answer = x.word == y.word && x.indices == y.indices;
      if (x.value && y.value) same_bits = are_same_bits(*x.value, *y.value);
      if (f.signature->returns == Returns::points && f.conventions.text == g.conventions.text)
        same_bits =
            have_same_bits(first.outputs[call].coordinates(), other.outputs[call].coordinates());
      break;
    }
    case Returns::faces:
    case Returns::pieces:
      same_answer = first.parts[call].ends == other.parts[call].ends;
      same_bits = have_same_bits(first.parts[call].points.coordinates(),
                                 other.parts[call].points.coordinates());
  }
  if (!same_answer) return Kind::different_answer;
  return same_bits || target_.diff->verdicts_only ? std::nullopt
                                                  : std::optional(Kind::different_bits);
}

// A t against a point, say, or an area against its sign alone.
bool Sides::gives_another_form(std::size_t side, std::size_t call) const {
  const Function& f = target_.sides[0].function;
  if (f.signature->returns == Returns::fraction)
    return calls_of(0).answers[call].code != calls_of(side).answers[call].code;
  return f.conventions.area_factor.has_value() !=
         target_.sides[side].function.conventions.area_factor.has_value();
}

void Sides::compare(Evaluation& evaluation, std::size_t first) {
  std::optional<std::size_t> with_other_bits;
  for (std::size_t i = 0; i < evaluation.size(); ++i) {
    std::size_t answered = 0;
    for (std::size_t side = 0; side < target_.sides.size(); ++side) {
      const std::int32_t outcome = calls_of(side).answers[first + i].status;
      if (outcome == status::abandoned || (outcome != abi::answered && stopped_at()))
        return evaluation.skip();
      answered += outcome == abi::answered ? 1 : 0;
    }
    if (answered == 0) {
      evaluation.note("no-side-answers");
      return evaluation.skip();
    }
    if (answered < target_.sides.size()) return evaluation.fail({Kind::different_answer, 0, i});
    for (std::size_t side = 1; side < target_.sides.size(); ++side) {
      const std::optional<Kind> kind = difference(side, first + i);
      if (kind == Kind::different_answer)
        return evaluation.fail({*kind, target_.operation->margin(evaluation.points(i)), i});
      if (kind && !with_other_bits) with_other_bits = i;
      if (i == 0 && !target_.diff->verdicts_only && gives_another_form(side, first))
        evaluation.note("bits-not-comparable");
    }
  }
  if (with_other_bits) evaluation.fail({Kind::different_bits, 0, with_other_bits});
}

// The judges need the call in all its orders, so the side is asked those.
std::optional<bool> Sides::is_right(std::size_t side, std::size_t call) {
  const abi::Answer& given = calls_of(side).answers[call];
  if (given.status != abi::answered) return false;
  const Target& target = target_.sides[side];
  const Case input{PointList(calls_of(side).points_of(call))};
  if (!target.admits(input)) return std::nullopt;
  Calls calls;
  target.operation->ask(target.function, input, calls);
  calls.end_case();
  caller_of(side).run(calls);
  Verdict verdict;
  Evaluation evaluation(target, input, calls, 0, calls.size(), caller_of(side), verdict);
  if (evaluation.outcome() != abi::answered || calls.answers[0].code != given.code)
    return std::nullopt;
  target.operation->judge(evaluation);
  return verdict.skipped ? std::nullopt : std::optional(!verdict.first_call_is_wrong);
}

std::vector<SideAnswer> Sides::answers(std::size_t call) {
  const PointSpan points = calls_of(0).points_of(call);
  const Reply exact = target_.operation->exact(points, target_.function.conventions);
  std::vector<SideAnswer> all;
  for (std::size_t side = 0; side < target_.sides.size(); ++side) {
    const Reply reply = reply_of(side, call);
    all.push_back({target_.diff->sides[side], reply, is_right(side, call),
                   error_in(*target_.function.signature, points, reply, exact)});
  }
  return all;
}

}  // namespace seamfuzz::fuzz
