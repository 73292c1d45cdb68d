#include "cli/targets.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/config.hpp"
#include "cli/kernel_choice.hpp"
#include "cli/names.hpp"
#include "cli/option_values.hpp"
#include "cli/own_kernels.hpp"
#include "cli/terminal.hpp"
#include "fuzz/epsilon/advice.hpp"
#include "fuzz/probing/probe.hpp"

namespace seamfuzz::cli {
namespace {

Conditions conditions_for(const RunOptions& options, Type type, const Range& otherwise) {
  Conditions conditions{options.range ? parse_range(*options.range, type) : otherwise};
  if (options.max_edge) conditions.max_edge = parse_positive("--max-edge", *options.max_edge);
  return conditions;
}

std::vector<KernelChoice> choose_builtins(const KernelOptions& options) {
  std::vector<KernelChoice> choices;
  for (const std::string& text : builtin_names(options)) {
    const KernelChoice choice = choose_kernel(text);
    if (std::ranges::count(choices, choice) > 0) {
      throw std::runtime_error("kernel '" + text + "' is named twice");
    }
    choices.push_back(choice);
  }
  if (options.names.empty() && !options.exec) {
    for (const fuzz::BuiltinKernel& kernel : fuzz::builtin_kernels()) {
      choices.push_back({&kernel, kernel.types.front()});
    }
  }
  return choices;
}

std::vector<fuzz::Target> builtin_targets(const RunOptions& options, const KernelOptions& kernels) {
  const std::vector<KernelChoice> choices = choose_builtins(kernels);
  if (options.epsilon && std::ranges::none_of(choices, [](KernelChoice choice) {
        return choice.kernel->takes_epsilon;
      })) {
    throw std::runtime_error("--epsilon is for the epsilon kernel, which is not in this run");
  }
  std::vector<fuzz::Target> targets;
  bool epsilon_left_out = false;
  constexpr std::string_view no_epsilon =
      "products can overflow in this range, so no epsilon is safe; choose one with --epsilon";
  for (const KernelChoice choice : choices) {
    Conditions conditions = conditions_for(options, choice.type, default_range);
    if (choice.kernel->takes_epsilon) {
      // A range that does not suit the type is the first thing to say.
      const fuzz::Space checked(choice.type, conditions);
      conditions.epsilon = options.epsilon
                               ? parse_epsilon("--epsilon", *options.epsilon, choice.type)
                               : fuzz::advised_epsilon(checked.type(), conditions);
      epsilon_left_out = !conditions.epsilon;
      if (epsilon_left_out && !kernels.names.empty()) {
        throw std::runtime_error(fmt::format("kernel 'epsilon': {}", no_epsilon));
      }
      if (epsilon_left_out) continue;
    }
    for (fuzz::Function& function : fuzz::load_builtin(*choice.kernel, choice.type, conditions)) {
      targets.emplace_back(std::move(function), conditions);
    }
  }
  if (epsilon_left_out) complain(fmt::format("kernel 'epsilon' is left out: {}", no_epsilon));
  return targets;
}

void check_question(const std::string& question, const std::vector<fuzz::Target>& offered) {
  const std::string op = question.substr(0, question.find(':'));
  std::vector<std::string> known;
  for (const fuzz::Target& target : offered) {
    const FunctionName& name = target.function.name;
    if (name.op == op && std::ranges::count(known, name.question()) == 0) {
      known.push_back(name.question());
    }
  }
  if (known.empty()) throw std::runtime_error("no kernel in this run offers " + op);
  if (question != op) require_known("method", question, known);
}

}  // namespace

std::vector<fuzz::Target> choose_targets(const RunOptions& options) {
  const std::vector<std::string>& questions = options.operations;
  for (const std::string& question : questions) {
    choose_operation(question.substr(0, question.find(':')));
  }
  const auto is_asked = [&](const fuzz::Target& target) {
    return questions.empty() || std::ranges::any_of(questions, [&](const std::string& question) {
             return answers(target.function, question);
           });
  };

  const KernelOptions kernels = with_config(options.kernels);
  std::vector<fuzz::Target> targets = builtin_targets(options, kernels);
  for (const fuzz::Function& function : load_own_kernels(kernels)) {
    fuzz::Target& target = targets.emplace_back(
        function,
        conditions_for(options, function.name.type, function.range.value_or(default_range)));
    if (is_asked(target) || (options.derive && function.name.op == "orient")) fuzz::probe(target);
  }
  if (options.derive) add_derived(targets);
  for (const std::string& question : questions) check_question(question, targets);
  std::erase_if(targets, [&](const fuzz::Target& target) { return !is_asked(target); });
  return targets;
}

}  // namespace seamfuzz::cli
