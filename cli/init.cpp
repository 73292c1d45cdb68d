#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/config.hpp"
#include "cli/files.hpp"
#include "cli/option_values.hpp"
#include "cli/terminal.hpp"
#include "values/embedded.hpp"

namespace seamfuzz::cli {

const EmbeddedFiles& embedded_files();

ExitCode init(const InitOptions& options) {
  constexpr std::array<std::string_view, 4> starters{"my_kernel.cpp", "MyKernel.cs",
                                                     "my_kernel.mjs", "my_kernel.py"};
  const std::string_view starter =
      starters[static_cast<std::size_t>(parse_language(options.language))];
  for (const std::string_view name : {starter, config_name}) {
    if (std::filesystem::exists(std::filesystem::symlink_status(name))) {
      throw std::runtime_error(fmt::format("{} is already here; nothing was written", name));
    }
  }
  write_file(starter, embedded_files().at(starter));
  write_file(
      config_name,
      fmt::format(
          "# What `seamfuzz run` and `seamfuzz replay` use when the command line names no kernel.\n"
          "kernels = [\"{}\"]\n{}",
          starter,
          starter.ends_with(".cpp") ? "# cxxflags = \"-Iinclude\"\n# ldflags = \"-lmygame\"\n"
                                    : ""));
  print(
      fmt::format("Wrote {} and {}. Put your own functions in the first, or try it as it is:\n\n  "
                  "seamfuzz run --time 5s\n",
                  starter, config_name));
  return passed;
}

}  // namespace seamfuzz::cli
