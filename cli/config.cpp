#include "cli/config.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include "cli/files.hpp"
#include "cli/names.hpp"
#include "fuzz/sources/sources.hpp"

namespace seamfuzz::cli {
namespace {

namespace fs = std::filesystem;

std::string text_of(const toml::node& node, std::string_view key) {
  if (!node.is_string()) throw std::runtime_error(fmt::format("'{}' takes text in quotes", key));
  return node.as_string()->get();
}

void read_key(std::string_view key, const toml::node& node, const fs::path& folder,
              KernelOptions& config) {
  require_known("key", key, {"kernels", "cxxflags", "ldflags"});
  if (key != "kernels") {
    (key == "cxxflags" ? config.cxxflags : config.ldflags) = text_of(node, key);
    return;
  }
  if (!node.is_array()) throw std::runtime_error("'kernels' takes a list, such as [\"my.cpp\"]");
  for (const toml::node& item : *node.as_array()) {
    const std::string name = text_of(item, key);
    config.names.push_back(fuzz::is_kernel_file(name) ? (folder / name).string() : name);
  }
}

KernelOptions read_config(const fs::path& path) {
  const std::string text = read_file(path, std::size_t{1} << 20);
  KernelOptions config;
  std::size_t line = 0;
  try {
    for (const auto& [key, node] : toml::parse(text)) {
      line = key.source().begin.line;
      read_key(key.str(), node, path.parent_path(), config);
    }
  } catch (const toml::parse_error& error) {
    throw std::runtime_error(fmt::format("{}, line {}: {}", path.string(),
                                         error.source().begin.line, error.description()));
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}, line {}: {}", path.string(), line, error.what()));
  }
  return config;
}

}  // namespace

KernelOptions with_config(KernelOptions options) {
  if (!options.config && !fs::exists(config_name)) return options;
  const KernelOptions config = read_config(options.config.value_or(std::string(config_name)));
  if (options.names.empty() && !options.exec) options.names = config.names;
  if (!options.cxxflags) options.cxxflags = config.cxxflags;
  if (!options.ldflags) options.ldflags = config.ldflags;
  return options;
}

}  // namespace seamfuzz::cli
