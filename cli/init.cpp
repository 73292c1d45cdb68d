#include <fmt/format.h>

#include "app/files.hpp"
#include "app/option_values.hpp"
#include "cli/commands.hpp"
#include "cli/config.hpp"
#include "cli/terminal.hpp"
#include "values/embedded.hpp"

namespace seamfuzz::cli {

const EmbeddedFiles& embedded_files();

namespace {

namespace fs = std::filesystem;

bool is_there(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }

std::string filled(std::string_view name, std::string_view blank, std::string_view value) {
  std::string text(embedded_files().at(name));
  return text.replace(text.find(blank), blank.size(), value);
}

}  // namespace

ExitCode init(const InitOptions& options) {
  constexpr std::array<std::string_view, 5> starters{
      "my_kernel.cpp", "MyKernel.cs", "my_kernel.mjs", "my_kernel.py", "MyKernel.java"};
  constexpr std::array<std::string_view, 5> tools{"clang",
                                                  "mono-mcs libmono-system-numerics4.0-cil",
                                                  "nodejs", "python3", "default-jdk-headless"};
  // Java comes last, since it is not one of the languages that code is written out in.
  const auto language = options.language == "java"
                            ? starters.size() - 1
                            : static_cast<std::size_t>(parse_language(options.language, {"java"}));
  const std::string starter(starters[language]);
  std::vector<std::pair<fs::path, std::string>> files;
  std::string advice;
  // A project that is already set up can still ask for a pipeline.
  if (!options.ci || !is_there(config_name)) {
    files.emplace_back(starter, embedded_files().at(starter));
    files.emplace_back(config_name, filled(config_name, "STARTER", starter));
    std::string& config = files.back().second;
    config.replace(config.find("NAME"), 4,
                   starter.ends_with(".cpp") ? "my-kernel" : fs::path(starter).stem().string());
    advice = fmt::format(
        "Put your own functions in {}, or try it as it is:\n\n  seamfuzz run --time 5s\n", starter);
  }
  if (options.ci) {
    require_known("CI system", *options.ci, {"github", "gitlab"});
    const bool is_gitlab = options.ci == "gitlab";
    const bool is_included = is_gitlab && is_there(".gitlab-ci.yml");
    fs::path path = is_included ? "seamfuzz.gitlab-ci.yml" : ".gitlab-ci.yml";
    if (!is_gitlab) path = ".github/workflows/seamfuzz.yml";
    files.emplace_back(path, filled(*options.ci + ".yml", "TOOLS", tools[language]));
    advice += fmt::format(
        "{}For the pipeline, set the CI variable SEAMFUZZ_REPOSITORY to seamfuzz's git URL.\n",
        advice.empty() ? "" : "\n");
    if (is_included) advice += "Add `include: seamfuzz.gitlab-ci.yml` to your .gitlab-ci.yml.\n";
  }
  std::vector<std::string> names;
  for (const auto& [path, text] : files) {
    if (is_there(path))
      throw std::runtime_error(
          fmt::format("{} is already here; nothing was written", path.string()));
    names.push_back(path.string());
  }
  for (const auto& [path, text] : files) {
    if (path.has_parent_path()) fs::create_directories(path.parent_path());
    write_file(path, text);
  }
  print(fmt::format("Wrote {}.\n{}", fmt::join(names, ", "), advice));
  return passed;
}

}  // namespace seamfuzz::cli
