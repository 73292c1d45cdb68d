#include "fuzz/sources/sources.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <fstream>

#include "fuzz/input/source.hpp"
#include "values/embedded.hpp"

namespace seamfuzz::fuzz {

const EmbeddedFiles& embedded_files();

namespace {

namespace fs = std::filesystem;

enum class Language { cpp, library, python, javascript, csharp };

std::optional<Language> language_of(std::string_view name) {
  using enum Language;
  static const std::map<std::string, Language> languages{
      {".cpp", cpp},       {".cc", cpp},         {".cxx", cpp},
      {".so", library},    {".py", python},      {".mjs", javascript},
      {".js", javascript}, {".cjs", javascript}, {".cs", csharp}};
  const auto found = languages.find(lower_case(fs::path(name).extension().string()));
  return found == languages.end() ? std::nullopt : std::optional(found->second);
}

Command runner_for(Language language, const fs::path& file, const Scratch& scratch) {
  scratch.unpack("runners/");
  const fs::path runners = scratch.path() / "runners";
  if (language == Language::python) return {"python3", "-B", runners / "runner.py", file};
  // Node cannot move a descriptor, so the shell moves the protocol. Node writes console.log to the
  // standard ones, and makes them non-blocking.
  if (language == Language::javascript) {
    return {"sh", "-c", R"(exec node "$0" "$1" 3<&0 4>&1 </dev/null >&2)", runners / "runner.mjs",
            file};
  }
  const fs::path program = scratch.path() / "runner.exe";
  const Completion built =
      run_to_end({"mcs", "-optimize", "-r:System.Numerics", "-main:Seamfuzz.Runner",
                  "-out:" + program.string(), runners / "Runner.cs", file});
  if (!built.succeeded) throw ToolError("it does not compile", built.output);
  return {"mono", program};
}

std::vector<Function> load_file(Source& source) {
  if (access(source.file.c_str(), R_OK) != 0) throw std::runtime_error(std::strerror(errno));
  // An absolute path is never taken for a flag, or for a library to search for.
  const fs::path file = fs::absolute(source.file);
  const Language language = language_of(source.file).value();
  if (language == Language::library) return load_library(file);
  const auto scratch = std::make_shared<Scratch>();
  if (language == Language::cpp) return load_library(compile_adapter(source, *scratch));
  return load_runner(runner_for(language, file, *scratch), scratch);
}

}  // namespace

bool is_kernel_file(std::string_view name) { return language_of(name).has_value(); }

std::vector<Function> load_source(const Source& source) {
  Source used = source;
  if (language_of(source.file) != Language::cpp) used.cxxflags = used.ldflags = "";
  const std::string subject =
      "cannot use " + (source.file.empty() ? "'" + source.command + "'" : source.file) + ": ";
  std::vector<Function> functions;
  try {
    functions =
        source.file.empty() ? load_runner({"sh", "-c", source.command}, nullptr) : load_file(used);
  } catch (const ToolError& error) {
    throw ToolError(subject + error.what(), error.output);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(subject + error.what());
  }
  if (functions.empty()) {
    throw std::runtime_error(
        subject + "it has no function for any operation; `seamfuzz init` writes an example");
  }
  for (Function& function : functions) function.source = used;
  const std::optional<Language> language = language_of(source.file);
  add_origins(functions, language && language != Language::cpp && language != Language::library);
  return functions;
}

Scratch::Scratch() {
  std::string pattern = fs::absolute(fs::temp_directory_path() / "seamfuzz-XXXXXX");
  if (mkdtemp(pattern.data()) == nullptr) {
    throw std::runtime_error("cannot make a temporary folder: " +
                             std::string(std::strerror(errno)));
  }
  path_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

void Scratch::unpack(std::string_view prefix) const {
  for (const auto& [name, text] : embedded_files()) {
    if (!name.starts_with(prefix)) continue;
    fs::create_directories((path_ / name).parent_path());
    if (!(std::ofstream(path_ / name) << text << std::flush)) {
      throw std::runtime_error("cannot write to " + path_.string());
    }
  }
}

}  // namespace seamfuzz::fuzz
