#include "reports/reproducer.hpp"

#include <fmt/format.h>

#include <set>

#include "reports/expectations.hpp"
#include "reports/explain.hpp"
#include "reports/templates.hpp"
#include "reports/text.hpp"
#include "results/file_names.hpp"

namespace seamfuzz::reports {
namespace {

bool has_arithmetic(const Run& run) {
  static const std::set<std::string_view> kernels{"float",     "double",  "fma",   "epsilon",
                                                  "canonical", "integer", "int32", "fixed-point",
                                                  "doom",      "mario64"};
  return !run.source && kernels.contains(run.function.kernel);
}

// The type that the reproducer's numbers have.
Type number_type(const Run& run, Language language) {
  const FunctionName& function = run.function;
  const bool is_wide =
      has_arithmetic(run) && (function.kernel == "double" || function.kernel == "mario64");
  const bool has_floats = language == Language::cpp || language == Language::csharp;
  return function.type == Type::f32 && (is_wide || !has_floats) ? Type::f64 : function.type;
}

std::string literal(Type type, double x) {
  if (is_integer(type)) return fmt::format("{:.0f}", x);
  return number_literal(type == Type::f32 ? type : Type::f64, x);
}

void add_arithmetic(const Run& run, Language language, Fields& fields) {
  constexpr std::array<std::string_view, 5> in_cpp{"float", "double", "std::int32_t",
                                                   "std::int64_t", "double"};
  constexpr std::array<std::string_view, 5> in_csharp{"Single", "Double", "Int32", "Int64",
                                                      "Double"};
  const std::string& kernel = run.function.kernel;
  const Type type = number_type(run, language);
  if (!has_arithmetic(run) || is_float(type)) {
    fields.set("native",
               (language == Language::cpp ? in_cpp : in_csharp)[static_cast<std::size_t>(type)]);
  }
  if (!has_arithmetic(run)) return;
  const std::string& method = run.function.method;
  const bool hits = run.function.op == "intercept";
  fields.flag("builtin")
      .flag(run.function.op + ":" + method)
      .flag("floating", is_float(type))
      .flag("narrow", number_type(run, Language::cpp) == Type::f32)
      .flag("fixed", type == Type::q16)
      .flag("fused", kernel == "fma")
      .flag("canonical", kernel == "canonical")
      .flag("doom", kernel == "doom")
      .flag("textbook", kernel != "doom" && kernel != "mario64")
      .flag("four_turns", method == "four-turns")
      .flag("parametric", method == "parametric")
      .flag("fraction", hits && (method == "four-turns" || method == "parametric"))
      .flag("ray_casting", method == "ray-casting" || method == "colour-map")
      .flag("in_box", method.ends_with("-turns") || method == "winding" || method == "per-frame");
  if (is_integer(type)) fields.set("wrapping", kernel == "int32" ? "32" : "64");
  if (run.conditions.epsilon) fields.set("epsilon", literal(type, *run.conditions.epsilon));
}

std::string contract(const Run& run) {
  const std::string& op = run.function.op;
  const bool yes_or_no = !convention(run, "boundary").empty();
  std::string text =
      yes_or_no ? "Whether p is inside." : R"(One of "inside", "outside" and "boundary".)";
  if (op == "orient") text = "A number whose sign is the turn.";
  if (op == "segments") {
    text = yes_or_no ? "Whether ab and cd meet."
                     : R"(One of "disjoint", "cross", "touch" and "overlap".)";
  }
  if (op == "intercept")
    text = "The fraction of the way at which the shot meets the wall ab, if it does.";
  if (op == "area") text = "A number whose sign is the winding.";
  if (op == "hull") text = "The corners of the hull.";
  if (!run.conventions.empty()) text += " Conventions: " + properties_text(run.conventions) + ".";
  if (!has_arithmetic(run) && run.function.type == Type::q16)
    text += " A coordinate times 65536 is its 16.16 bits.";
  return text;
}

void add_operation(const Run& run, Fields& fields) {
  const std::string& op = run.function.op;
  const double sign = convention(run, "left") == "negative" ? -1 : 1;
  for (const char* known : {"orient", "segments", "intercept", "area", "hull"})
    fields.flag(known, op == known);
  fields.flag("containment", op.starts_with("point-in-"))
      .set("contract", contract(run))
      .flag("yes_or_no", !convention(run, "boundary").empty())
      .flag("repeats_first", convention(run, "first") == "repeated")
      .flag("clockwise", convention(run, "winding") == "cw")
      .set("scale", fmt::format("{}", convention(run, "value") == "doubled" ? sign / 2 : sign));
}

void add_checks(const Finding& finding, const Run& run, Language language, Fields& fields) {
  const auto names = [](const Indices& points, std::string_view separator) {
    std::vector<std::string> all;
    for (const int index : points) all.push_back(point_name(static_cast<std::size_t>(index)));
    return fmt::format("{}", fmt::join(all, separator));
  };
  const auto arguments = [&](const Indices& points) {
    return language == Language::cpp ? "{" + names(points, ", ") + "}" : names(points, ", ");
  };
  const Expectations expected = expectations_of(finding, run);
  if (expected.words.empty() && !expected.bound) {
    throw std::runtime_error("the finding has no calls that show its failure");
  }
  for (const WordExpectation& item : expected.words) {
    fields.add("words")
        .set("label", names(item.points, " "))
        .set("call", arguments(item.points))
        .set("word", item.word)
        .flag("same", item.same);
  }
  if (!expected.bound) return;
  const bool counts = expected.bound->measure == BoundExpectation::Measure::claims;
  std::string function = counts ? "claims" : "value";
  if (language == Language::csharp) function[0] = static_cast<char>(std::toupper(function[0]));
  std::vector<std::string> terms;
  for (const Indices& points : expected.bound->calls)
    terms.push_back(fmt::format("{}({})", function, arguments(points)));
  const auto bound = [&](double x) { return literal(counts ? Type::i32 : Type::f64, x); };
  fields.add("bounds")
      .set("label", expected.bound->label)
      .set("measure", fmt::format("{}", fmt::join(terms, counts ? " + " : " - ")))
      .set("low", bound(expected.bound->low))
      .set("high", bound(expected.bound->high));
  const std::string& op = run.function.op;
  if (counts)
    fields.set("no", op == "intercept" ? "no hit" : (op == "segments" ? "disjoint" : "outside"));
}

// The id in PascalCase, since GoogleTest forbids underscores.
std::string test_name(const Finding& finding) {
  std::string name = "Finding";
  bool starts_word = true;
  for (const char c : safe_name(finding.id())) {
    if (c != '-') name += starts_word ? static_cast<char>(std::toupper(c)) : c;
    starts_word = c == '-';
  }
  return name;
}

Fields fields_for(const Finding& finding, const Run& run, Language language) {
  Fields fields;
  fields.set("id", printable(finding.id()))
      .set("headline", headline(finding))
      .set("test_name", test_name(finding));
  add_arithmetic(run, language, fields);
  add_operation(run, fields);
  add_checks(finding, run, language, fields);
  const Type type = number_type(run, language);
  const std::vector<Coordinates>& points = finding.smallest.points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    fields.add("points")
        .set("name", point_name(i))
        .set("x", literal(type, points[i][0]))
        .set("y", literal(type, points[i][1]));
  }
  return fields;
}

}  // namespace

std::string reproducer(const Finding& finding, const Run& run, Language language) {
  constexpr std::array files{"reproducer.cpp.mustache", "reproducer.cs.mustache",
                             "reproducer.js.mustache", "reproducer.py.mustache"};
  return render(files[static_cast<std::size_t>(language)], fields_for(finding, run, language));
}

std::string gtest_reproducer(const Finding& finding, const Run& run) {
  return render("reproducer.cpp.mustache", fields_for(finding, run, Language::cpp).flag("gtest"));
}

}  // namespace seamfuzz::reports
