#include <algorithm>

#include "analysis/epsilon/advice.hpp"
#include "app/files.hpp"
#include "app/level_file.hpp"
#include "app/option_values.hpp"
#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "level/survey.hpp"
#include "reports/command_text.hpp"
#include "reports/formats.hpp"
#include "reports/reproducer.hpp"
#include "results/json.hpp"

namespace seamfuzz::cli {
namespace {

analysis::AdviceRequest request_from(const EpsilonOptions& options, Type type) {
  analysis::AdviceRequest request;
  if (options.feature_size) {
    request.feature_size = parse_positive("--feature-size", *options.feature_size);
  }
  if (options.check) request.checked = parse_epsilon("--check", *options.check, type);
  if (options.remedy) {
    require_known("remedy", *options.remedy, {remedy_names.begin(), remedy_names.end()});
    request.remedy = static_cast<Remedy>(std::ranges::find(remedy_names, *options.remedy) -
                                         remedy_names.begin());
  }
  return request;
}

void refuse_if(bool given, const std::string& flag, const std::string& cause) {
  if (given) throw std::runtime_error(flag + " " + cause);
}

// The flags that ask about one range of floats.
void refuse_single_range_flags(const EpsilonOptions& options, const std::string& cause) {
  refuse_if(options.check.has_value(), "--check", cause);
  refuse_if(options.html.has_value(), "--html", cause);
  refuse_if(options.remedy.has_value(), "--remedy", cause);
  refuse_if(options.feature_size.has_value(), "--feature-size", cause);
}

Conditions level_conditions(const EpsilonOptions& options, Type type,
                            std::optional<double> max_edge) {
  refuse_if(options.range.has_value(), "--range", "cannot go with --level");
  const level::Extent extent = level::extent_of(LevelFile(options.level).read(), type);
  refuse_if(extent.low < facts(type).lowest || extent.high > facts(type).highest, "--level",
            "has coordinates that " + options.type + " cannot hold");
  refuse_if(extent.max_edge == 0, "--level", "has no edge of any length");
  if (!max_edge) {
    complain(
        "note: this holds for tests whose points are within the level's longest edge of each "
        "other. For a long shot, or a point far from its wall, give --max-edge.");
  }
  return {{extent.low, extent.high}, max_edge.value_or(extent.max_edge)};
}

// The decades from 1e-3 to 1e9, and the range that was given.
std::vector<FloatAdvice> advise_decades(Type type, std::optional<double> max_edge,
                                        const std::optional<Conditions>& given) {
  std::vector<FloatAdvice> rows;
  for (const double reach : {1e-3, 1e-2, 1e-1, 1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9}) {
    rows.push_back(analysis::advise_floats(type, {{-reach, reach}, max_edge}));
  }
  if (given && std::ranges::count(rows, *given, &FloatAdvice::conditions) == 0) {
    rows.push_back(analysis::advise_floats(type, *given));
  }
  return rows;
}

}  // namespace

ExitCode epsilon(const EpsilonOptions& options) {
  const Type type = parse_type(options.type);
  const reports::Language language = parse_language(options.language);
  const std::optional<double> max_edge =
      options.max_edge ? std::optional(parse_positive("--max-edge", *options.max_edge))
                       : std::nullopt;
  std::optional<Conditions> conditions;
  require_level_for_its_flags(options.level);
  if (options.range) conditions = {parse_range(*options.range, type), max_edge};
  if (options.level.file) conditions = level_conditions(options, type, max_edge);

  if (!is_float(type)) {
    const std::string cause = "is for f32 and f64; " + options.type + " needs no epsilon";
    refuse_single_range_flags(options, cause);
    refuse_if(options.table, "--table", cause);
    if (max_edge && !conditions) conditions = {parse_range("full", type), max_edge};
    const IntegerAdvice advice = analysis::advise_integers(type, conditions);
    print(options.json ? advice_to_json(advice) : reports::advice_text(advice, output_style()));
    return passed;
  }
  if (options.table) {
    refuse_single_range_flags(options, "is for one range, and cannot go with --table");
    const std::vector<FloatAdvice> rows = advise_decades(type, max_edge, conditions);
    print(options.json ? advice_to_json(rows) : reports::advice_text(rows, output_style()));
    return passed;
  }
  refuse_if(!conditions, "--range",
            "is needed: R for ±R, or LO:HI. --level takes it from a map, and --table shows many");

  const FloatAdvice advice =
      analysis::advise_floats(type, *conditions, request_from(options, type));
  const std::string code = reports::advice_code(advice, language);
  if (options.html) {
    refuse_if(!advice.portable_epsilon(), "--html",
              "has nothing to plot: no epsilon is safe here, since a product can overflow");
    Inputs().add(options.level.file.value_or("")).require_spared(*options.html);
    write_file(*options.html, reports::advice_html(advice, analysis::measure_trade_offs(advice),
                                                   reports::advice_text(advice, code, {})));
  }
  print(options.json ? advice_to_json(advice, code)
                     : reports::advice_text(advice, code, output_style()));
  if (!advice.checked) return passed;
  return !advice.arithmetic.epsilon ||
                 advice.arithmetic.verdict_on(*advice.checked) == Bound::Verdict::unsafe
             ? failed
             : passed;
}

}  // namespace seamfuzz::cli
