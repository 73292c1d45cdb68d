#include "fuzz/engines/boundaries.hpp"

#include "fuzz/cases/order.hpp"
#include "fuzz/functions/proportions.hpp"
#include "fuzz/generators/generator.hpp"
#include "fuzz/generators/mutator.hpp"
#include "fuzz/seams/scenes.hpp"
#include "fuzz/seams/seams.hpp"
#include "values/positions.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr double share_of_time = 0.4;
// Larger cases reach few other comparisons, and take long to trace.
constexpr std::size_t max_start_points = 24;

// In a level only the queries may change.
void vary_in_place(Sampler& sampler, Case& input) {
  const Target& target = sampler.target();
  const Case before = input;
  mutate(sampler, input);
  if (input.points.size() != before.points.size() || input.parts != before.parts) input = before;
  for (std::size_t i = 0; i < input.points.size(); ++i) {
    for (std::size_t axis = 0; axis < input.points.dimension() && !target.can_move(input, i);
         ++axis)
      input.points.at(i, axis) = before.points.at(i, axis);
  }
}

void move_at_random(Sampler& sampler, Case& input, double least_share) {
  Random& random = sampler.random();
  const double distance = PointSpan(input.points).width() * random.scale(least_share, 1);
  const Motion motion = draw_motion(sampler, input);
  input = moved(sampler.target(), input, motion, distance * random.signed_unit());
}

}  // namespace

BoundarySearch::BoundarySearch(LaneContext& context, const Budget& budget)
    : context_(context),
      budget_(budget),
      sampler_(context.target, ~Random(context.sampler.random()).bits()),
      is_over_(!context.target.function.traced || context.target.is_gated_by_depth) {}

bool BoundarySearch::is_due() {
  const std::uint64_t others = context_.tally.cases() - judged_;
  if (is_over_ || others < next_look_ || context_.is_done(budget_)) return false;
  if (!budget_.deadline) return work_ < others;
  const double time = now();
  // The traced build must be set up too, and one search makes a hundred slow calls.
  const double needed = tracer_ ? 0 : 3 * (time - start_) + 2000 * context_.seconds_per_case();
  is_over_ = time + needed > *budget_.deadline;
  if (seconds_ < share_of_time * (time - start_)) return !is_over_;
  next_look_ = others + 16;
  return false;
}

void BoundarySearch::take_turn(const Case* offered) {
  Random& random = sampler_.random();
  while (is_due()) {
    const double began = now();
    if (!tracer_) {
      const Function& function = context_.target.function;
      tracer_.emplace(function, context_.batch,
                      function.setup_seconds > 0.1 ? Isolation::process : context_.isolation);
    }
    ++work_;
    const std::size_t choice = random.below(8);
    if (const Lead* lead = choice < 3 ? sites_.choose_lead(random) : nullptr) {
      harden(*lead);
    } else if (choice == 3 && !deepest_.empty()) {
      deepen(
          std::next(deepest_.begin(), random.between<std::ptrdiff_t>(0, std::ssize(deepest_) - 1))
              ->second.lead);
    } else if (choice == 4 && offered != nullptr && offered->points.size() <= max_start_points) {
      explore(*offered, false);
    } else if (Case start; draw_start(start)) {
      explore(start, true);
    }
    is_over_ = tracer_->is_worn_out();
    seconds_ += now() - began;
  }
}

// Half are of ordinary proportions, and half of those have a point moved clear of its near miss.
bool BoundarySearch::draw_start(Case& out) {
  const Target& target = context_.target;
  Random& random = sampler_.random();
  const bool is_plain = random.one_in(2);
  const auto suits = [&] {
    if (out.points.size() > max_start_points) return false;
    return !is_plain || (target.function.signature->takes(out.points.size()) &&
                         proportions_of(*target.function.signature, out.points)
                             .is_ordinary(width_of(*target.function.signature, out.points)));
  };
  const std::optional<Scene> scene =
      is_plain || random.one_in(2) ? std::optional(Scene::none) : std::nullopt;
  for (int tries = 0; tries < 16; ++tries) {
    if (target.seams ? draw_at_seam(sampler_, random.below(target.seams->size()), out).has_value()
                     : generate(sampler_, out, {}, scene) && suits()) {
      if (is_plain && random.one_in(2)) move_at_random(sampler_, out, 0.25);
      return true;
    }
  }
  return false;
}

void BoundarySearch::explore(const Case& start, bool is_fresh) {
  if (!context_.target.admits(start)) return;
  Calls calls;
  context_.target.operation->ask(context_.target.function, start, calls);
  const std::span<const int> call = calls.indices_of(sampler_.random().below(calls.size()));
  Lead lead{start, {call.begin(), call.end()}};
  const std::optional<Trace> seen = trace_and_observe(start, lead.call, is_fresh);
  const std::optional<Decision> decision =
      seen ? sites_.choose_decision(sampler_.random(), *seen) : std::nullopt;
  if (!decision) return;
  lead.decision = *decision;
  cross(lead, gap_of(*decision, *seen), draw_motion);
}

