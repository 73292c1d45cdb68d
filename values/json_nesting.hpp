// Checks the nesting of JSON before it is parsed. nlohmann-json's callback could, but it takes
// quadratic time on a long array of objects.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

namespace seamfuzz {

// The offset of the first bracket that is nested more deeply than `limit`. Comments are passed
// over.
inline std::optional<std::size_t> nested_beyond(std::string_view text, int limit) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (in_string && c == '\\') ++i;
    if (c == '"') in_string = !in_string;
    if (in_string) continue;
    if (c == '/') {
      const std::string_view close = text.substr(i).starts_with("/*") ? "*/" : "\n";
      i = std::min(text.find(close, i + 2), text.size()) + close.size() - 1;
    }
    if (c == ']' || c == '}') --depth;
    if ((c == '[' || c == '{') && ++depth > limit) return i;
  }
  return std::nullopt;
}

}  // namespace seamfuzz
