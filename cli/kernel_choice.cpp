#include "cli/kernel_choice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/names.hpp"
#include "cli/option_values.hpp"
#include "fuzz/operations/operation.hpp"

namespace seamfuzz::cli {

KernelChoice choose_kernel(const std::string& text) {
  const std::size_t colon = text.find(':');
  const std::string kernel_name = text.substr(0, colon);
  std::vector<std::string> known;
  for (const fuzz::BuiltinKernel& kernel : fuzz::builtin_kernels()) known.emplace_back(kernel.name);
  require_known("kernel", kernel_name, known);

  const fuzz::BuiltinKernel* kernel = fuzz::find_builtin(kernel_name);
  if (colon == std::string::npos) return {kernel, kernel->types.front()};
  const Type type = parse_type(text.substr(colon + 1));
  if (std::ranges::count(kernel->types, type) == 0) {
    std::vector<std::string_view> types;
    for (const Type offered : kernel->types) types.push_back(name(offered));
    throw std::runtime_error(fmt::format("kernel '{}' takes {}, not {}", kernel_name,
                                         fmt::join(types, " or "), name(type)));
  }
  return {kernel, type};
}

const fuzz::Operation& choose_operation(const std::string& text) {
  std::vector<std::string> known;
  for (const fuzz::Operation* operation : fuzz::all_operations()) {
    known.emplace_back(operation->name());
  }
  require_known("operation", text, known);
  return *fuzz::find_operation(text);
}

}  // namespace seamfuzz::cli
