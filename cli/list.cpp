#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "fuzz/builtin/builtin.hpp"
#include "reports/command_text.hpp"

namespace seamfuzz::cli {

ExitCode list() {
  std::vector<reports::KernelSummary> kernels;
  for (const fuzz::BuiltinKernel& kernel : fuzz::builtin_kernels()) {
    kernels.push_back({std::string(kernel.name), kernel.types, std::string(kernel.arithmetic), {}});
    for (const fuzz::Function& function :
         fuzz::load_builtin(kernel, kernel.types.front(), {.range = {}, .epsilon = 0})) {
      kernels.back().methods.push_back({function.name, function.flawed});
    }
  }
  print(reports::list_text(kernels, output_style()));
  return passed;
}

}  // namespace seamfuzz::cli
