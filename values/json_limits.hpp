// Checks the size and the nesting of JSON before it is parsed. nlohmann-json's callback could, but
// it takes quadratic time on a long array of objects.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

namespace seamfuzz {

struct JsonExcess {
  std::size_t offset;
  std::string cause;
};

// Where the text first goes beyond a limit. Parsed, a value takes many times the room of its text.
// Comments are passed over.
inline std::optional<JsonExcess> json_excess(std::string_view text, int max_depth) {
  int depth = 0;
  std::size_t containers = 0;
  std::size_t commas = 0;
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
    if (c == ',' && ++commas > 50'000'000)
      return {{i, "it has more values than the limit of 50 million"}};
    if (c != '[' && c != '{') continue;
    if (++depth > max_depth)
      return {{i, "it is nested more deeply than the limit of " + std::to_string(max_depth)}};
    if (++containers > 20'000'000)
      return {{i, "it has more arrays and objects than the limit of 20 million"}};
  }
  return std::nullopt;
}

}  // namespace seamfuzz
