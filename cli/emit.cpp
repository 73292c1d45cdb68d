#include <fmt/format.h>

#include "app/kernel_choice.hpp"
#include "app/option_values.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "fuzz/illustration/illustrate.hpp"
#include "reports/figures.hpp"
#include "reports/reproducer.hpp"

namespace seamfuzz::cli {

namespace {

// Code that is written for other points than its operation takes would prove nothing.
void require_fit(const Finding& finding) {
  const Signature& signature = choose_operation(finding.function.op);
  const auto is_point = [&](const Coordinates& point) {
    return point.size() == signature.dimension;
  };
  if (!std::ranges::all_of(finding.smallest.points, is_point)) {
    throw std::runtime_error(
        fmt::format("each point of {} needs {} coordinates", signature.name, signature.dimension));
  }
  for (const Call& call : finding.smallest.calls) {
    if (!signature.takes(call.points.size()))
      throw std::runtime_error(
          fmt::format("{} does not take {} points", signature.name, call.points.size()));
  }
}

}  // namespace

ExitCode emit(const ReplayOptions& options, const KernelOptions& kernels,
              const std::filesystem::path& file, const Results& stored) {
  if (stored.findings.size() != 1) {
    throw std::runtime_error(fmt::format(
        "--emit takes one finding, and {} has {}; name a file in findings/, or add --finding ID",
        file.string(), stored.findings.size()));
  }
  const Finding& finding = stored.findings.front();
  const Run& run = *stored.run_of(finding);
  const std::string& format = *options.emit;
  require_known("reproducer", format,
                {"gtest", "cpp", "python", "js", "csharp", "wkt", "obj", "svg"});
  require_fit(finding);
  const bool is_drawing = format == "wkt" || format == "obj" || format == "svg";
  if (run.diff && !is_drawing)
    throw std::runtime_error(
        "a difference needs both its sides, so it has no reproducer; replay it, or emit svg, wkt "
        "or obj");
  // A method that this version does not have has no arithmetic to write out.
  const std::optional<fuzz::Target> builtin =
      run.source || run.diff ? std::nullopt : std::optional(builtin_target(run));
  const std::vector<Step> formula = builtin && reports::needs_formula(run.function.signature())
                                        ? fuzz::formula_of(*builtin)
                                        : std::vector<Step>();
  std::string text;
  if (format == "wkt") {
    text = reports::finding_wkt(finding);
  } else if (format == "obj") {
    text = reports::finding_obj(finding);
  } else if (format == "svg") {
    text = reports::finding_svg(finding);
  } else if (format == "gtest") {
    text = reports::gtest_reproducer(finding, run, formula);
  } else {
    text = reports::reproducer(finding, run, formula, parse_language(format));
  }
  deliver(text, options.output, Inputs().add(file).add(stored).add(kernels));
  return passed;
}

}  // namespace seamfuzz::cli
