#pragma once

#include <bit>
#include <optional>
#include <string_view>

namespace seamfuzz {

struct Character {
  char32_t code;
  std::size_t bytes;
};

// Empty unless the text starts with a well-formed UTF-8 sequence. Requires a text that is not
// empty.
constexpr std::optional<Character> first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  if (bytes == 0) return Character{lead, 1};
  if (bytes == 1 || bytes > 4 || bytes > text.size()) return std::nullopt;
  char32_t code = lead & (0xffU >> bytes);
  for (const char byte : text.substr(1, bytes - 1)) {
    if ((byte & 0xc0) != 0x80) return std::nullopt;
    code = code << 6 | (static_cast<char32_t>(byte) & 0x3f);
  }
  const char32_t least = bytes == 2 ? 0x80 : (bytes == 3 ? 0x800 : 0x10000);
  if (code < least || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) return std::nullopt;
  return Character{code, bytes};
}

}  // namespace seamfuzz
