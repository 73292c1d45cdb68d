// Loads the functions of a runner.
#include "fuzz/process/runner.hpp"
#include "fuzz/sources/sources.hpp"
#include "input/text.hpp"
#include "values/edit_distance.hpp"

namespace seamfuzz::fuzz {
namespace {

// A script need not say whether it returns a bool or the full answer: one plain question shows it.
bool gives_full_answers(const Command& command, Description description, std::size_t number) {
  description.properties["returns"] = "answer";
  Function function = load_functions({description}).front();
  function.number = number;
  // Two segments that cross, or a point outside a segment or a triangle, or inside a tetrahedron.
  Case question{{{0, 0}, {4, 4}, {0, 4}, {4, 0}}};
  if (function.signature->is_point_and_segment()) question.xy().pop_back();
  if (function.signature->has_region()) question.add(question.at(1));
  if (function.signature->has_mesh()) {
    const Point3d o{0, 0, 0};
    const Point3d x{8, 0, 0};
    const Point3d y{0, 8, 0};
    const Point3d z{0, 0, 8};
    question.points = std::vector<Point3d>{{1, 2, 3}, o, y, x, o, x, z, o, z, y, x, y, z};
  }
  Calls calls;
  calls.add_case(question);
  calls.answers.resize(1);
  return !Runner(command).ask(function, calls, 0, 1, {.limit = 1, .setup = 30}) &&
         calls.answers[0].status == abi::answered;
}

std::string letters_of(std::string_view name) {
  std::string letters = input::lower_case(name.substr(0, 100));
  std::erase_if(letters, [](char c) { return c == '_' || c == '-'; });
  if (letters.ends_with("2d")) letters.resize(letters.size() - 2);
  return letters;
}

// In half letters. A name that holds the other is nearer than two misspelt letters.
std::size_t name_distance(const std::string& name, const std::string& operation) {
  const bool holds =
      name.find(operation) != std::string::npos || (name.size() > 5 && operation.starts_with(name));
  return std::min<std::size_t>(2 * edit_distance(name, operation), holds ? 3 : 99);
}

std::string spelled(std::string_view operation, const std::string& style) {
  const bool has_humps = style == "camel" || style == "pascal";
  std::string name;
  for (bool is_upper = style == "pascal"; const char c : operation) {
    if (c != '-' || !has_humps)
      name += is_upper ? static_cast<char>(std::toupper(c)) : (c == '-' ? '_' : c);
    is_upper = c == '-' && has_humps;
  }
  return name;
}

// Names the functions that may have been meant for an operation that is not offered.
void warn_of_near_names(const Runner& runner, const Warn& warn) {
  const auto is_offered = [&](const Signature& signature) {
    return std::ranges::count(runner.descriptions(), signature.name, &Description::operation) > 0;
  };
  for (const auto& [name, style] : runner.unused()) {
    const std::string letters = letters_of(name);
    const auto nearness = [&](const Signature& signature) {
      return std::pair(name_distance(letters, letters_of(signature.name)), is_offered(signature));
    };
    const Signature& nearest = *std::ranges::min_element(signatures(), {}, nearness);
    const std::size_t most = nearest.name.size() > 12 ? 8 : 4;
    // Short words are near each other by chance, unless they have the same letters.
    const bool is_near = nearness(nearest).first <= (nearest.name.size() > 4 ? most : 3) ||
                         std::ranges::is_permutation(letters, letters_of(nearest.name));
    if (!is_near || is_offered(nearest)) continue;
    warn(std::string("note: ").append(name).append(" is left out: to test it, name it ") +
         spelled(nearest.name, style) + ", after the nearest operation, " +
         std::string(nearest.name));
  }
}

}  // namespace

std::vector<Function> load_runner(const Command& command, const std::shared_ptr<void>& owner,
                                  const Warn& warn) {
  std::optional<Runner> runner(command);
  runner->await_greeting();
  std::vector<Description> descriptions = runner->descriptions();
  for (const std::string& note : runner->notes()) warn("note: " + note);
  warn_of_near_names(*runner, warn);
  runner.reset();
  for (std::size_t i = 0; i < descriptions.size(); ++i) {
    Description& description = descriptions[i];
    const Signature* signature = find_signature(description.operation);
    if (signature != nullptr && signature->returns == Returns::word &&
        !description.properties.contains("returns")) {
      description.properties["returns"] =
          signature->words.size() > 2 && gives_full_answers(command, description, i) ? "answer"
                                                                                     : "bool";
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
