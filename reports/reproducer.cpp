#include "reports/reproducer.hpp"

#include <fmt/format.h>

#include <cmath>
#include <iterator>
#include <set>
#include <sstream>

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
  return !run.source && !run.function.signature().builds_collider() &&
         kernels.contains(run.function.kernel);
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
  const Signature& signature = run.function.signature();
  const bool hits = signature.returns == Returns::fraction;
  fields.flag("builtin")
      .flag(run.function.op + ":" + method)
      .flag("floating", is_float(type))
      .flag("narrow", number_type(run, Language::cpp) == Type::f32)
      .flag("fixed", type == Type::q16)
      .flag("fused", kernel == "fma")
      .flag("canonical", kernel == "canonical")
      .flag("doom", kernel == "doom")
      .flag("in_space", signature.has_faces());
  if (is_integer(type)) fields.set("wrapping", kernel == "int32" ? "32" : "64");
  if (run.conditions.epsilon) fields.set("epsilon", literal(type, *run.conditions.epsilon));
  if (needs_formula(signature)) return;
  if (signature.has_faces()) {
    fields.flag(method)
        .flag("ray", signature.is_direction(1))
        .flag("edge_sides", method == "volumes" || method == "plucker")
        .flag("meets", method == "six-edges" || method == "winding")
        .flag("volume", method == "six-edges" || method == "winding" || method == "ray-parity");
    return;
  }
  fields.flag("in_plane")
      .flag("textbook", kernel != "doom" && kernel != "mario64")
      .flag("four_turns", method == "four-turns")
      .flag("parametric", method == "parametric")
      .flag("fraction", hits && (method == "four-turns" || method == "parametric"))
      .flag("ray_casting", method == "ray-casting" || method == "colour-map")
      .flag("crossings", method == "winding" || method == "even-odd")
      .flag("in_box", method.find("-turn") != std::string::npos || method == "winding" ||
                          method == "even-odd" || method == "per-frame");
}

// Each step is two or three operands with + − or × between them, and the last one's sign is the
// answer.
void add_formula(const std::vector<Step>& formula, Language language, Fields& fields) {
  for (const Step& step : formula) {
    std::istringstream stream(step.formula.substr(0, step.formula.find(',')));
    std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
    for (std::string& word : words) {
      if (language == Language::csharp && word.find('.') != std::string::npos)
        word.back() = static_cast<char>(std::toupper(word.back()));
    }
    Fields& item = fields.add("steps").set("name", step.name).set("a", words[0]).set("b", words[2]);
    if (words.size() > 3) item.set("c", words[4]);
    if (words.size() == 3)
      item.set(words[1] == "×" ? "times" : "plus",
               words[1] == "×" ? "*" : (words[1] == "+" ? "+" : "-"));
  }
  if (!formula.empty()) fields.set("last_step", formula.back().name);
}

std::string contract(const Run& run) {
  const Signature& signature = run.function.signature();
  std::string text(signature.contract);
  if (signature.returns == Returns::sign) text += ", as the sign of a number";
  if (signature.returns == Returns::word)
    text += convention(run, "boundary").empty() ? ", as that word" : ", as a bool";
  if (signature.returns == Returns::points) text = "The corners of the hull";
  if (signature.builds_collider())
    text +=
        ". Give each part as a list of points. Many answers are right, so this only tells whether "
        "the wrong one still comes; seamfuzz replay judges a new one";
  if (signature.shoots_in_space())
    text = text.substr(0, text.find(':')) + ": the t of the hit, or none";
  if (signature.returns == Returns::fraction && run.source)
    text += ". If your function gives no t, give 0";
  if (signature.has_region())
    text += ". Here no ring repeats its first point, and a hole winds against its outline";
  text += ".";
  if (!run.conventions.empty()) text += " Conventions: " + properties_text(run.conventions) + ".";
  if (!has_arithmetic(run) && run.function.type == Type::q16)
    text += " A coordinate times 65536 is its 16.16 bits.";
  return text;
}

