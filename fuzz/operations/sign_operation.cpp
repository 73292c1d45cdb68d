#include "fuzz/operations/sign_operation.hpp"

#include "fuzz/generators/sampler.hpp"
#include "fuzz/judging/answers.hpp"
#include "fuzz/judging/laws.hpp"

namespace seamfuzz::fuzz {

namespace {

// 1 for an even number of swaps, and -1 for an odd one.
int parity(std::span<const int> order) {
  unsigned seen = 0;
  unsigned inversions = 0;  // only the parity of its bits counts
  for (const int index : order) inversions ^= std::exchange(seen, seen | 1U << index) >> index;
  return __builtin_parity(inversions) == 0 ? 1 : -1;
}

bool has_equal_points(PointSpan points) {
  for (std::size_t i = 1; i < points.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (points[i][0] == points[j][0] && std::ranges::equal(points[i], points[j])) return true;
    }
  }
  return false;
}

void draw_shuffled(Sampler& sampler, Case& out, std::size_t on_locus, std::size_t free) {
  out.points.visit([&]<class P>(std::vector<P>& points) {
    const SampledPoints<P>& sampled = sampler.sample<P>(on_locus, free);
    points = sampled.locus;
    points.insert(points.end(), sampled.free.begin(), sampled.free.end());
    sampler.random().shuffle(points);
  });
}

int sign_answered(const Evaluation& evaluation, std::size_t i) {
  return std::clamp(evaluation.answer(i).code, -1, 1) * evaluation.conventions().sign;
}

}  // namespace

void draw_one_test(Sampler& sampler, Case& out) {
  const std::size_t free = sampler.random().one_in(8) ? 1 : 0;
  draw_shuffled(sampler, out, sampler.target().function.signature->least_points() - free, free);
}

void draw_many_tests(Sampler& sampler, Case& out) {
  const std::size_t choice = sampler.random().below(4);
  const std::size_t least = sampler.target().function.signature->least_points() + 1;
  draw_shuffled(sampler, out, least + (choice == 0 ? 1 : 0), choice == 1 ? 1 : 0);
}

bool SignOperation::admits(const Function& function, const Case& input) const {
  const Domain& domain = function.domain;
  const std::size_t size = input.points.size();
  return input.scene == Scene::none && size >= count &&
         size <= count + (domain.whole_walls ? 0 : 2) &&
         !(domain.no_degenerate && has_equal_points(input.points)) &&
         std::ranges::all_of(subsets(size, count), [&](const Indices& test) {
           return is_in_domain(domain, input, test);
         });
}

void SignOperation::ask(const Function& function, const Case& input, Calls& calls) const {
  if (input.points.size() > count) {
    for (const Indices& test : subsets(input.points.size(), count)) calls.add(input, {}, test);
    return;
  }
  // A fractional query is never permuted into a whole-number wall.
  Indices order = subsets(count, count).front();
  do {
    if (is_in_domain(function.domain, input, order)) calls.add(input, {}, order);
  } while (
      std::next_permutation(order.begin(), order.end() - (function.domain.whole_walls ? 1 : 0)));
}

inline std::optional<Failure> SignOperation::fault(Evaluation& evaluation, PointSpan call,
                                                   int exact, int got,
                                                   std::optional<double> known_depth) const {
  if (got == exact || (exact == 0 && evaluation.conventions().ties_take_a_side))
    return std::nullopt;
  if (has_equal_points(call)) return Failure{Kind::degenerate};
  if (!known_depth) known_depth = exact == 0 ? 0 : depth(evaluation, call);
  return Failure{kind_of_mismatch(exact == 0, got == 0), *known_depth};
}

// As judge_orders would, but by the set of answers, with one depth for them all. A fifth of the
// cases of a floating-point kernel come here.
void SignOperation::judge_one(Evaluation& evaluation, int exact, bool alternate) const {
  // The first call to give each answer: negative, zero and positive.
  std::array<std::size_t, 3> first_with{SIZE_MAX, SIZE_MAX, SIZE_MAX};
  for (std::size_t i = evaluation.size(); i-- > 0;) {
    const std::ptrdiff_t flip = alternate ? (i % 2 == 0 ? 1 : -1) : parity(evaluation.indices(i));
    first_with[static_cast<std::size_t>(1 + flip * sign_answered(evaluation, i))] = i;
  }
  std::optional<double> known_depth;
  std::size_t differing = SIZE_MAX;
  // Of two failures of one kind the first is kept. If that is the given order, a stored case
  // replays as itself. Alternating orders start from the negative answer, as the results of orient
  // always have.
  const auto start = alternate ? 0 : static_cast<std::size_t>(sign_answered(evaluation, 0)) + 1;
  for (std::size_t step = 0; step < first_with.size(); ++step) {
    const std::size_t k = (start + step) % first_with.size();
    const std::size_t call = first_with[k];
    differing = std::min(differing, call == 0 ? SIZE_MAX : call);
    if (call == SIZE_MAX) continue;
    if (std::optional<Failure> failure = fault(evaluation, evaluation.input().points, exact,
                                               static_cast<int>(k) - 1, known_depth)) {
      failure->call = call;
      known_depth = failure->depth;
      evaluation.fail(*failure);
    }
  }
  if (known_depth && differing != SIZE_MAX)
    evaluation.fail({.kind = Kind::permutation, .depth = *known_depth, .pair = {{0, differing}}});
}

void SignOperation::judge(Evaluation& evaluation) const {
  if (fail_non_finite(evaluation)) return;
  if (evaluation.input().points.size() == count)
    return judge_one(evaluation, sign(evaluation.input().points));
  // Kept between cases, which spares the sweep two allocations for each.
  static std::vector<int> got;
  static std::vector<int> right;
  got.resize(evaluation.size());
  right.resize(evaluation.size());
  const std::optional<double> deepest = judge_each_call(evaluation, [&](std::size_t i) {
    const int exact = sign(evaluation.points(i));
    got[i] = sign_answered(evaluation, i);
    const std::optional<Failure> failure = fault(evaluation, evaluation.points(i), exact, got[i]);
    right[i] = failure ? exact : got[i];
    return failure;
  });
  if (!deepest) return;
  if (const std::optional<Kind> kind = contradiction(evaluation.input(), got, right))
    evaluation.fail({*kind, *deepest});
}

// What also happens with every wrong answer put right is the fault of a convention.
std::optional<Kind> SignOperation::contradiction(const Case& input, std::span<const int> got,
                                                 std::span<const int> right) const {
  const std::size_t size = input.points.size();
  if (can_be_real(size, count, got) || !can_be_real(size, count, right)) return std::nullopt;
  return Kind::transitivity;
}

Reply SignOperation::reply(int sign) const { return word_for(signature.words, sign + 1); }

Reply SignOperation::read(const Evaluation& evaluation, std::size_t i) const {
  if (std::isnan(evaluation.answer(i).value)) return {.value = evaluation.answer(i).value};
  return reply(sign_answered(evaluation, i));
}

}  // namespace seamfuzz::fuzz
