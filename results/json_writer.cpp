#include "results/json.hpp"
#include "results/json_values.hpp"

namespace seamfuzz {
namespace {

void put_function(Json& json, const FunctionName& function) {
  json["kernel"] = function.kernel;
  json["type"] = name(function.type);
  json["op"] = function.op;
  json["method"] = text_or_null(function.method);
}

Json call_json(const Call& call) {
  Json json{{"points", call.points}};
  put_reply(json, "got", call.got);
  put_reply(json, "exact", call.exact);
  return json;
}

Json example_json(const Example& example) {
  Json json{{"points", points_json(example.points)}};
  if (!example.parts.empty()) json["parts"] = example.parts;
  Json calls = Json::array();
  for (const Call& call : example.calls) calls.push_back(call_json(call));
  for (const char* key : {"got", "exact"}) {
    Json answers = Json::array();
    for (const Json& call : calls) answers.push_back(call[key]);
    json[key] = answers.size() == 1 ? answers[0] : answers;
  }
  json["depth"] = number_json(example.depth);
  json["logic"] = example.logic;
  json["calls"] = calls;
  return json;
}

void put_finding(Json& json, const Finding& finding) {
  json["id"] = finding.id();
  put_function(json, finding.function);
  json["class"] = name(class_of(finding.kind));
  json["kind"] = name(finding.kind);
  json["scene"] = text_or_null(finding.scene);
  json["count"] = finding.count;
  json["depth"] = number_json(finding.depth());
  json["smallest"] = example_json(finding.smallest);
  json["deepest"] = example_json(finding.deepest);
}

Json run_json(const Run& run) {
  Json json;
  put_function(json, run.function);
  json["source"] = nullptr;
  if (const std::optional<Source>& source = run.source) {
    json["source"] = {{"file", text_or_null(source->file)},
                      {"command", text_or_null(source->command)},
                      {"compiler", text_or_null(source->compiler)},
                      {"compiler_version", text_or_null(source->compiler_version)},
                      {"cxxflags", source->cxxflags},
                      {"ldflags", source->ldflags},
                      {"derived", source->derived}};
  }
  const Conditions& conditions = run.conditions;
  json["range"] = {number_json(conditions.range.low), number_json(conditions.range.high)};
  json["full_range"] = conditions.range.full;
  json["max_edge"] = number_or_null(conditions.max_edge);
  json["epsilon"] = number_or_null(conditions.epsilon);
  json["flawed"] = text_or_null(run.flawed);
  json["cases"] = run.cases;
  json["libfuzzer_cases"] = run.libfuzzer_cases;
  json["skipped"] = run.skipped;
  json["conventions"] = run.conventions;
  json["domain"] = run.domain;
  json["families"] = run.families;
  json["scenes"] = run.scenes;
  json["notes"] = run.notes;
  json["seconds"] = run.seconds;
  return json;
}

Json settings_json(const Settings& settings) {
  Json classes = Json::array();
  for (const Class c : settings.gate.fail_on) classes.push_back(name(c));
  return {{"seed", settings.seed},
          {"cases", settings.cases ? Json(*settings.cases) : Json()},
          {"time", number_or_null(settings.seconds)},
          {"fail_on", classes},
          {"tolerance", number_or_null(settings.gate.tolerance)}};
}

}  // namespace

std::string results_to_json(const Results& results) {
  Json json{{"format", results_format},
            {"settings", settings_json(results.settings)},
            {"runs", Json::array()},
            {"findings", Json::array()}};
  for (const Run& run : results.runs) json["runs"].push_back(run_json(run));
  for (const Finding& finding : results.findings) {
    put_finding(json["findings"].emplace_back(), finding);
  }
  return json_text(json);
}

std::string finding_to_json(const Finding& finding, const Run& run) {
  Json json{{"format", results_format}};
  put_finding(json, finding);
  json["run"] = run_json(run);
  return json_text(json);
}

std::string check_to_json(const Check& check) {
  Json json{{"op", check.op},
            {"type", name(check.type)},
            {"points", points_json(check.points)},
            {"remarks", check.remarks}};
  put_reply(json, "exact", check.exact);
  put_reply(json, "as_typed", check.as_typed);
  json["depth"] = number_json(check.depth);
  json["kernels"] = Json::array();
  json["not_asked"] = Json::array();
  for (const KernelAnswer& kernel : check.kernels) {
    Json item{{"kernel", kernel.function.kernel}, {"method", text_or_null(kernel.function.method)}};
    if (kernel.in_domain) {
      put_reply(item, "answer", kernel.answer);
      item["right"] = kernel.right ? Json(*kernel.right) : Json();
      item["order_dependent"] = kernel.order_dependent;
      item["conventions"] = kernel.conventions;
      if (kernel.epsilon) item["epsilon"] = number_json(*kernel.epsilon);
    } else {
      item["domain"] = kernel.domain;
    }
    json[kernel.in_domain ? "kernels" : "not_asked"].push_back(item);
  }
  return json_text(json);
}

}  // namespace seamfuzz
