#include "cli/commands.hpp"
#include "cli/terminal.hpp"
#include "fuzz/builtin/builtin.hpp"
#include "fuzz/operations/operation.hpp"
#include "reports/list_text.hpp"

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
  std::vector<reports::OperationSummary> operations;
  for (const fuzz::Operation* operation : fuzz::all_operations()) {
    operations.push_back({std::string(operation->name()), std::string(operation->summary())});
  }
  print(reports::list_text(kernels, operations, output_style()));
  return passed;
}

}  // namespace seamfuzz::cli
