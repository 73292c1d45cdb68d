
#include <set>

#include "app/kernel_choice.hpp"
#include "fuzz/sources/sources.hpp"

namespace seamfuzz::app {

namespace {

// Files that cannot make one program, as when each has a class of one name, may each make one.
std::vector<fuzz::Function> load_together_or_apart(const Source& source, fuzz::Tracing tracing,
                                                   const Warn& warn) {
  try {
    return fuzz::load_source(source, tracing, warn);
  } catch (const fuzz::ToolError& together) {
    if (source.other_files.empty()) throw;
    std::vector<std::string> files = source.other_files;
    files.insert(files.begin(), source.file);
    std::vector<fuzz::Function> functions;
    try {
      for (const std::string& file : files) {
        std::ranges::move(
            fuzz::load_source({.file = file, .classpath = source.classpath}, tracing, warn),
            std::back_inserter(functions));
      }
    } catch (const std::runtime_error&) {
      throw fuzz::ToolError(together);
    }
    return functions;
  }
}

std::vector<Source> sources_of(const KernelOptions& options) {
  std::vector<Source> sources;
  for (const std::string& name : options.names) {
    if (!fuzz::is_kernel_file(name)) continue;
    const auto program = std::ranges::find_if(
        sources, [&](const Source& source) { return fuzz::compile_together(source.file, name); });
    if (program != sources.end()) {
      program->other_files.push_back(name);
      continue;
    }
    sources.push_back({.file = name,
                       .cxxflags = options.cxxflags.value_or(""),
                       .ldflags = options.ldflags.value_or(""),
                       .classpath = options.classpath.value_or(""),
                       .build = options.builds.empty() ? "" : options.builds.front(),
                       .emulator = options.emulator.value_or("")});
  }
  if (options.exec) sources.push_back({.command = *options.exec});
  return sources;
}

}  // namespace

std::vector<std::string> builtin_names(const KernelOptions& options) {
  std::vector<std::string> names;
  for (const std::string& name : options.names) {
    if (fuzz::is_kernel_file(name)) continue;
    if (name.find_first_of("./") != std::string::npos) {
      throw std::runtime_error("'" + name +
                               "' is not a .cpp, .so, .py, .mjs, .js, .cs or .java file; for "
                               "another language, use --exec");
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
  if (options.builds.size() > 1)
    throw std::runtime_error("this takes one --build; seamfuzz diff compares several");
  std::vector<fuzz::Function> functions;
  for (const Source& source : sources_of(options)) {
    std::set<std::string> names;
    for (fuzz::Function& function : load_together_or_apart(source, tracing, warn)) {
      if (taken.contains(function.name.kernel)) {
        throw std::runtime_error("two kernels are named '" + function.name.kernel + "'");
      }
      names.insert(function.name.kernel);
      functions.push_back(std::move(function));
    }
    taken.merge(names);
  }
  const auto is_built = [](const fuzz::Function& function) {
    return !function.source->build.empty();
  };
  if (!options.builds.empty() && std::ranges::none_of(functions, is_built))
    throw std::runtime_error("--build is for a .cpp adapter, and none is named");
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
