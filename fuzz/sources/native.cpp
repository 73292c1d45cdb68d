// Compiles an adapter, and loads a library of kernels.
#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

#include <clocale>
#include <cstdio>

#include "fuzz/process/child.hpp"
#include "fuzz/sources/sources.hpp"

namespace seamfuzz::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr int load_milliseconds = 30000;

std::string choose_compiler() {
  const char* chosen = std::getenv("CXX");
  if (chosen != nullptr && !split_words(chosen).empty()) return chosen;
  return is_on_path("clang++") ? "clang++" : "c++";
}

void append(Command& command, const Command& words) {
  command.insert(command.end(), words.begin(), words.end());
}

struct Library {
  const abi::Table* table = nullptr;
  std::string error;
};

// Runs the library's initialisers.
Library open_library(const fs::path& path) {
  void* handle = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (handle == nullptr) {
    std::string error = dlerror();
    if (error.starts_with(path.string() + ": ")) error.erase(0, path.string().size() + 2);
    return {nullptr, error};
  }
  auto* table = reinterpret_cast<const abi::Table* (*)()>(dlsym(handle, "seamfuzz_table"));
  if (table == nullptr) return {nullptr, "it has no SEAMFUZZ_KERNEL"};
  return {table(), ""};
}

std::string with_advice(const std::string& error) {
  if (error.find("san_") != std::string::npos) {
    return error + "; for a sanitizer, build with seamfuzz_add_fuzzer";
  }
  if (error.find("__sanitizer_cov_trace_pc") != std::string::npos) {
    return error + "; build it without -fsanitize-coverage";
  }
  if (error.find("undefined symbol") != std::string::npos) {
    return error + "; add its library or its source file with --ldflags";
  }
  return error;
}

// An initialiser that crashes or never returns takes only a child with it.
void try_loading(const fs::path& path) {
  const Transcript printed;
  Child child([&](int socket) {
    dup2(printed.descriptor(), STDERR_FILENO);
    send_all(socket, open_library(path).error + "\n");
  });
  if (!is_readable(child.socket(), load_milliseconds)) {
    throw ToolError("it does not finish loading", printed.text());
  }
  std::string error;
  if (!receive_some(child.socket(), error)) {
    throw ToolError("it ends with " + describe_end(child.stop_soon()) + " as it loads",
                    printed.text());
  }
  error.pop_back();
  if (!error.empty()) throw std::runtime_error(with_advice(error));
}

// Sends both output streams nowhere for as long as it lives.
class Silence {
 public:
  Silence() {
    std::fflush(nullptr);
    const int nothing = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nothing, STDOUT_FILENO);
    dup2(nothing, STDERR_FILENO);
    close(nothing);
  }
  ~Silence() {
    std::fflush(nullptr);
    dup2(out_, STDOUT_FILENO);
    dup2(err_, STDERR_FILENO);
    close(out_);
    close(err_);
  }
  Silence(const Silence&) = delete;
  Silence& operator=(const Silence&) = delete;

 private:
  int out_ = dup(STDOUT_FILENO);
  int err_ = dup(STDERR_FILENO);
};

}  // namespace

fs::path compile_adapter(Source& source, const Scratch& scratch) {
  source.compiler = choose_compiler();
  Command command = split_words(source.compiler);
  Command query = command;
  query.emplace_back("--version");
  const Completion version = run_to_end(query);
  if (!version.succeeded) {
    throw ToolError(
        "there is no working C++ compiler '" + source.compiler + "'; install one, or set CXX",
        version.output);
  }
  source.compiler_version = version.output.substr(0, version.output.find('\n'));

  scratch.unpack("seamfuzz/");
  fs::path library = scratch.path() / "kernels.so";
  // Hidden, so that no inline function of the user's is merged with a copy built with other flags.
  append(command, {"-std=c++20", "-O2", "-fPIC", "-shared", "-fvisibility=hidden",
                   "-I" + scratch.path().string()});
  if (source.compiler_version.find("clang") != std::string::npos) {
    command.emplace_back("-fsanitize-coverage=inline-8bit-counters,trace-cmp");
  }
  append(command, split_words(source.cxxflags));
  append(command, {fs::absolute(source.file), "-o", library});
  append(command, split_words(source.ldflags));
  const Completion built = run_to_end(command);
  if (!built.succeeded) throw ToolError("it does not compile", built.output);
  return library;
}

std::vector<Function> load_library(const fs::path& path) {
  try_loading(path);
  Library library;
  std::fenv_t environment;
  {
    const Silence silence;
    library = open_library(path);
    // Linking with -ffast-math turns on flush-to-zero here, and CGAL would then be wrong on every
    // tiny case. The library keeps that environment for its own calls.
    std::fegetenv(&environment);
    std::fesetenv(FE_DFL_ENV);
    std::setlocale(LC_ALL, "C");
  }
  if (library.table == nullptr) throw std::runtime_error(library.error);
  std::vector<Function> functions = load_functions(*library.table, nullptr);
  for (Function& function : functions) function.environment = environment;
  return functions;
}

}  // namespace seamfuzz::fuzz
