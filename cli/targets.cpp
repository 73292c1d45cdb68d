#include "cli/targets.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/kernel_choice.hpp"
#include "cli/names.hpp"
#include "cli/option_values.hpp"
#include "cli/terminal.hpp"
#include "fuzz/epsilon/advice.hpp"

namespace seamfuzz::cli {
namespace {

constexpr Range default_range{-1000, 1000};

std::vector<KernelChoice> choose_kernels(const RunOptions& options) {
  std::vector<KernelChoice> choices;
  for (const std::string& text : options.kernels) {
    const KernelChoice choice = choose_kernel(text);
    if (std::ranges::count(choices, choice) > 0)
      throw std::runtime_error("kernel '" + text + "' is named twice");
    choices.push_back(choice);
  }
  if (options.kernels.empty()) {
    for (const fuzz::BuiltinKernel& kernel : fuzz::builtin_kernels())
      choices.push_back({&kernel, kernel.types.front()});
  }
  if (options.epsilon && std::ranges::none_of(choices, [](KernelChoice choice) {
        return choice.kernel->takes_epsilon;
      })) {
    throw std::runtime_error("--epsilon is for the epsilon kernel, which is not in this run");
  }
  return choices;
}

Conditions conditions_for(const RunOptions& options, KernelChoice choice) {
  Conditions conditions{options.range ? parse_range(*options.range, choice.type) : default_range};
  if (options.max_edge) conditions.max_edge = parse_positive("--max-edge", *options.max_edge);
  if (!choice.kernel->takes_epsilon) return conditions;
  if (options.epsilon) {
    conditions.epsilon = parse_epsilon("--epsilon", *options.epsilon, choice.type);
  } else {
    // A range that does not suit the type is the first thing to say.
    const fuzz::Space checked(choice.type, conditions);
    conditions.epsilon = fuzz::advised_epsilon(checked.type(), conditions);
  }
  return conditions;
}

void check_questions(const std::vector<std::string>& questions,
                     const std::vector<fuzz::Function>& offered) {
  for (const std::string& question : questions) {
    const std::string op = question.substr(0, question.find(':'));
    choose_operation(op);
    std::vector<std::string> known;
    for (const fuzz::Function& function : offered) {
      if (function.name.op == op && std::ranges::count(known, function.name.question()) == 0)
        known.push_back(function.name.question());
    }
    if (known.empty())
      throw std::runtime_error("no kernel in this run offers " + op + "; see `seamfuzz list`");
    if (question != op) require_known("method for these kernels,", question, known);
  }
}

}  // namespace

std::vector<fuzz::Target> choose_targets(const RunOptions& options) {
  std::vector<fuzz::Target> targets;
  std::vector<fuzz::Function> offered;
  bool epsilon_left_out = false;
  constexpr std::string_view no_epsilon =
      "products can overflow in this range, so no epsilon is safe; choose one with --epsilon";
  for (const KernelChoice choice : choose_kernels(options)) {
    const Conditions conditions = conditions_for(options, choice);
    if (choice.kernel->takes_epsilon && !conditions.epsilon) {
      if (!options.kernels.empty())
        throw std::runtime_error(fmt::format("kernel 'epsilon': {}", no_epsilon));
      epsilon_left_out = true;
      continue;
    }
    for (const fuzz::Function& function :
         fuzz::load_builtin(*choice.kernel, choice.type, conditions)) {
      offered.push_back(function);
      const auto is_asked = [&](const std::string& question) {
        return answers(function, question);
      };
      if (options.operations.empty() || std::ranges::any_of(options.operations, is_asked))
        targets.emplace_back(function, conditions);
    }
  }
  check_questions(options.operations, offered);
  if (epsilon_left_out) complain(fmt::format("kernel 'epsilon' is left out: {}", no_epsilon));
  return targets;
}

}  // namespace seamfuzz::cli
