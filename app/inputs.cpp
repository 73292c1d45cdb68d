#include "app/inputs.hpp"

#include <fmt/format.h>

#include "app/files.hpp"
#include "fuzz/process/program.hpp"

namespace seamfuzz::app {

Inputs& Inputs::add(const std::filesystem::path& file) {
  files_.push_back(file);
  return *this;
}

void Inputs::add_words(const std::string& text) {
  try {
    for (const std::string& word : fuzz::split_words(text)) add(word);
  } catch (const std::runtime_error&) {
    // With a quote left open it has never been run.
  }
}

Inputs& Inputs::add(const KernelOptions& kernels) {
  for (const std::string& name : kernels.names) add(name);
  for (const Text& text : {kernels.exec, kernels.cxxflags, kernels.ldflags, kernels.classpath})
    add_words(text.value_or(""));
  return add(kernels.config.value_or(std::string(config_name)));
}

Inputs& Inputs::add(const Results& results) {
  for (const Run& run : results.runs) {
    for (const std::string& word : run.diff.value_or(DiffSetup{}).arguments) add(word);
    if (!run.source) continue;
    const Source& source = *run.source;
    add(KernelOptions{{source.file, source.defined_in},
                      source.command,
                      source.cxxflags,
                      source.ldflags,
                      {},
                      source.classpath});
    for (const std::string& file : source.other_files) add(file);
  }
  for (const Diagnosis& observed : results.observations) {
    if (observed.where() != nullptr) add(observed.where()->file);
  }
  if (results.level) add(results.level->file);
  if (results.baseline)
    add(results.baseline->file).add(std::filesystem::path(results.baseline->file) / "results.json");
  return *this;
}

void Inputs::require_spared(const std::filesystem::path& output) const {
  for (const std::filesystem::path& file : files_) {
    if (is_same_file(output, file)) {
      throw std::runtime_error(
          fmt::format("cannot write {}: it is the file that is being read, or one that the results "
                      "come from ({})",
                      output.string(), file.string()));
    }
  }
}

}  // namespace seamfuzz::app
