#include "cli/output_folder.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "cli/files.hpp"
#include "reports/formats.hpp"
#include "results/file_names.hpp"
#include "results/json.hpp"

namespace seamfuzz::cli {
namespace {

namespace fs = std::filesystem;

// The files in findings/ that are just as the folder's last run wrote them.
std::vector<std::string> files_of_last_run(const fs::path& folder) {
  Results last;
  try {
    last = read_results(folder / "results.json");
  } catch (const std::runtime_error&) {
    return {};
  }
  std::vector<std::string> unchanged;
  const std::vector<std::string> names = finding_file_names(last);
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string written = finding_to_json(last.findings[i], *last.run_of(last.findings[i]));
    const fs::path path = folder / "findings" / names[i];
    std::error_code error;
    if (fs::file_size(path, error) == written.size() &&
        read_file(path, written.size()) == written) {
      unchanged.push_back(names[i]);
    }
  }
  return unchanged;
}

}  // namespace

void prepare_output(const fs::path& folder) {
  const auto refuse = [&](const std::string& cause) {
    throw std::runtime_error(
        fmt::format("cannot write to the output folder '{}': {}", folder.string(), cause));
  };
  if (folder.empty()) refuse("it has no name");
  std::error_code error;
  fs::create_directories(folder / "findings", error);
  if (error) refuse(error.message());
  if (fs::is_directory(folder / "results.json", error)) refuse("results.json is a folder");
  // Permissions do not tell of a read-only or full disk, so try it.
  for (const fs::path& place : {folder, folder / "findings"}) {
    std::string probe = (place / ".probe.XXXXXX").string();
    const int file = mkstemp(probe.data());
    const bool written = file >= 0 && write(file, "?", 1) == 1;
    const int cause = errno;
    if (file >= 0) {
      close(file);
      unlink(probe.c_str());
    }
    if (!written) refuse(std::strerror(cause));
  }
}

void write_output(const fs::path& folder, const Results& results) {
  const std::vector<std::string> earlier = files_of_last_run(folder);
  const std::vector<std::string> names = finding_file_names(results);
  for (std::size_t i = 0; i < names.size(); ++i) {
    write_file(folder / "findings" / names[i],
               finding_to_json(results.findings[i], *results.run_of(results.findings[i])));
  }
  write_file(folder / "results.json", results_to_json(results));
  write_file(folder / "report.html", reports::html_report(results, {folder.string()}));
  for (const std::string& name : earlier) {
    if (std::ranges::count(names, name) == 0) fs::remove(folder / "findings" / name);
  }
}

}  // namespace seamfuzz::cli
