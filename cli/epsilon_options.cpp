#include "cli/epsilon_options.hpp"

#include "app/files.hpp"
#include "app/level_file.hpp"
#include "app/option_values.hpp"
#include "cli/terminal.hpp"
#include "input/formula_reader.hpp"
#include "input/text.hpp"
#include "level/survey.hpp"

namespace seamfuzz::cli {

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

std::optional<Formula> formula_from(const EpsilonOptions& options, Type type) {
  if (!options.formula) {
    refuse_if(!options.variables.empty(), "--var", "needs --formula");
    refuse_if(!options.assumptions.empty(), "--assume", "needs --formula");
    return std::nullopt;
  }
  refuse_if(!is_float(type) && !options.assumptions.empty(), "--assume", "is for f32 and f64");
  const std::string& given = *options.formula;
  input::FormulaSource source{
      given.starts_with('@')
          ? input::decoded_text(read_file(given.substr(1), input::max_formula_bytes))
          : given,
      {},
      options.assumptions};
  for (const std::string& text : options.variables) {
    const std::size_t mark = text.find('=');
    refuse_if(mark == std::string::npos, "--var", "must be NAME=LO:HI, or NAME=R for ±R");
    const Range range = parse_range(text.substr(mark + 1), type, "--var");
    refuse_if(range.low < facts(type).lowest || range.high > facts(type).highest, "--var",
              "goes beyond " + std::string(name(type)));
    const Formula::Variable variable{Formula::no_axis, range.low, range.high};
    refuse_if(!source.variables.emplace(text.substr(0, mark), variable).second, "--var",
              "names '" + text.substr(0, mark) + "' twice");
  }
  Formula formula = input::read_formula(source, type);
  if ((options.max_edge || options.level.file) && formula.name.empty() &&
      !formula.only_subtracts_coordinates()) {
    formula.remarks.emplace_back(
        "All the names on one axis are taken as positions, within the longest edge of each other. "
        "That is unsafe for a direction, a normal or a difference: give its range with --var.");
  }
  return formula;
}

std::optional<double> max_edge_from(const EpsilonOptions& options) {
  if (!options.max_edge) return std::nullopt;
  return parse_positive("--max-edge", *options.max_edge);
}

std::optional<Conditions> conditions_from(const EpsilonOptions& options, Type type, bool has_z) {
  require_level_for_its_flags(options.level);
  const std::optional<double> max_edge = max_edge_from(options);
  if (!options.level.file) {
    if (!options.range) return std::nullopt;
    return Conditions{parse_range(*options.range, type), max_edge};
  }
  refuse_if(options.range.has_value(), "--range", "cannot go with --level");
  LevelFile file(options.level);
  refuse_if(has_z && !level::is_mesh(file.format), "--level",
            "must be a mesh, since the formula has z coordinates");
  const level::Extent extent = level::extent_of(has_z ? file.read_solid() : file.read(), type);
  refuse_if(extent.low < facts(type).lowest || extent.high > facts(type).highest, "--level",
            "has coordinates that " + std::string(name(type)) + " cannot hold");
  refuse_if(extent.max_edge == 0, "--level", "has no edge of any length");
  if (!max_edge) {
    complain(
        "note: this holds for tests whose points are within the level's longest edge of each "
        "other. For a long shot, or a point far from its wall, give --max-edge.");
  }
  // A solid's lengths are rounded to nearest.
  return Conditions{{extent.low, extent.high},
                    max_edge.value_or(extent.max_edge * (has_z ? 1 + 0x1p-48 : 1))};
}

ExitCode code_for(Bound::Verdict verdict, const EpsilonOptions& options) {
  return verdict == Bound::Verdict::safe || (verdict == Bound::Verdict::unproven && !options.strict)
             ? passed
             : failed;
}

}  // namespace seamfuzz::cli
