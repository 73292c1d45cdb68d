// The parts of results that only a diff has.
#include "results/json.hpp"
#include "results/json_values.hpp"

namespace seamfuzz {
namespace {

// With `bits`, the number or the point that a word comes with.
Json plain_answer(const Reply& reply, bool bits) {
  if (bits && !reply.point.empty()) return points_json({reply.point})[0];
  Json json;
  put_reply(json, "answer", bits && reply.value ? Reply{.value = reply.value} : reply);
  return json["answer"];
}

Json difference_json(const Results& results, const Run& run) {
  const Finding* shown = nullptr;
  std::uint64_t count = 0;
  std::uint64_t verdicts = 0;
  for (const Finding& finding : results.findings) {
    if (finding.function != run.function || finding.smallest.calls.empty()) continue;
    count += finding.count;
    if (finding.kind == Kind::different_answer) verdicts = finding.count;
    if (shown == nullptr || finding.kind == Kind::different_answer) shown = &finding;
  }
  if (shown == nullptr) return nullptr;
  const Call& call = shown->smallest.calls.front();
  const bool bits = shown->kind == Kind::different_bits;
  const auto answer = [&](const SideAnswer& side) { return plain_answer(side.reply, bits); };
  const auto right = [](const SideAnswer& side) { return side.right ? Json(*side.right) : Json(); };
  return {{"kernel", run.function.kernel},
          {"type", name(run.function.type)},
          {"op", run.function.op},
          {"method", text_or_null(run.function.method)},
          {"count", count},
          {"verdicts", verdicts},
          {"cases", run.cases - run.skipped},
          {"smallest",
           {{"points", points_json(shown->smallest.points)},
            {"answers", array_of(call.sides, answer)},
            {"exact", plain_answer(call.exact, bits)},
            {"right", array_of(call.sides, right)}}}};
}

}  // namespace

void put_diff(Json& json, const Results& results) {
  json["sides"] = results.diff()->sides;
  json["differences"] = Json::array();
  std::uint64_t cases = 0;
  for (const Run& run : results.runs) {
    cases += run.cases - run.skipped;
    if (Json item = difference_json(results, run); !item.is_null())
      json["differences"].push_back(item);
  }
  const DiffNotes& notes = results.diff_notes;
  json["cases"] = cases;
  json["remarks"] = notes.remarks;
  json["deciding_flags"] = array_of(notes.deciding, [](const DecidingFlags& item) {
    return Json{{"side", item.side}, {"other", item.other}, {"flags", item.flags}};
  });
  json["cure"] =
      notes.cure.empty() ? Json() : Json{{"flags", notes.cure}, {"cases", notes.cure_cases}};
  json["failed_cures"] = notes.failed_cures;
}

std::string diff_to_json(const Results& results) {
  Json json{{"seed", results.settings.seed}, {"cut_short", results.cut_short}};
  put_diff(json, results);
  return json_text(json);
}

}  // namespace seamfuzz
