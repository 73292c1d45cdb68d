#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/config.hpp"
#include "cli/files.hpp"
#include "cli/kernel_choice.hpp"
#include "cli/option_values.hpp"
#include "cli/own_kernels.hpp"
#include "cli/terminal.hpp"
#include "fuzz/check/referee.hpp"
#include "fuzz/epsilon/advice.hpp"
#include "fuzz/probing/probe.hpp"
#include "reports/check_text.hpp"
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
std::optional<double> choose_epsilon(const CheckOptions& options, Type type,
                                     const std::vector<fuzz::P>& points) {
  if (options.epsilon) return parse_epsilon("--epsilon", *options.epsilon, type);
  double reach = 0;
  for (const fuzz::P p : points) reach = std::max({reach, std::abs(p.x), std::abs(p.y)});
  return fuzz::advised_epsilon(type, {{-reach, reach}});
}

// Those of the type, with their conventions probed in the range where they must work.
std::vector<fuzz::Target> own_targets(const std::vector<fuzz::Function>& own, Type type) {
  std::vector<fuzz::Target> targets;
  for (const fuzz::Function& function : own) {
    if (function.name.type != type) {
      complain(fmt::format("{} is left out, since one check has one type", function.name.id()));
      continue;
    }
    fuzz::Target probed(function, {function.range.value_or(default_range)});
    fuzz::probe(probed);
    targets.emplace_back(probed.function, Conditions{fuzz::full_range(type)});
  }
  return targets;
}

}  // namespace

ExitCode check(const CheckOptions& options) {
  const fuzz::Operation& operation = choose_operation(options.operation);
  const bool takes_all = options.kernels.names.empty() && !options.kernels.exec;
  const std::vector<std::string> names = builtin_names(options.kernels);
  std::vector<fuzz::Function> own =
      takes_all ? std::vector<fuzz::Function>() : load_own_kernels(with_config(options.kernels));
  if (std::erase_if(
          own, [&](const fuzz::Function& function) { return function.operation != &operation; }) >
          0 &&
      own.empty()) {
    throw std::runtime_error(fmt::format("none of your kernels offers {}", operation.name()));
  }
  const Type type = choose_type(options, names, own);
  const std::vector<const fuzz::BuiltinKernel*> kernels = choose_kernels(names, takes_all, type);
  if (options.points.empty()) {
    throw std::runtime_error("check needs POINTS, or - to read them from standard input");
  }
  const fuzz::PastedPoints input = fuzz::read_points(
      options.points == "-" ? read_file("-", fuzz::max_pasted_bytes) : options.points, operation,
      type);

  std::vector<fuzz::Target> targets = own_targets(own, type);
  for (const fuzz::BuiltinKernel* kernel : kernels) {
    Conditions conditions{fuzz::full_range(type)};
    if (kernel->takes_epsilon) conditions.epsilon = choose_epsilon(options, type, input.points);
    const std::size_t before = targets.size();
    if (!kernel->takes_epsilon || conditions.epsilon) {
      for (const fuzz::Function& function : fuzz::load_builtin(*kernel, type, conditions)) {
        if (function.operation == &operation) targets.emplace_back(function, conditions);
      }
    } else if (!takes_all) {
      throw std::runtime_error(
          "no epsilon is safe for points this large; choose one with --epsilon");
    }
    if (!takes_all && targets.size() == before) {
      throw std::runtime_error(fmt::format("kernel '{}' does not offer {}; see `seamfuzz list`",
                                           kernel->name, operation.name()));
    }
  }

  const Check result = fuzz::referee(operation, type, input, targets);
  print(options.json ? check_to_json(result) : reports::check_text(result, output_style()));
  return passed;
}

}  // namespace seamfuzz::cli
