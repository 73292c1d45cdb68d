#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/names.hpp"
#include "cli/option_values.hpp"
#include "reports/figures.hpp"
#include "reports/reproducer.hpp"
#include "reports/shapes.hpp"

namespace seamfuzz::cli {

ExitCode emit(const ReplayOptions& options, const std::filesystem::path& file,
              const Results& stored) {
  if (stored.findings.size() != 1) {
    throw std::runtime_error(fmt::format(
        "--emit takes one finding, and {} has {}; name a file in findings/, or add --finding ID",
        file.string(), stored.findings.size()));
  }
  const Finding& finding = stored.findings.front();
  const Run& run = *stored.run_of(finding);
  const std::string& format = *options.emit;
  require_known("reproducer", format, {"gtest", "cpp", "python", "js", "csharp", "wkt", "svg"});
  std::string text;
  if (format == "wkt") {
    text = reports::finding_wkt(finding);
  } else if (format == "svg") {
    text = reports::finding_svg(finding);
  } else if (format == "gtest") {
    text = reports::gtest_reproducer(finding, run);
  } else {
    text = reports::reproducer(finding, run, parse_language(format));
  }
  deliver(text, options.output, file);
  return passed;
}

}  // namespace seamfuzz::cli
