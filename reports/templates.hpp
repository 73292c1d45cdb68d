// Fills the Mustache templates among the assets.
#pragma once

#include <kainjow/mustache.hpp>

#include <algorithm>
#include <stdexcept>

#include "values/embedded.hpp"

namespace seamfuzz::reports {

const EmbeddedFiles& embedded_files();

// A file of reports/assets.
inline std::string_view asset(std::string_view name) { return embedded_files().at(name); }

using Fields = kainjow::mustache::data;

// The library keeps the line of a section's tag that stands alone, which Mustache says to drop.
inline std::string without_tag_lines(std::string_view source) {
  std::string result;
  while (!source.empty()) {
    const std::string_view line =
        source.substr(0, std::min(source.find('\n'), source.size() - 1) + 1);
    const std::string_view tag = line.substr(std::min(line.find_first_not_of(' '), line.size()));
    const bool stands_alone = tag.size() > 3 && tag.starts_with("{{") &&
                              std::string_view("#^/").find(tag[2]) != std::string_view::npos &&
                              tag.find("}}") + 3 == tag.size();
    result += stands_alone ? tag.substr(0, tag.size() - 1) : line;
    source.remove_prefix(line.size());
  }
  return result;
}

// {{name}} is escaped for HTML, and {{{name}}} is not.
inline std::string render(std::string_view name, const Fields& fields) {
  kainjow::mustache::mustache page{without_tag_lines(asset(name))};
  std::string text = page.render(fields);
  if (!page.is_valid()) throw std::logic_error(std::string(name) + ": " + page.error_message());
  return text;
}

}  // namespace seamfuzz::reports
