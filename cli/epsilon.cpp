#include <algorithm>

#include "analysis/formula/advice.hpp"
#include "app/files.hpp"
#include "app/option_values.hpp"
#include "cli/epsilon_options.hpp"
#include "cli/terminal.hpp"
#include "reports/command_text.hpp"
#include "reports/formats.hpp"
#include "reports/reproducer.hpp"
#include "results/json.hpp"

namespace seamfuzz::cli {
namespace {

// The flags that ask about one range of floats.
void refuse_single_range_flags(const EpsilonOptions& options, const std::string& cause) {
  refuse_if(options.check.has_value(), "--check", cause);
  refuse_if(options.html.has_value(), "--html", cause);
  refuse_if(options.remedy.has_value(), "--remedy", cause);
  refuse_if(options.feature_size.has_value(), "--feature-size", cause);
}

// The decades from 1e-3 to 1e9, and the range that was given.
std::vector<FloatAdvice> advise_decades(const std::optional<Formula>& formula, Type type,
                                        std::optional<double> max_edge,
                                        const std::optional<Conditions>& given) {
  std::vector<Conditions> ranges;
  for (const double reach : {1e-3, 1e-2, 1e-1, 1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9})
    ranges.push_back({{-reach, reach}, max_edge});
  if (given && std::ranges::count(ranges, *given) == 0) ranges.push_back(*given);
  std::vector<FloatAdvice> rows;
  for (const Conditions& conditions : ranges) {
    try {
      rows.push_back(formula ? analysis::advise_formula(*formula, type, conditions, {}, 0.125)
                             : analysis::advise_floats(type, conditions));
    } catch (const analysis::UnmetAssumption&) {
      if (rows.empty() && &conditions == &ranges.back()) throw;
      complain("note: no input for " + reports::setting_text(type, conditions) +
               " was found to meet --assume");
    }
  }
  return rows;
}

template <class Advice>
ExitCode show(const Advice& advice, const EpsilonOptions& options) {
  print(options.json ? advice_to_json(advice) : reports::advice_text(advice, output_style()));
  return passed;
}

void write_plot(const FloatAdvice& advice, const std::string& code, const EpsilonOptions& options) {
  refuse_if(!advice.portable_epsilon(), "--html",
            "has nothing to plot: " +
                (advice.formula ? advice.fused.reason
                                : "no epsilon is safe here, since a product can overflow"));
  Inputs inputs;
  inputs.add(options.level.file.value_or(""));
  if (options.formula && options.formula->starts_with('@')) inputs.add(options.formula->substr(1));
  inputs.require_spared(*options.html);
  write_file(*options.html, reports::advice_html(advice, analysis::measure_trade_offs(advice),
                                                 reports::advice_text(advice, code, {})));
}

}  // namespace

ExitCode epsilon(const EpsilonOptions& options) {
  refuse_if(options.strict && !options.check, "--strict", "needs --check");
  if (!options.kernels.names.empty() || options.kernels.exec) return measure_kernel(options);
  refuse_if(options.operation || options.only || options.time, "--op, --only or --time",
            "needs --kernel");
  refuse_if(!options.type, "--type", "is required");
  const Type type = parse_type(*options.type);
  const reports::Language language = parse_language(options.language);
  const std::optional<Formula> formula = formula_from(options, type);
  const std::optional<double> max_edge = max_edge_from(options);
  std::optional<Conditions> conditions =
      conditions_from(options, type, formula && formula->has_axis(2) && formula->has_axis(1));

  std::string code;
  if (formula && options.remedy) {
    refuse_if(request_from(options, type).remedy != Remedy::exact, "--remedy",
              "can only be exact with --formula");
    code = reports::exact_sign_code(*formula, type, language);
    const bool asks_more = options.check || options.html || options.table || options.feature_size;
    if (!asks_more && (!options.json || !conditions || !is_float(type))) {
      print(options.json ? code_to_json(code) : code);
      return passed;
    }
  }
  if (!is_float(type)) {
    const std::string cause = "is for f32 and f64; " + *options.type + " needs no epsilon";
    refuse_single_range_flags(options, cause);
    refuse_if(options.table, "--table", cause);
    if (max_edge && !conditions) conditions = {parse_range("full", type), max_edge};
    return show(formula ? analysis::advise_formula_integers(*formula, type, conditions)
                        : analysis::advise_integers(type, conditions),
                options);
  }
  if (options.table) {
    refuse_single_range_flags(options, "is for one range, and cannot go with --table");
    return show(advise_decades(formula, type, max_edge, conditions), options);
  }
  const bool has_coordinates = !formula || formula->variables.front().axis != Formula::no_axis;
  if (!has_coordinates && !conditions) conditions = {parse_range("full", type)};
  refuse_if(!conditions, "--range",
            "is needed: R for ±R, or LO:HI. --level takes it from a map, and --table shows many");

  const analysis::AdviceRequest request = request_from(options, type);
  const FloatAdvice advice = formula
                                 ? analysis::advise_formula(*formula, type, *conditions, request)
                                 : analysis::advise_floats(type, *conditions, request);
  if (!formula) code = reports::advice_code(advice, language);
  if (options.html) write_plot(advice, code, options);
  print(options.json ? advice_to_json(advice, code)
                     : reports::advice_text(advice, code, output_style()) +
                           (formula && !code.empty() ? "\n" + code : ""));
  if (!advice.checked) return passed;
  return advice.arithmetic.epsilon
             ? code_for(advice.arithmetic.verdict_on(*advice.checked), options)
             : failed;
}

}  // namespace seamfuzz::cli
