#include <fmt/format.h>

#include <algorithm>

#include "analysis/epsilon/advice.hpp"
#include "analysis/referee.hpp"
#include "app/files.hpp"
#include "app/kernel_choice.hpp"
#include "app/option_values.hpp"
#include "cli/commands.hpp"
#include "cli/config.hpp"
#include "cli/terminal.hpp"
#include "fuzz/probing/probe.hpp"
#include "reports/command_text.hpp"
#include "results/json.hpp"

namespace seamfuzz::cli {
namespace {

bool takes(const fuzz::BuiltinKernel& kernel, Type type) {
  return std::ranges::count(kernel.types, type) > 0;
}

// The one that is asked for, or else the first that the named kernels all take.
Type choose_type(const CheckOptions& options, const std::vector<std::string>& names,
                 const std::vector<fuzz::Function>& own) {
  if (options.type) return parse_type(*options.type);
  if (!own.empty()) return own.front().name.type;
  for (const std::string& text : names) {
    if (text.find(':') != std::string::npos) return choose_kernel(text).type;
  }
  if (names.empty()) return Type::f64;
  const std::vector<Type>& candidates = choose_kernel(names[0]).kernel->types;
  const auto suits_all = [&](Type type) {
    return std::ranges::all_of(
        names, [&](const std::string& text) { return takes(*choose_kernel(text).kernel, type); });
  };
  const auto common = std::ranges::find_if(candidates, suits_all);
  return common == candidates.end() ? candidates.front() : *common;
}

std::vector<const fuzz::BuiltinKernel*> choose_kernels(const std::vector<std::string>& names,
                                                       bool takes_all, Type type) {
  std::vector<const fuzz::BuiltinKernel*> kernels;
  for (const std::string& text : names) {
    const KernelChoice choice = choose_kernel(
        text.find(':') == std::string::npos ? fmt::format("{}:{}", text, name(type)) : text);
    if (choice.type != type) {
      throw std::runtime_error(
          fmt::format("one check has one type, but '{}' is not {}", text, name(type)));
    }
    kernels.push_back(choice.kernel);
  }
  for (const fuzz::BuiltinKernel& kernel : fuzz::builtin_kernels()) {
    if (takes_all && takes(kernel, type)) kernels.push_back(&kernel);
  }
  return kernels;
}

// By default, the one that is advised for the range that the points span about the origin.
std::optional<double> choose_epsilon(const CheckOptions& options, Type type, PointSpan points) {
  if (options.epsilon) return parse_epsilon("--epsilon", *options.epsilon, type);

  return analysis::advised_epsilon(type, {{-points.reach(), points.reach()}});
}

// Those of the type, with their conventions probed in the range where they must work.
std::vector<fuzz::Target> own_targets(const std::vector<fuzz::Function>& own, Type type,
                                      const Text& hang_limit) {
  std::vector<fuzz::Target> targets;
  for (const fuzz::Function& function : own) {
    if (function.name.type != type) {
      complain(fmt::format("{} is left out, since one check has one type", function.name.id()));
      continue;
    }
    Conditions conditions{function.range.value_or(default_range)};
    if (hang_limit) conditions.hang_limit = parse_seconds("--hang-limit", *hang_limit);
    fuzz::Target probed = fuzz::make_target(function, conditions);
    fuzz::probe(probed);
    targets.push_back(fuzz::make_target(probed.function, {fuzz::full_range(type)}));
  }
  return targets;
}

}  // namespace

ExitCode check(const CheckOptions& options) {
  const Signature& operation = choose_operation(options.operation);
  const bool takes_all = options.kernels.names.empty() && !options.kernels.exec;
  const std::vector<std::string> names = builtin_names(options.kernels);
  std::vector<fuzz::Function> own = takes_all
                                        ? std::vector<fuzz::Function>()
                                        : load_own_kernels(with_config(options.kernels), complain);
  if (std::erase_if(
          own, [&](const fuzz::Function& function) { return function.signature != &operation; }) >
          0 &&
      own.empty()) {
    throw std::runtime_error(fmt::format("none of your kernels offers {}", operation.name));
  }
  const Type type = choose_type(options, names, own);
  const std::vector<const fuzz::BuiltinKernel*> kernels = choose_kernels(names, takes_all, type);
  if (options.points.empty()) {
    throw std::runtime_error("check needs POINTS, or - to read them from standard input");
  }
  const input::PastedPoints input = input::read_points(
      options.points == "-" ? read_file("-", input::max_pasted_bytes) : options.points, operation,
      type);

  std::vector<fuzz::Target> targets = own_targets(own, type, options.hang_limit);
  for (const fuzz::BuiltinKernel* kernel : kernels) {
    Conditions conditions{fuzz::full_range(type)};
    if (kernel->takes_epsilon) conditions.epsilon = choose_epsilon(options, type, input.points);
    const std::size_t before = targets.size();
    if (!kernel->takes_epsilon || conditions.epsilon) {
      for (const fuzz::Function& function : fuzz::load_builtin(*kernel, type, conditions)) {
        if (function.signature == &operation)
          targets.push_back(fuzz::make_target(function, conditions));
      }
    } else if (!takes_all) {
      throw std::runtime_error(
          "no epsilon is safe for points this large; choose one with --epsilon");
    }
    if (!takes_all && targets.size() == before) {
      throw std::runtime_error(fmt::format("kernel '{}' does not offer {}; see `seamfuzz list`",
                                           kernel->name, operation.name));
    }
  }

  const Check result = analysis::referee(operation, type, input, targets);
  print(options.json ? check_to_json(result) : reports::check_text(result, output_style()));
  return passed;
}

}  // namespace seamfuzz::cli
