#include "reports/expectations.hpp"

#include "reports/text.hpp"

namespace seamfuzz::reports {
namespace {

using Measure = BoundExpectation::Measure;

// Empty where the conventions leave the function free.
std::optional<std::string> right_word(const Call& call, const Run& run) {
  const std::string exact = word_of(call.exact);
  const Signature& signature = run.function.signature();
  if (signature.returns == Returns::sign && exact == signature.words[1] &&
      convention(run, "ties") == "either-side")
    return std::nullopt;
  const std::string boundary = convention(run, "boundary");
  const auto code = std::ranges::find(signature.words, exact) - signature.words.begin();
  if (boundary.empty() || signature.returns != Returns::word || code == std::ssize(signature.words))
    return exact;
  // The first two words are a plain no and yes. The others are on the boundary.
  if (code == 1 || (code > 1 && boundary == "closed"))
    return std::string(signature.yes_no_words[1]);
  if (code > 1 && (boundary == "half-open" || exact == "overlap")) return std::nullopt;
  return std::string(signature.yes_no_words[0]);
}

// The error grows evenly with the depth, so this is the error at the greatest depth allowed.
std::optional<BoundExpectation> accuracy(const Finding& finding) {
  const Example& example = finding.smallest;
  const Call& call = example.calls.front();
  if (!call.got.value || !call.exact.value) return std::nullopt;
  const bool is_area = finding.function.signature().returns == Returns::measure;
  const double allowed = (is_area ? 128 : 64) * ulp(finding.function.type, example.reach());
  const double exact = *call.exact.value;
  const double error =
      std::abs(*call.got.value / 2 - exact / 2) * 2 * std::min(0.5, allowed / example.depth);
  const double most = facts(Type::f64).highest;
  if (!std::isfinite(exact) || std::isnan(error)) return std::nullopt;
  return {{Measure::value,
           {call.points},
           is_area ? "the area" : "t",
           std::max(exact - error, -most),
           std::min(exact + error, most)}};
}

std::optional<BoundExpectation> bound_of(const Finding& finding) {
  std::vector<Indices> calls;
  for (const Call& call : finding.smallest.calls) calls.push_back(call.points);
  const auto all = static_cast<double>(calls.size());
  const bool has_values = returns_a_value(finding.function.signature());
  switch (finding.kind) {
    case Kind::gap: return {{Measure::claims, calls, "faces that claim the point", 1, all}};
    case Kind::ray_leak:
      return {{Measure::claims, calls,
               finding.function.signature().has_faces() ? "faces that stop the shot"
                                                        : "walls that stop the shot",
               1, all}};
    case Kind::tunnel: return {{Measure::claims, calls, "frames that hit the wall", 1, all}};
    case Kind::overlap:
      if (finding.smallest.depth > 0) return std::nullopt;
      return {{Measure::claims, calls, "faces that claim the point", 1, 1}};
    case Kind::hit_order:
      if (calls.size() != 2 || !has_values) return std::nullopt;
      return {{Measure::difference, calls, "t of the further wall less t of the nearer", 0, 2}};
    case Kind::inaccurate: return has_values ? accuracy(finding) : std::nullopt;
    default: return std::nullopt;
  }
}

}  // namespace

std::string word_of(const Reply& reply) {
  if (reply.indices) return reply_text(reply);
  if (reply.value && std::isnan(*reply.value)) return "NaN";
  if (reply.word.empty()) return reply.value ? "hit" : "no hit";
  return std::ranges::all_of(reply.word, [](char c) { return c >= 'a' && c <= 'z'; }) ? reply.word
                                                                                      : "no answer";
}

std::string stored_word(const Finding& finding, const Call& call) {
  if (!finding.function.signature().builds_collider() || class_of(finding.kind) == Class::crash)
    return word_of(call.got);
  std::string text;
  for (Indices part : call.got.parts) {
    for (int& index : part) index = index < std::ssize(call.points) ? index : -1;
    text += "[" + joined(part, " ") + "]";
  }
  return text.empty() ? "nothing" : text;
}

std::string convention(const Run& run, const std::string& key) {
  const auto found = run.conventions.find(key);
  return found == run.conventions.end() ? "" : found->second;
}

Expectations expectations_of(const Finding& finding, const Run& run) {
  if (finding.smallest.calls.empty()) return {};
  Expectations result{{}, bound_of(finding)};
  // Nothing but its t can be checked of a hit.
  if (result.bound ||
      (finding.kind == Kind::inaccurate && !finding.smallest.calls[0].got.point.empty()))
    return result;
  const Signature& signature = run.function.signature();
  // These have no word for a touch.
  const bool is_open = convention(run, "boundary") == "open" && finding.smallest.depth == 0 &&
                       (signature.returns == Returns::fraction || signature.words.size() == 2);
  for (const Call& call : finding.smallest.calls) {
    const std::optional<std::string> right = right_word(call, run);
    // Such a hull may be right in more than one way.
    const bool is_free = call.got.indices && (convention(run, "collinear") == "kept" ||
                                              call.exact.indices.value_or(Indices{}).size() < 3);
    if (signature.builds_collider()) {
      result.words.push_back({call.points, stored_word(finding, call), false});
    } else if (finding.kind == Kind::non_finite && !call.got.indices) {
      result.words.push_back({call.points, "NaN", false});
    } else if (is_free) {
      if (call.got != call.exact) result.words.push_back({call.points, word_of(call.got), false});
    } else if (finding.kind == Kind::crash || finding.kind == Kind::hang) {
      result.words.push_back({call.points, "no answer", false});
    } else if (signature.shoots_in_space()) {
      // The first call is wrong under the conventions, and any other should get the same answer.
      if (finding.kind != Kind::inaccurate)
        result.words.push_back({call.points, word_of(finding.smallest.calls[0].got), false});
    } else if (is_open) {
      result.words.push_back({call.points, std::string(signature.yes_no_words[0]), true});
    } else if (right) {
      result.words.push_back({call.points, *right, true});
    }
  }
  return result;
}

}  // namespace seamfuzz::reports