// The subject's parameters, and its arguments from the points `p`. A triangle is passed as a ring.
void add_parameters(const Signature& signature, Language language, Fields& fields) {
  struct Spelling {
    std::string_view point, list, rest, rings;
  };
  constexpr std::array<Spelling, 4> spellings{
      {{"Point ", "Points ", "Points(p.begin() + {}, p.end())", "std::vector<Points> "},
       {"Point ", "Point[] ", "p.Skip({}).ToArray()", "Point[][] "},
       {"", "", "p.slice({})", ""},
       {"", "", "list(p[{}:])", ""}}};
  const Spelling& spelling = spellings[static_cast<std::size_t>(language)];
  std::vector<std::string> parameters;
  std::vector<std::string> arguments;
  std::vector<std::string_view> names;
  for (const Argument& argument : signature.arguments) {
    if (argument.shape == Shape::region) {
      names.emplace_back("rings");
      parameters.push_back(fmt::format("{}rings", spelling.rings));
      arguments.emplace_back(language == Language::csharp ? "Rings(p)" : "split(p)");
      break;
    }
    if (&argument == &signature.arguments.back() && (signature.has_ring() || signature.varies())) {
      names.emplace_back(signature.has_ring() ? "ring" : "points");
      parameters.push_back(fmt::format("{}{}", spelling.list, names.back()));
      arguments.push_back(fmt::format(fmt::runtime(spelling.rest), arguments.size()));
      break;
    }
    for (const std::string_view name : argument.names) {
      names.push_back(name);
      parameters.push_back(fmt::format("{}{}", spelling.point, name));
      arguments.push_back(fmt::format("p[{}]", arguments.size()));
    }
  }
  fields.set("parameters", joined(parameters, ", "))
      .set("names", joined(names, ", "))
      .set("arguments", joined(arguments, ", "));
}

void add_operation(const Run& run, Fields& fields) {
  const Signature& signature = run.function.signature();
  const double sign = convention(run, signature.sign_key()) == "negative" ? -1 : 1;
  if (signature.returns == Returns::sign || signature.returns == Returns::measure) {
    fields.set("negative", signature.words[0])
        .set("zero", signature.words[1])
        .set("positive", signature.words[2]);
  }
  if (!signature.yes_no_words.empty())
    fields.set("no", signature.yes_no_words[0]).set("yes", signature.yes_no_words[1]);
  fields.flag("returns_" + std::string(name(signature.returns)))
      .flag("returns_parts", signature.builds_collider())
      .flag("has_z", signature.dimension == 3)
      .flag("has_rings", signature.has_region())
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
    return joined(all, separator);
  };
  const auto arguments = [&](const Indices& points) {
    return language == Language::cpp ? "{" + names(points, ", ") + "}" : names(points, ", ");
  };
  const Expectations expected = expectations_of(finding, run);
  if (expected.words.empty() && !expected.bound) {
    throw std::runtime_error(
        finding.kind == Kind::inaccurate
            ? "a reproducer cannot judge where a hit point lies; seamfuzz replay does"
            : "the finding has no calls that show its failure");
  }
  for (const WordExpectation& item : expected.words) {
    fields.add("words")
        .set("label", names(item.points, " "))
        .set("call", arguments(item.points))
        .set("word", item.word)
        .flag("same", item.same);
  }
  const bool has_values = returns_a_value(run.function.signature());
  for (const Call& call : finding.smallest.calls) {
    const std::optional<double> value = has_values ? call.got.value : std::nullopt;
    fields.add("stored")
        .set("label", names(call.points, " "))
        .set("call", arguments(call.points))
        .set("word", value && std::isinf(*value) ? "NaN" : stored_word(finding, call))
        .set("value", value && std::isfinite(*value) ? literal(Type::f64, *value) : "");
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
      .set("measure", joined(terms, counts ? " + " : " - "))
      .set("low", bound(expected.bound->low))
      .set("high", bound(expected.bound->high));
  fields.flag("counts", counts);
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

std::string program(const Finding& finding, const Run& run, const std::vector<Step>& formula,
                    Language language, bool is_gtest) {
  Fields fields;
  fields.flag("gtest", is_gtest)
      .set("id", printable(finding.id()))
      .set("headline", headline(finding))
      .set("test_name", test_name(finding));
  add_arithmetic(run, language, fields);
  if (has_arithmetic(run)) add_formula(formula, language, fields);
  add_operation(run, fields);
  add_parameters(run.function.signature(), language, fields);
  add_checks(finding, run, language, fields);
  const Type type = number_type(run, language);
  const std::vector<Coordinates>& points = finding.smallest.points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    fields.add("points")
        .set("name", point_name(i))
        .set("x", literal(type, points[i][0]))
        .set("y", literal(type, points[i][1]))
        .set("z", points[i].size() == 3 ? literal(type, points[i][2]) : "");
  }
  constexpr std::array extensions{".cpp", ".cs", ".js", ".py"};
  const std::string suffix =
      extensions[static_cast<std::size_t>(language)] + std::string(".mustache");
  fields
      .set("helpers",
           render("ports/helpers" + suffix, fields) + render("ports/space" + suffix, fields))
      .set("method", render("ports/methods" + suffix, fields));
  return render("reproducer" + suffix, fields);
}

}  // namespace

std::string reproducer(const Finding& finding, const Run& run, const std::vector<Step>& formula,
                       Language language) {
  return program(finding, run, formula, language, false);
}

std::string gtest_reproducer(const Finding& finding, const Run& run,
                             const std::vector<Step>& formula) {
  return program(finding, run, formula, Language::cpp, true);
}

}  // namespace seamfuzz::reports
