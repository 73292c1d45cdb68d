#include "fuzz/input/encoding.hpp"

#include <algorithm>
#include <string_view>

#include "values/utf8.hpp"

namespace seamfuzz::fuzz {
namespace {

void append(std::string& text, char32_t code) {
  const int more = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  text += static_cast<char>((more == 0 ? 0 : 0xff80U >> more) | code >> (6 * more));
  for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3f));
}

std::string from_utf16(std::string_view bytes, bool little_endian) {
  const auto unit = [&](std::size_t i) -> char32_t {
    if (i + 1 >= bytes.size()) return 0xfffd;
    const auto first = static_cast<unsigned char>(bytes[i]);
    const auto second = static_cast<unsigned char>(bytes[i + 1]);
    return little_endian ? first + 256U * second : second + 256U * first;
  };
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); i += 2) {
    char32_t code = unit(i);
    if (code >> 10 == 0x36 && unit(i + 2) >> 10 == 0x37) {
      i += 2;
      code = 0x10000 + ((code & 0x3ff) << 10 | (unit(i) & 0x3ff));
    }
    append(text, code >> 11 == 0x1b ? 0xfffd : code);
  }
  return text;
}

std::string from_utf8_or_1252(std::string_view bytes) {
  // Windows-1252 is Unicode's first 256 characters, except from 0x80 to 0x9f.
  constexpr std::u16string_view exceptions =
      u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const std::optional<Character> character = first_character(bytes);
    const auto byte = static_cast<unsigned char>(bytes[0]);
    append(text, character ? character->code
                           : (byte < 0xa0 ? char32_t{exceptions[byte - 0x80U]} : char32_t{byte}));
    bytes.remove_prefix(character ? character->bytes : 1);
  }
  return text;
}

}  // namespace

std::string decoded_text(std::string bytes) {
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
    bytes = from_utf16(bytes, bytes[0] == '\xff');
  } else if (std::ranges::any_of(bytes, [](char c) { return (c & 0x80) != 0; })) {
    bytes = from_utf8_or_1252(bytes);
  }
  std::size_t size = 0;
  for (std::size_t i = bytes.starts_with("\ufeff") ? 3 : 0; i < bytes.size(); ++i) {
    if (bytes[i] != '\r' || bytes[i + 1] != '\n')
      bytes[size++] = bytes[i] == '\r' ? '\n' : bytes[i];
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace seamfuzz::fuzz
