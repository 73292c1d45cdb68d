// Loads a library of kernels.
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <locale>

#include "fuzz/process/child.hpp"
#include "fuzz/sources/sources.hpp"

namespace seamfuzz::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr int load_milliseconds = 30000;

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
  const CapturedOutput printed;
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

std::vector<Function> load_library(const fs::path& path) {
  require_this_machine(path);
  try_loading(path);
  const fs::path folder = fs::current_path();
  const mode_t mask = umask(0);
  umask(mask);
  Library library;
  {
    const Silence silence;
    library = open_library(path);
  }
  // Linking with -ffast-math turns on flush-to-zero here, and CGAL would then be wrong on every
  // tiny case. The library keeps its environment and its working folder for its own calls.
  std::fenv_t environment;
  std::fegetenv(&environment);
  std::fesetenv(FE_DFL_ENV);
  std::error_code ignored;
  const fs::path own_folder = fs::current_path(ignored);
  fs::current_path(folder);
  umask(mask);
  std::locale::global(std::locale::classic());
  std::signal(SIGCHLD, SIG_DFL);
  if (library.table == nullptr) throw std::runtime_error(library.error);
  std::vector<Function> functions = load_functions(*library.table, nullptr);
  for (Function& function : functions) {
    function.environment = environment;
    if (own_folder != folder) function.folder = own_folder;
  }
  return functions;
}

}  // namespace seamfuzz::fuzz
