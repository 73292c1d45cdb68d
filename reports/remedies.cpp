#include "reports/remedies.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/templates.hpp"
#include "reports/text.hpp"
#include "results/gate.hpp"

namespace seamfuzz::reports {
namespace {

bool is_in_cpp(const Run& run) {
  return !run.source || !run.source->compiler.empty() || run.source->file.ends_with(".so");
}

// The extension of its template. Empty for a program that speaks the protocol.
std::string language_of(const Run& run) {
  if (is_in_cpp(run)) return "cpp";
  const std::string& file = run.source->file;
  if (file.ends_with(".py")) return "py";
  if (file.ends_with(".cs")) return "cs";
  return file.ends_with("js") ? "js" : "";
}

std::string exact_code(const Run& run) {
  using Names = std::array<std::string_view, type_facts.size()>;
  constexpr Names cpp_types{"float", "double", "std::int32_t", "std::int64_t", "seamfuzz::Q16"};
  constexpr Names cs_types{"float", "double", "int", "long", "double"};
  const std::string language = language_of(run);
  const std::string_view type =
      (language == "cs" ? cs_types : cpp_types)[static_cast<std::size_t>(run.function.type)];
  const auto holds = [&](const std::string& key, std::string_view value) {
    return run.conventions.contains(key) && run.conventions.at(key) == value;
  };
  const Signature* signature = find_signature(run.function.op);
  if (language.empty() || signature == nullptr ||
      (signature->builds_collider() && language != "cpp"))
    return "";
  Fields fields;
  // The sides from which it is not hit: as ray_cast3d takes them, and as a test of normal . step.
  std::string sides;
  std::string unseen;
  for (const auto& [key, value, member, test] :
       {std::tuple("culling", "front", "front", "<"), std::tuple("culling", "back", "back", ">"),
        std::tuple("coplanar", "miss", "edge_on", "=")}) {
    sides += fmt::format("{}/*{}=*/{}", sides.empty() ? "" : ", ", member, !holds(key, value));
    if (holds(key, value)) unseen += test;
  }
  if (!unseen.empty())
    fields.set("sides", ",\n                  {" + sides + "}")
        .set("unseen", unseen == "=" ? "==" : unseen);
  fields.flag(run.function.op)
      .set("type", type)
      .set("kernel", fmt::format("seamfuzz::Adaptive<{}>{{}}", type))
      .set("limit", run.domain.contains("max-faces")
                        ? fmt::format(", {}", std::atoll(run.domain.at("max-faces").c_str()))
                        : "")
      .flag("non_zero", holds("fill", "non-zero"))
      .flag("halved", holds("value", "area"))
      .flag("has_z", signature->dimension == 3)
      .flag(signature->degree() == 2 ? "uses_cross" : "uses_determinant")
      .flag("uses_first_hit", signature->has_faces())
      .flag("uses_touch", signature->dimension == 2 && signature->lead() > 0)
      .flag("uses_meet", signature->has_two_segments());
  return render("cures/cure." + language + ".mustache", fields);
}

std::string watertight_offer(const Diagnosis& diagnosis) {
  const auto is_sealed = [](const std::string& id) {
    return id.find("/ray-leak@") != std::string::npos && !id.ends_with("@t-vertex");
  };
  if (!diagnosis.function.signature().shoots_in_space() ||
      diagnosis.function.method == "watertight" ||
      std::ranges::none_of(diagnosis.findings, is_sealed))
    return "";
  return " The watertight test, if it is not fused, stops the leaks at shared edges and vertices.";
}

// For a language that lacks the adaptive kernel.
std::string exact_sign_offer(const Run& run) {
  const std::map<std::string, std::string> flags{{"cs", "csharp"}, {"js", "js"}, {"py", "python"}};
  const Signature* signature = find_signature(run.function.op);
  const auto flag = flags.find(language_of(run));
  if (flag == flags.end() || signature == nullptr || !is_float(run.function.type)) return "";
  const std::string_view usual = signature->dimension == 2 ? "cross" : "orient3d";
  return fmt::format(
      " For an exact sign that is fast too, run `seamfuzz epsilon --formula {} --type {} --remedy "
      "exact --lang {}`, or give your own formula.",
      signature->returns == Returns::sign && !signature->is_turn() ? signature->name : usual,
      name(run.function.type), flag->second);
}

std::string exact_arithmetic(const Run& run) {
  if (is_in_cpp(run)) return "Only exact signs cure it; more precision just narrows the band.";
  if (language_of(run) == "py")
    return "Convert each coordinate with fractions.Fraction before any arithmetic, which is then "
           "exact.";
  if (run.source->file.ends_with(".java"))
    return "Convert each coordinate with new BigDecimal(x) before any arithmetic, whose sums and "
           "products are then exact.";
  return "Scale the coordinates by a power of two until they are whole, and compute with integers "
         "of any size.";
}

// Only if it would pass the gate, and is small enough to mean something.
std::string tolerance_offer(const Results& results, const Diagnosis& diagnosis) {
  double depth = 0;
  for (const Finding& finding : results.findings) {
    if (finding.function != diagnosis.function || !diagnosis.findings.contains(finding.id()))
      continue;
    if (!is_excused({.tolerance = 0x1p-10 * finding.deepest.reach()}, finding)) return "";
    depth = std::max(depth, finding.depth());
  }
  if (depth == 0 || !fails(results, diagnosis)) return "";
  return fmt::format("If errors this small do no harm, accept them with --tolerance {}. ",
                     depth_text(depth));
}

bool crashes_nearly_always(const Results& results, const Run& run) {
  return std::ranges::any_of(results.findings, [&](const Finding& finding) {
    return finding.function == run.function && finding.kind == Kind::crash &&
           10 * finding.count >= 9 * (run.cases - run.skipped);
  });
}

std::string advice_for(const Results& results, const Run& run, const Diagnosis& diagnosis) {
  std::string handle =
      "Handle these points. If such input cannot occur, declare the function's domain.";
  if (diagnosis.cause < Cause::state && !diagnosis.is_reproduced())
    return "Look for a data race, an uninitialised read, or something that is kept between calls. "
           "A sanitizer finds most of those.";
  switch (diagnosis.cause) {
    case Cause::crash:
      if (crashes_nearly_always(results, run)) {
        return "It fails on nearly every case, so the adapter is probably wrong. Check the "
               "function's arguments and what it returns.";
      }
      return handle;
    case Cause::hang: return handle + " If the call is only slow, raise --hang-limit.";
    case Cause::state:
      return "Remove what it keeps from one call to the next, such as a cache or a static "
             "variable.";
    case Cause::logic:
      if (diagnosis.threshold)
        return "Give each input to exactly one branch, ties included, and decide that by one test. "
               "A ray that meets a corner must count one of the corner's edges.";
      return "More precision will not help. Step through this case, and handle it.";
    case Cause::overflow:
      return "Convert the coordinates to a type with more room before the first subtraction.";
    case Cause::underflow:
      return "Convert the coordinates to a type that holds smaller numbers before the first "
             "subtraction.";
    case Cause::absolute_tolerance:
      return "Remove the tolerance, and compare with 0 itself. No constant suits every size of "
             "shape.";
    case Cause::relative_tolerance:
      if (run.function.signature().builds_collider())
        return tolerance_offer(results, diagnosis) +
               "It snaps, merges or simplifies to a share of the shape's size. Make that finer or, "
               "if it "
               "is meant, declare how approximate the function is.";
      return "Remove the tolerance, and compare with the exact limit, such as 0 or 1.";
    case Cause::narrowing:
      return "Find where a coordinate or a result is converted to a float, and keep it in the "
             "declared type.";
    case Cause::cancellation:
      return "Subtract one of the points from all the others before multiplying.";
    case Cause::unexplained: return "Step through this case. A longer campaign may find the cause.";
    case Cause::rounding:
      return tolerance_offer(results, diagnosis) + exact_arithmetic(run) + exact_sign_offer(run) +
             watertight_offer(diagnosis);
  }
  return "";
}

}  // namespace

Remedy remedy_for(const Results& results, const Diagnosis& diagnosis) {
  const Run& run = *results.run_of(diagnosis.function);
  Remedy remedy{advice_for(results, run, diagnosis)};
  if (!run.flawed.empty())
    remedy.advice.insert(0, "This method is flawed by design: " + printable(run.flawed) + ". ");
  if (diagnosis.cause >= Cause::logic) remedy.code = exact_code(run);
  return remedy;
}

}  // namespace seamfuzz::reports
