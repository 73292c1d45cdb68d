#include <iconv.h>

#include <boost/locale/utf.hpp>
#include <stdexcept>

#include "input/text.hpp"

namespace seamfuzz::input {
namespace {

bool is_utf8(std::string_view text) {
  using namespace boost::locale::utf;
  for (auto at = text.begin(); at != text.end();) {
    if (!is_valid_codepoint(utf_traits<char>::decode(at, text.end()))) return false;
  }
  return true;
}

// Each `unit` bytes that are no character become U+FFFD.
std::string to_utf8(std::string bytes, const char* encoding, std::size_t unit) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw std::runtime_error(std::string("this system cannot read ") + encoding);
  std::string text(3 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  for (std::size_t left = bytes.size(), room = text.size();
       iconv(converter, &in, &left, &out, &room) == SIZE_MAX; room -= 3) {
    in += std::min(unit, left);
    left -= std::min(unit, left);
    out = std::copy_n("\ufffd", 3, out);
  }
  iconv_close(converter);
  return {text.data(), out};
}

}  // namespace

std::string decoded_text(std::string bytes) {
  if (bytes.starts_with("\ufeff")) bytes.erase(0, 3);
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
    bytes = to_utf8(std::move(bytes), "UTF-16", 2);
  } else if (!is_utf8(bytes)) {
    bytes = to_utf8(std::move(bytes), "WINDOWS-1252", 1);
  }
  std::size_t size = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (bytes[i] != '\r' || bytes[i + 1] != '\n')
      bytes[size++] = bytes[i] == '\r' ? '\n' : bytes[i];
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace seamfuzz::input
