#include "fuzz/functions/function.hpp"

#include <algorithm>
#include <bit>
#include <set>
#include <stdexcept>

#include "fuzz/operations/operation.hpp"

namespace seamfuzz::fuzz {
namespace {

std::string value_or(const Properties& properties, const std::string& key,
                     std::string_view otherwise) {
  const auto found = properties.find(key);
  return found == properties.end() ? std::string(otherwise) : found->second;
}

double double_at(const Properties& properties, const std::string& key) {
  return std::bit_cast<double>(std::uint64_t{std::stoull(properties.at(key))});
}

Function load_function(const abi::Entry& entry) {
  Function function;
  const std::optional<Type> type = type_named(entry.type);
  function.operation = find_operation(entry.operation);
  if (!type || function.operation == nullptr || entry.dimension != 2) {
    throw std::runtime_error("this version of seamfuzz has no " + std::to_string(entry.dimension) +
                             "D '" + entry.operation + "' on " + entry.type);
  }
  if (*entry.kernel == '\0') throw std::runtime_error("a kernel needs a name");
  function.name = {entry.kernel, *type, entry.operation, entry.method};
  function.entry = &entry;

  Properties properties;
  for (const abi::Property& property : std::span(entry.properties, entry.property_count)) {
    properties[property.key] = property.value;
  }
  const std::string returns = value_or(properties, "returns", "");
  function.yes_or_no = returns == "bool";
  function.value_type = type_named(returns).value_or(Type::f64);
  function.flawed = value_or(properties, "flawed", "");
  function.domain = Domain(properties);
  if (properties.contains("range-low")) {
    function.range = Range{double_at(properties, "range-low"), double_at(properties, "range-high")};
  }

  Properties conventions;
  for (const std::string& key : function.operation->convention_keys(function.yes_or_no)) {
    conventions[key] = value_or(properties, key, convention_values(key).front());
  }
  function.conventions = Conventions(conventions);
  return function;
}

}  // namespace

std::vector<Function> load_functions(const abi::Table& table, const std::shared_ptr<void>& owner) {
  if (table.version != abi::version) {
    throw std::runtime_error("the adapter has ABI version " + std::to_string(table.version) +
                             ", and this seamfuzz needs version " + std::to_string(abi::version));
  }
  std::vector<Function> functions;
  std::set<std::string> ids;
  for (const abi::Entry* entry : std::span(table.entries, table.count)) {
    if (entry->size < sizeof(abi::Entry))
      throw std::runtime_error("an entry of the adapter's table is too short");
    try {
      functions.push_back(load_function(*entry));
    } catch (const std::exception& error) {
      throw std::runtime_error("kernel '" + std::string(entry->kernel) + "': " + error.what());
    }
    functions.back().owner = owner;
    const std::string id = functions.back().name.id();
    if (!ids.insert(id).second) {
      throw std::runtime_error(
          id + " is given twice; give each kernel and each method a name of its own");
    }
  }
  std::ranges::stable_sort(functions, {}, [](const Function& function) {
    return std::ranges::find(all_operations(), function.operation);
  });
  return functions;
}

}  // namespace seamfuzz::fuzz
