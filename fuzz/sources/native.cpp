// Compiles an adapter, and loads a library of kernels.
#include <dlfcn.h>
#include <elf.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <locale>

#include "fuzz/process/child.hpp"
#include "fuzz/sources/sources.hpp"

namespace seamfuzz::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr int load_milliseconds = 30000;

std::string compiler_name() {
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

// The processor that an ELF file is for. Zero for any other file.
int machine_of(const fs::path& path) {
  Elf64_Ehdr header{};
  std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(&header), sizeof header);
  return std::memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 ? header.e_machine : 0;
}

std::string machine_name(int machine) {
  const std::map<int, std::string> names{{EM_386, "x86"},        {EM_X86_64, "x86-64"},
                                         {EM_ARM, "32-bit Arm"}, {EM_AARCH64, "AArch64"},
                                         {EM_PPC64, "PowerPC"},  {EM_RISCV, "RISC-V"}};
  return names.contains(machine) ? names.at(machine) : "machine " + std::to_string(machine);
}

// The loader passes over a library for another processor, as if the file were not there.
void require_this_machine(const fs::path& path) {
  const int machine = machine_of(path);
  const int own = machine_of("/proc/self/exe");
  if (machine == 0)
    throw std::runtime_error(
        "it is not a shared library for Linux; build it here, or name its .cpp");
  if (own != 0 && machine != own) {
    throw std::runtime_error("it is built for another architecture, " + machine_name(machine) +
                             ", and this is " + machine_name(own) +
                             "; build it here, or name its .cpp");
  }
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

Command compile_command(Command compiler, const Source& source, const Scratch& scratch,
                        const fs::path& library) {
  // Hidden, so that no inline function of the user's is merged with a copy built with other flags.
  append(compiler, {"-std=c++20", "-O2", "-fPIC", "-shared", "-fvisibility=hidden",
                    "-I" + scratch.path().string()});
  append(compiler, split_words(source.cxxflags));
  append(compiler, {fs::absolute(source.file), "-o", library});
  append(compiler, split_words(source.ldflags));
  return compiler;
}

void choose_compiler(Source& source, const Scratch& scratch) {
  source.compiler = compiler_name();
  Command query = split_words(source.compiler);
  query.emplace_back("--version");
  const Completion version = run_to_end(query, scratch.path());
  if (!version.succeeded) {
    throw ToolError(
        "there is no working C++ compiler '" + source.compiler + "'; install one, or set CXX",
        version.output);
  }
  source.compiler_version = version.output.substr(0, version.output.find('\n'));
}

bool is_clang(const Source& source) {
  return source.compiler_version.find("clang") != std::string::npos;
}

void compile_adapter(const Source& source, const Scratch& scratch, const fs::path& library) {
  Command command = split_words(source.compiler);
  if (is_clang(source)) command.emplace_back("-fsanitize-coverage=inline-8bit-counters,trace-cmp");
  const Completion built =
      run_to_end(compile_command(command, source, scratch, library), scratch.path());
  if (!built.succeeded) throw ToolError("it does not compile", built.output);
}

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
