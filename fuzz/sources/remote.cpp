// Loads the functions of a runner.
#include "fuzz/process/runner.hpp"
#include "fuzz/process/watchdog.hpp"
#include "fuzz/sources/sources.hpp"

namespace seamfuzz::fuzz {
namespace {

// A script need not say whether it returns a bool or the full answer: one plain question shows it.
bool gives_full_answers(const Command& command, Description description, std::size_t number) {
  description.properties["returns"] = "answer";
  Function function = load_functions({description}).front();
  function.number = number;
  // Two segments that cross, and a point outside a triangle.
  const Case question{{{0, 0}, {4, 4}, {0, 4}, {4, 0}}};
  Calls calls;
  calls.add(question, {0, 1, 2, 3});
  calls.answers.resize(1);
  return !Runner(command).ask(function, calls, 0, 1, hang_seconds) &&
         calls.answers[0].status == abi::answered;
}

}  // namespace

std::vector<Function> load_runner(const Command& command, const std::shared_ptr<void>& owner) {
  std::vector<Description> descriptions = Runner(command).descriptions();
  for (std::size_t i = 0; i < descriptions.size(); ++i) {
    Description& description = descriptions[i];
    const bool is_yes_or_no =
        description.operation == "segments" || description.operation.starts_with("point-in-");
    if (is_yes_or_no && !description.properties.contains("returns")) {
      description.properties["returns"] =
          gives_full_answers(command, description, i) ? "answer" : "bool";
    }
  }
  std::vector<Function> functions = load_functions(descriptions);
  for (Function& function : functions) {
    function.command = command;
    function.owner = owner;
  }
  return functions;
}

}  // namespace seamfuzz::fuzz
