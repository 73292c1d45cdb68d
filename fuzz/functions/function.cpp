#include "fuzz/functions/function.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <set>
#include <stdexcept>

namespace seamfuzz::fuzz {
namespace {

// An entry as version 1 first had it. Fields that are appended must not turn older plugins away.
constexpr std::size_t first_entry_size = offsetof(abi::Entry, call) + sizeof(abi::Entry::call);

std::string value_or(const Properties& properties, const std::string& key,
                     std::string_view otherwise) {
  const auto found = properties.find(key);
  return found == properties.end() ? std::string(otherwise) : found->second;
}

// R or LO:HI.
Range range_from(const std::string& text) {
  char* end = nullptr;
  const double first = std::strtod(text.c_str(), &end);
  const Range range = *end == ':' ? Range{first, std::strtod(end + 1, &end)} : Range{-first, first};
  if (*end != '\0' || !(range.low < range.high)) {
    throw std::runtime_error("its range '" + text + "' is empty, or is neither R nor LO:HI");
  }
  return range;
}

Function load_function(const Description& description) {
  Function function;
  const std::optional<Type> type = type_named(description.type);
  function.signature = find_signature(description.operation);
  if (!type || function.signature == nullptr) {
    throw std::runtime_error("this version of seamfuzz has no '" + description.operation + "' on " +
                             description.type);
  }
  if (description.kernel.empty()) throw std::runtime_error("a kernel needs a name");
  function.name = {description.kernel, *type, description.operation, description.method};

  const Properties& properties = description.properties;
  const std::string returns = value_or(properties, "returns", "");
  function.yes_or_no = returns == "bool";
  function.value_type = type_named(returns).value_or(Type::f64);
  function.flawed = value_or(properties, "flawed", "");
  function.domain = Domain(properties);
  const Returns gives = function.signature->returns;
  for (const auto& [key, applies] : {std::pair("max-faces", gives == Returns::faces),
                                     {"approximate", function.signature->builds_collider()},
                                     {"pieces", gives == Returns::pieces},
                                     {"outlines", function.signature->has_region()}}) {
    if (properties.contains(key) && !applies)
      throw std::runtime_error(std::string(key) + " is not for " + description.operation);
  }
  if (function.signature->is_slow()) function.hang_seconds = 30;
  function.defined_in = value_or(properties, "file", "");
  function.line = std::strtoull(value_or(properties, "line", "0").c_str(), nullptr, 10);
  if (properties.contains("range")) function.range = range_from(properties.at("range"));
  for (const auto& [key, value] : properties) {
    const bool is_fact = key == "returns" || key == "flawed" || key == "range" ||
                         key == "kernel-number" || key == "file" || key == "line";
    if (!is_fact && !function.domain.text.contains(key) && convention_values(key).empty()) {
      throw std::runtime_error("unknown property '" + key + "'");
    }
  }

  Properties conventions;
  for (const std::string_view name : function.signature->conventions) {
    const std::string key(name);
    // A function that has a word for the boundary needs no rule for it.
    if (key == "boundary" && function.signature->returns == Returns::word && !function.yes_or_no)
      continue;
    conventions[key] = value_or(properties, key, convention_values(key).front());
    // A function that never says "collinear" may as well be broken, so that must be declared.
    if (!properties.contains(key) && key != "ties") function.undeclared.push_back(key);
  }
  function.conventions = Conventions(conventions);
  return function;
}

}  // namespace

std::vector<Function> load_functions(const std::vector<Description>& descriptions) {
  std::vector<Function> functions;
  std::set<std::string> ids;
  std::map<std::string, const Description*> first_of_kernel;
  for (const Description& description : descriptions) {
    try {
      functions.push_back(load_function(description));
    } catch (const std::runtime_error& error) {
      throw std::runtime_error("kernel '" + description.kernel + "': " + error.what());
    }
    functions.back().number = functions.size() - 1;
    const Description& first =
        *first_of_kernel.emplace(description.kernel, &description).first->second;
    if (value_or(first.properties, "kernel-number", "") !=
        value_or(description.properties, "kernel-number", "")) {
      throw std::runtime_error("two kernels are named '" + description.kernel + "'");
    }
    const std::string id = functions.back().name.id();
    if (!ids.insert(id).second) {
      throw std::runtime_error(id + " is given twice; give each method a name of its own");
    }
  }
  std::ranges::stable_sort(functions, {}, [&](const Function& function) {
    return std::pair(first_of_kernel.at(function.name.kernel), function.signature);
  });
  return functions;
}

std::vector<Function> load_functions(const abi::Table& table, const std::shared_ptr<void>& owner) {
  if (table.version != abi::version) {
    throw std::runtime_error("the adapter has ABI version " + std::to_string(table.version) +
                             ", and this seamfuzz needs version " + std::to_string(abi::version));
  }
  std::vector<Description> descriptions;
  for (const abi::Entry* entry : std::span(table.entries, table.count)) {
    if (entry->size < first_entry_size) {
      throw std::runtime_error("an entry of the adapter's table is too short");
    }
    if (const Signature* known = find_signature(entry->operation);
        known != nullptr && entry->dimension != known->dimension) {
      throw std::runtime_error(std::string(known->name) + " is not an operation in " +
                               std::to_string(entry->dimension) + "D");
    }
    descriptions.push_back({entry->kernel, entry->operation, entry->method, entry->type, {}});
    for (const abi::Property& property : std::span(entry->properties, entry->property_count)) {
      descriptions.back().properties[property.key] = property.value;
    }
  }
  std::vector<Function> functions = load_functions(descriptions);
  for (Function& function : functions) {
    function.entry = table.entries[function.number];
    function.owner = owner;
  }
  return functions;
}

}  // namespace seamfuzz::fuzz