// A rare branch may be wrong only near an edge, or hold a further condition. So the case is
// mutated, and if that takes it out of the branch, it is brought back with its near miss intact.
void BoundarySearch::harden(Lead lead) {
  for (int i = 0; i < 4; ++i) {
    Case input = lead.input;
    vary_in_place(sampler_, input);
    judge(input, &lead);
  }
  if (!sampler_.random().one_in(4)) vary_in_place(sampler_, lead.input);
  const std::optional<Trace> seen = trace_and_observe(lead.input, lead.call, false);
  if (!seen) return;
  if (const double gap = gap_of(lead.decision, *seen); outcome_of(gap) != lead.outcome) {
    if (!std::isnan(gap)) cross(lead, gap, draw_aligned_motion);
    return;
  }
  lead.decision = sites_.choose_decision(sampler_.random(), *seen).value();
  const double gap = gap_of(lead.decision, *seen);
  judge(lead.input, &lead);
  cross(lead, gap, draw_motion);
}

// Steps off the boundary, or to shorter numbers, and comes back to it.
void BoundarySearch::deepen(Lead lead) {
  const Target& target = context_.target;
  Random& random = sampler_.random();
  const bool shortens = random.one_in(4);
  if (shortens) {
    const int digits = random.between(1, 4);
    for (std::size_t i = 0; double& x : lead.input.points.coordinates()) {
      if (target.can_move(lead.input, i++ / lead.input.points.dimension()))
        x = with_digits(x, digits);
    }
    target.snap(lead.input);
  } else if (random.one_in(3)) {
    vary_in_place(sampler_, lead.input);
  } else {
    move_at_random(sampler_, lead.input, 0x1p-8);
  }
  const std::optional<Trace> seen = trace(lead.input, lead.call);
  const double gap = seen ? gap_of(lead.decision, *seen) : NAN;
  judge(lead.input, &lead);
  if (!std::isnan(gap)) cross(lead, gap, shortens ? draw_single_motion : draw_motion);
}

void BoundarySearch::cross(const Lead& lead, double gap, Motion (*draw)(Sampler&, const Case&)) {
  const Target& target = context_.target;
  const std::optional<Crossing> crossing = find_crossing(
      sampler_, lead.input, gap, [&](const Case& input) { return draw(sampler_, input); },
      [&](const Case& input) {
        const std::optional<Trace> seen = trace(input, lead.call);
        return seen ? std::optional(gap_of(lead.decision, *seen)) : std::nullopt;
      });
  sites_.note_search(lead.decision, crossing.has_value());
  if (!crossing) return;
  judge(crossing->before, &lead);
  judge(crossing->after, &lead);
  trace_and_observe(crossing->after, lead.call, false);
  // Two tests that should agree may part for an ulp or two, and a band may be of any width.
  Random& random = sampler_.random();
  const double ulp = least_step(target, crossing->after, crossing->motion);
  const double far = PointSpan(crossing->after.points).width() / 64;
  for (const double distance :
       {ulp * random.between(1, 3), random.scale(ulp, std::max(ulp, far))}) {
    for (const int side : {-1, 1}) {
      const Case input = moved(target, crossing->after, crossing->motion, side * distance);
      judge(input, &lead);
      if (random.one_in(2)) trace_and_observe(input, lead.call, false);
    }
  }
}

std::optional<Trace> BoundarySearch::trace(const Case& input, const Indices& call) {
  if (tracer_->is_worn_out() || !context_.target.admits(input) ||
      (work_ % 16 == 0 && budget_.is_spent(0)))
    return std::nullopt;
  ++work_;
  const std::optional<Trace> seen = tracer_->trace(input, call);
  if (!seen) judge(input);
  return seen;
}

std::optional<Trace> BoundarySearch::trace_and_observe(const Case& input, const Indices& call,
                                                       bool is_fresh) {
  const std::optional<Trace> seen = trace(input, call);
  if (!seen) return std::nullopt;
  if (const auto outcome = sites_.observe(sampler_.random(), input, call, *seen, is_fresh))
    discovery_ = {input, *outcome};
  return seen;
}

void BoundarySearch::judge(const Case& input, const Lead* lead) {
  if (context_.tally.cases() >= budget_.cases || !context_.target.admits(input)) return;
  ++work_;
  ++judged_;
  context_.judge.run(input, [&](const Evaluation& evaluation) {
    context_.tally.count(evaluation, "boundary");
    for (const Failure& failure : evaluation.verdict().failures) {
      const auto known = deepest_.find(failure.kind);
      const double least = known == deepest_.end() ? 0 : known->second.depth;
      if (lead != nullptr && failure.depth > least &&
          failure.depth > 64 * context_.target.queries.ulp(PointSpan(input.points).reach()) &&
          is_ordinary(evaluation, failure))
        deepest_[failure.kind] = {{input, lead->call, lead->decision}, failure.depth};
    }
  });
}

}  // namespace seamfuzz::fuzz
