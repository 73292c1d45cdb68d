// Compiles a C++ adapter.
#include <sstream>

#include "fuzz/sources/sources.hpp"

namespace seamfuzz::fuzz {
namespace {

std::string compiler_name() {
  const char* chosen = std::getenv("CXX");
  if (chosen != nullptr && !split_words(chosen).empty()) return chosen;
  return is_on_path("clang++") ? "clang++" : "c++";
}

// If every error is one of the adapter's own, gives each as a line that starts with the user's.
std::string without_template_notes(const std::string& output) {
  std::vector<std::string> places;
  std::vector<std::string> messages;
  std::istringstream lines(output);
  for (std::string line; std::getline(lines, line);) {
    if (line.ends_with("requested here") || line.ends_with("required from here"))
      places.push_back(line.substr(0, line.find(": ")));
    if (line.find("error:") == std::string::npos) continue;
    const std::size_t start = line.rfind("seamfuzz: ");
    if (start == std::string::npos) return output;
    messages.push_back(line.substr(start, line.find('"', start) - start));
  }
  if (messages.empty() || places.size() != messages.size()) return output;
  std::string text;
  for (std::size_t i = 0; i < messages.size(); ++i) text += places[i] + ": " + messages[i] + "\n";
  return text;
}

}  // namespace

Command compile_command(Command compiler, const Source& source, const Scratch& scratch,
                        const std::filesystem::path& output, const Command& kind) {
  const auto append = [&](const Command& words) {
    compiler.insert(compiler.end(), words.begin(), words.end());
  };
  // Hidden, so that no inline function of the user's is merged with a copy built with other flags.
  append({"-std=c++20", "-fvisibility=hidden", "-I" + scratch.path().string()});
  append(source.build.empty() ? Command{"-O2"} : split_build(source.build).flags);
  append(split_words(source.cxxflags));
  append(kind);
  append({std::filesystem::absolute(source.file), "-o", output});
  append(split_words(source.ldflags));
  return compiler;
}

void compile(const Command& command, const Scratch& scratch) {
  const Completion built = run_to_end(command, scratch.path());
  if (!built.succeeded)
    throw ToolError("it does not compile", without_template_notes(built.output));
}

BuildWords split_build(const std::string& build) {
  const Command words = split_words(build);
  const auto flags =
      std::ranges::find_if(words, [](const std::string& word) { return word.starts_with('-'); });
  if (flags == words.begin())
    throw std::runtime_error("a build starts with its compiler, as in \"g++ -O2\", and '" + build +
                             "' does not");
  return {{words.begin(), flags}, {flags, words.end()}};
}

void choose_compiler(Source& source, const Scratch& scratch) {
  source.compiler =
      source.build.empty() ? compiler_name() : join_words(split_build(source.build).compiler);
  Command query = split_words(source.compiler);
  query.emplace_back("--version");
  const Completion version = run_to_end(query, scratch.path());
  if (!version.succeeded) {
    std::string advice = source.build.empty() ? "install one, or set CXX" : "install it";
    if (const std::string& name = source.compiler;
        name.ends_with("-g++") && name.find_first_of("/ ") == std::string::npos)
      advice += ". On Debian and Ubuntu its package is g++-" + name.substr(0, name.size() - 4);
    throw ToolError("there is no working C++ compiler '" + source.compiler + "'; " + advice,
                    version.output);
  }
  source.compiler_version = version.output.substr(0, version.output.find('\n'));
}

bool is_clang(const Source& source) {
  return source.compiler_version.find("clang") != std::string::npos;
}

// Counters can change how the optimiser orders arithmetic, so a build that is named gets none.
void compile_adapter(const Source& source, const Scratch& scratch,
                     const std::filesystem::path& library) {
  Command command = split_words(source.compiler);
  if (is_clang(source) && source.build.empty())
    command.emplace_back("-fsanitize-coverage=inline-8bit-counters,trace-cmp");
  compile(compile_command(command, source, scratch, library), scratch);
}

}  // namespace seamfuzz::fuzz
