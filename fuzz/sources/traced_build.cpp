// The second build of a user's functions, which reports their comparisons.
#include <unistd.h>

#include "fuzz/sources/sources.hpp"

namespace seamfuzz::fuzz {
namespace {

void attach(Function& function, Function traced) {
  traced.is_traced_build = true;
  function.traced = std::make_shared<const Function>(std::move(traced));
}

}  // namespace

TracedBuild::TracedBuild(const Source& source, const Scratch& scratch,
                         const std::filesystem::path& library) {
  scratch.unpack("build-traced.sh");
  Command command{"bash", scratch.path() / "build-traced.sh", is_clang(source) ? "Clang" : "GNU",
                  "alone", "-"};
  std::ranges::move(split_words(source.compiler), std::back_inserter(command));
  compiler_.emplace(compile_command(command, source, scratch, library), [&](int) {
    dup2(output_.descriptor(), STDERR_FILENO);
    setenv("TMPDIR", scratch.path().c_str(), 1);
  });
}

std::optional<std::string> TracedBuild::wait() {
  if (compiler_->process().wait() == 0) return std::nullopt;
  const std::string said = output_.text();
  const std::size_t error = said.find("error");
  const std::size_t start = error == std::string::npos ? 0 : error;
  return said.substr(start, std::min<std::size_t>(said.find('\n', start) - start, 200));
}

std::filesystem::path traced_path(std::filesystem::path library) { return library += ".traced"; }

void attach_traced_library(std::vector<Function>& functions, const std::filesystem::path& library,
                           const std::shared_ptr<void>& owner) {
  for (Function& traced : load_library(traced_path(library))) {
    const auto function = std::ranges::find(functions, traced.name, &Function::name);
    traced.owner = owner;
    if (function != functions.end()) attach(*function, std::move(traced));
  }
}

void attach_traced_script(std::vector<Function>& functions) {
  for (Function& function : functions) {
    Function traced = function;
    traced.command.emplace_back("--traced");
    attach(function, std::move(traced));
  }
}

}  // namespace seamfuzz::fuzz
