#include "cli/targets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cli/kernel_choice.hpp"
#include "cli/names.hpp"
#include "cli/option_values.hpp"
#include "cli/own_kernels.hpp"
#include "cli/terminal.hpp"
#include "fuzz/epsilon/advice.hpp"
#include "fuzz/probing/probe.hpp"

namespace seamfuzz::cli {
namespace {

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

// Gives each function its range, budget and gate, from the flags and the config.
class TargetMaker {
 public:
  TargetMaker(const RunOptions& options, const Config& config, LevelSource* level)
      : options_(options), config_(config), level_(level) {}

  fuzz::Target make(const fuzz::Function& function, std::optional<double> epsilon = {}) const {
    const Tuning tuning = tuning_for(function.name);
    const Type type = function.name.type;
    Conditions conditions{
        tuning.range ? parse_range(*tuning.range, type) : function.range.value_or(default_range),
        {},
        epsilon};
    if (level_ != nullptr && level_->fits(function)) {
      conditions = level_->conditions_for(type);
      conditions.epsilon = epsilon;
    }
    if (tuning.max_edge) conditions.max_edge = parse_positive("--max-edge", *tuning.max_edge);
    fuzz::Target target(function, conditions);
    if (!tuning.budget_group.empty()) target.budget = budget_of(tuning);
    if (gate_of(tuning) != gate_of(over(options_.tuning, config_.options.tuning)))
      target.gate = gate_of(tuning);
    return target;
  }

  std::vector<fuzz::Target> builtins() const {
    const std::vector<KernelChoice> choices = choose_builtins(options_.kernels);
    if (options_.tuning.epsilon && std::ranges::none_of(choices, [](KernelChoice choice) {
          return choice.kernel->takes_epsilon;
        })) {
      throw std::runtime_error("--epsilon is for the epsilon kernel, which is not in this run");
    }
    std::vector<fuzz::Target> targets;
    bool is_left_out = false;
    for (const KernelChoice choice : choices) {
      for (const fuzz::Function& function :
           fuzz::load_builtin(*choice.kernel, choice.type, {{}, {}, 0})) {
        fuzz::Target target = make(function);
        if (!choice.kernel->takes_epsilon) {
          targets.push_back(std::move(target));
        } else if (const std::optional<double> epsilon = epsilon_for(target)) {
          const std::vector<fuzz::Function> tuned =
              fuzz::load_builtin(*choice.kernel, choice.type, {{}, {}, epsilon});
          targets.push_back(
              make(*std::ranges::find(tuned, function.name, &fuzz::Function::name), epsilon));
        } else {
          is_left_out = true;
        }
      }
    }
    const std::string cause =
        "products can overflow in this range, so no epsilon is safe; choose one with --epsilon";
    if (is_left_out && !options_.kernels.names.empty())
      throw std::runtime_error("kernel 'epsilon': " + cause);
    if (is_left_out) complain("kernel 'epsilon' is left out: " + cause);
    return targets;
  }

 private:
  Tuning tuning_for(const FunctionName& function) const {
    return over(options_.tuning, config_.tuning_for(function));
  }

  std::optional<double> epsilon_for(const fuzz::Target& target) const {
    const FunctionName& name = target.function.name;
    const Text given = tuning_for(name).epsilon;
    return given ? parse_epsilon("--epsilon", *given, name.type)
                 : fuzz::advised_epsilon(name.type, target.conditions);
  }

  const RunOptions& options_;
  const Config& config_;
  LevelSource* level_;
};

std::vector<fuzz::Function> only_named(std::vector<fuzz::Function> functions,
                                       const std::vector<std::string>& names) {
  if (names.empty()) return functions;
  if (functions.empty())
    throw std::runtime_error("--only chooses among the kernels of your own files");
  std::vector<std::string> known;
  for (const fuzz::Function& function : functions) {
    if (std::ranges::count(known, function.name.kernel) == 0) known.push_back(function.name.kernel);
  }
  for (const std::string& name : names) require_known("kernel", name, known);
  std::erase_if(functions, [&](const fuzz::Function& function) {
    return std::ranges::count(names, function.name.kernel) == 0;
  });
  return functions;
}

// Leaves out, and says so, the functions that the level has nothing for.
void confine_to(LevelSource& level, std::vector<fuzz::Target>& targets) {
  std::set<std::string> causes;
  std::set<std::string> notes;
  for (fuzz::Target& target : targets) {
    const fuzz::Function& function = target.function;
    if (!level.fits(function)) {
      causes.insert(function.name.kernel_id() + " cannot hold the level's coordinates");
      continue;
    }
    level.attach(target);
    if (target.seam_count == 0) causes.insert("the level has no face for " + function.name.op);
    const Range& range = target.conditions.range;
    if (function.range && (range.low < function.range->low || range.high > function.range->high)) {
      notes.insert("the level, with room for shots round it, goes beyond the range that " +
                   function.name.kernel_id() + " declares");
    }
  }
  std::erase_if(targets, [](const fuzz::Target& target) { return target.seam_count == 0; });
  if (targets.empty())
    throw std::runtime_error(fmt::format("nothing to run: {}", fmt::join(causes, "; ")));
  for (const std::string& cause : causes) complain("note: " + cause + ", so that is left out");
  for (const std::string& note : notes) complain("note: " + note);
}

void check_override(const Override& table, const std::vector<fuzz::Target>& targets) {
  std::vector<std::string> kernels;
  std::vector<std::string> questions;
  for (const fuzz::Target& target : targets) {
    const FunctionName& name = target.function.name;
    const std::string kernel = table.kernel == name.kernel_id() ? name.kernel_id() : name.kernel;
    if (std::ranges::count(kernels, kernel) == 0) kernels.push_back(kernel);
    if (std::ranges::count(questions, name.question()) == 0) questions.push_back(name.question());
  }
  try {
    if (!table.kernel.empty()) require_known("kernel", table.kernel, kernels);
    if (table.question.find(':') != std::string::npos)
      require_known("method", table.question, questions);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}: {}", table.place, error.what()));
  }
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

std::vector<fuzz::Target> choose_targets(const RunOptions& options, const Config& config,
                                         bool are_all, LevelSource* level) {
  const std::vector<std::string>& questions = options.operations;
  for (const std::string& question : questions) {
    choose_operation(question.substr(0, question.find(':')));
  }
  const auto is_asked = [&](const fuzz::Target& target) {
    return questions.empty() || std::ranges::any_of(questions, [&](const std::string& question) {
             return answers(target.function, question);
           });
  };

  const TargetMaker maker(options, config, level);
  std::vector<fuzz::Target> targets = maker.builtins();
  for (const fuzz::Function& function :
       only_named(load_own_kernels(options.kernels), options.only)) {
    fuzz::Target& target = targets.emplace_back(maker.make(function));
    if (is_asked(target) || (options.derive && function.name.op == "orient")) fuzz::probe(target);
  }
  if (options.derive) {
    for (const fuzz::Function& function : derived_from(targets))
      targets.push_back(maker.make(function));
  }
  for (const Override& table : config.overrides) {
    if (are_all && options.only.empty()) check_override(table, targets);
  }
  for (const std::string& question : questions) check_question(question, targets);
  std::erase_if(targets, [&](const fuzz::Target& target) { return !is_asked(target); });
  if (level != nullptr) confine_to(*level, targets);
  return targets;
}

}  // namespace seamfuzz::cli
