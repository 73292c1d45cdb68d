#include "fuzz/operations/collider_operation.hpp"

#include <map>

#include "oracle/hull3d.hpp"

namespace seamfuzz::fuzz {
namespace {

bool has_finite_points(const Parts& parts) {
  return std::ranges::all_of(parts.points.coordinates(), [](double x) { return std::isfinite(x); });
}

// Points that were not given are numbered after those that were.
void add_parts_to(Reply& reply, PointSpan call, const Parts& parts, bool are_solids) {
  std::map<Point3d, int> numbers;
  for (std::size_t i = 0; i < call.size(); ++i) numbers.emplace(call.in_space(i), i);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    Indices& part = reply.parts.emplace_back();
    for (std::size_t k = 0; k < parts[i].size(); ++k) {
      const auto [entry, is_new] =
          numbers.emplace(parts[i].in_space(k), call.size() + reply.made.size());
      if (is_new) reply.made.emplace_back(parts[i][k].begin(), parts[i][k].end());
      part.push_back(entry->second);
    }
    if (!are_solids || part.empty()) continue;
    const oracle::Hull3d hull(parts[i].xyz());
    Indices& faces = reply.solids.emplace_back();
    for (const Point3d p : corners_in(hull.faces())) faces.push_back(numbers.at(p));
  }
}

}  // namespace

double allowed_for_construction(Type type, PointSpan call) {
  return (is_integer(type) ? 2 : 64) * ulp(type, call.reach());
}

void ColliderOperation::ask(const Function& function, const Case& input, Calls& calls) const {
  const int size = static_cast<int>(input.points.size());
  for (int i = 0; i < size; ++i) calls.push(input, i);
  calls.end_call();
  if (function.domain.order || signature.is_slow() || size > 128) return;
  for (int i = size; i-- > 0;) calls.push(input, i);
  calls.end_call();
}

void ColliderOperation::judge(Evaluation& evaluation) const {
  for (std::size_t i = 0; i < evaluation.size(); ++i) {
    const Parts& parts = evaluation.parts(i);
    if (static_cast<std::size_t>(evaluation.answer(i).code) != parts.size()) {
      evaluation.note("answer-too-large");
      return evaluation.skip();
    }
    if (!has_finite_points(parts)) {
      evaluation.fail({.kind = Kind::non_finite, .call = i});
      continue;
    }
    const PointSpan call = evaluation.points(i);
    const Assessment found = assess(evaluation.function(), call, parts);
    for (const Flaw& flaw : found.flaws) evaluation.fail({flaw.kind, flaw.depth, i});
    if (found.loss) evaluation.measure_loss(*found.loss / call.width());
    if (i == 0 && !found.note.empty()) evaluation.note(found.note);
  }
}

Reply ColliderOperation::read(const Evaluation& evaluation, std::size_t i) const {
  const Parts& parts = evaluation.parts(i);
  if (!has_finite_points(parts)) return {.value = NAN};
  Reply reply{std::to_string(parts.size()) +
              (signature.returns == Returns::faces ? " face" : " piece") +
              (parts.size() == 1 ? "" : "s")};
  const PointSpan call = evaluation.points(i);
  add_parts_to(reply, call, parts, signature.has_mesh());
  for (const Flaw& flaw : assess(evaluation.function(), call, parts).flaws) {
    std::vector<double> at;
    if (flaw.at) at = {flaw.at->x, flaw.at->y, flaw.at->z};
    if (flaw.at) at.resize(call.dimension());
    reply.flaws.push_back({flaw.kind, std::string(flaw.what), at});
  }
  return reply;
}

}  // namespace seamfuzz::fuzz
