
#include <set>

#include "app/kernel_choice.hpp"
#include "fuzz/sources/sources.hpp"

namespace seamfuzz::app {

std::vector<std::string> builtin_names(const KernelOptions& options) {
  std::vector<std::string> names;
  for (const std::string& name : options.names) {
    if (fuzz::is_kernel_file(name)) continue;
    if (name.find_first_of("./") != std::string::npos) {
      throw std::runtime_error(
          "'" + name +
          "' is not a .cpp, .so, .py, .mjs, .js or .cs file; for another language, use --exec");
    }
    choose_kernel(name);
    names.push_back(name);
  }
  return names;
}

std::vector<fuzz::Function> load_own_kernels(const KernelOptions& options, const Warn& warn,
                                             fuzz::Tracing tracing) {
  std::set<std::string> taken;
  for (const std::string& name : builtin_names(options)) {
    taken.emplace(choose_kernel(name).kernel->name);
  }
  std::vector<Source> sources;
  for (const std::string& name : options.names) {
    if (fuzz::is_kernel_file(name)) {
      sources.push_back({.file = name,
                         .cxxflags = options.cxxflags.value_or(""),
                         .ldflags = options.ldflags.value_or("")});
    }
  }
  if (options.exec) sources.push_back({.command = *options.exec});

  std::vector<fuzz::Function> functions;
  for (const Source& source : sources) {
    std::set<std::string> names;
    for (fuzz::Function& function : fuzz::load_source(source, tracing, warn)) {
      if (taken.contains(function.name.kernel)) {
        throw std::runtime_error("two kernels are named '" + function.name.kernel + "'");
      }
      names.insert(function.name.kernel);
      functions.push_back(std::move(function));
    }
    taken.merge(names);
  }
  return functions;
}

std::vector<fuzz::Function> derived_from(const std::vector<fuzz::Target>& targets) {
  std::vector<fuzz::Function> functions;
  for (const fuzz::Target& target : targets) {
    if (!target.function.source || !target.function.signature->is_turn()) continue;
    std::ranges::move(fuzz::derive_from(target.function), std::back_inserter(functions));
  }
  if (functions.empty())
    throw std::runtime_error("--derive needs a kernel of your own that gives orient");
  return functions;
}

}  // namespace seamfuzz::app
