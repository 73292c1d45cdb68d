#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/kernel_choice.hpp"
#include "cli/option_values.hpp"
#include "cli/terminal.hpp"
#include "fuzz/check/referee.hpp"
#include "fuzz/epsilon/advice.hpp"
#include "reports/check_text.hpp"
#include "results/json.hpp"

namespace seamfuzz::cli {
namespace {

bool takes(const fuzz::BuiltinKernel& kernel, Type type) {
  return std::ranges::count(kernel.types, type) > 0;
}

// The one that is asked for, or else the first that the named kernels all take.
Type choose_type(const CheckOptions& options) {
  if (options.type) return parse_type(*options.type);
  for (const std::string& text : options.kernels) {
    if (text.find(':') != std::string::npos) return choose_kernel(text).type;
  }
  if (options.kernels.empty()) return Type::f64;
  const std::vector<Type>& candidates = choose_kernel(options.kernels[0]).kernel->types;
  const auto suits_all = [&](Type type) {
    return std::ranges::all_of(options.kernels, [&](const std::string& text) {
      return takes(*choose_kernel(text).kernel, type);
    });
  };
  const auto common = std::ranges::find_if(candidates, suits_all);
  return common == candidates.end() ? candidates.front() : *common;
}

std::vector<const fuzz::BuiltinKernel*> choose_kernels(const CheckOptions& options, Type type) {
  std::vector<const fuzz::BuiltinKernel*> kernels;
  for (const std::string& text : options.kernels) {
    const KernelChoice choice = choose_kernel(
        text.find(':') == std::string::npos ? fmt::format("{}:{}", text, name(type)) : text);
    if (choice.type != type)
      throw std::runtime_error(
          fmt::format("one check has one type, but '{}' is not {}", text, name(type)));
    kernels.push_back(choice.kernel);
  }
  for (const fuzz::BuiltinKernel& kernel : fuzz::builtin_kernels()) {
    if (options.kernels.empty() && takes(kernel, type)) kernels.push_back(&kernel);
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

}  // namespace

ExitCode check(const CheckOptions& options) {
  const fuzz::Operation& operation = choose_operation(options.operation);
  const Type type = choose_type(options);
  const std::vector<const fuzz::BuiltinKernel*> kernels = choose_kernels(options, type);
  if (options.points.empty())
    throw std::runtime_error("check needs POINTS, or - to read them from standard input");
  const fuzz::PastedPoints input = fuzz::read_points(
      options.points == "-" ? read_file("-", fuzz::max_pasted_bytes) : options.points, operation,
      type);

  std::vector<fuzz::Target> targets;
  for (const fuzz::BuiltinKernel* kernel : kernels) {
    Conditions conditions{fuzz::full_range(type)};
    if (kernel->takes_epsilon) conditions.epsilon = choose_epsilon(options, type, input.points);
    const std::size_t before = targets.size();
    if (!kernel->takes_epsilon || conditions.epsilon) {
      for (const fuzz::Function& function : fuzz::load_builtin(*kernel, type, conditions)) {
        if (function.operation == &operation) targets.emplace_back(function, conditions);
      }
    } else if (!options.kernels.empty()) {
      throw std::runtime_error(
          "no epsilon is safe for points this large; choose one with --epsilon");
    }
    if (!options.kernels.empty() && targets.size() == before) {
      throw std::runtime_error(fmt::format("kernel '{}' does not offer {}; see `seamfuzz list`",
                                           kernel->name, operation.name()));
    }
  }

  const Check result = fuzz::referee(operation, type, input, targets);
  print(options.json ? check_to_json(result) : reports::check_text(result, output_style()));
  return passed;
}

}  // namespace seamfuzz::cli
