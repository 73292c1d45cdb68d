// Pasted text, and complaints that name a place in it.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>

namespace seamfuzz::fuzz {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_ascii_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_one_of(char c, std::string_view set) {
  return set.find(c) != std::string_view::npos;
}

inline std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return result;
}

// Throws std::runtime_error: "line 2, column 7: " and the cause.
[[noreturn]] inline void refuse_at(std::string_view text, std::size_t offset,
                                   const std::string& cause) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto column = std::ranges::count_if(line, [](char c) { return (c & 0xc0) != 0x80; });
  throw std::runtime_error("line " + std::to_string(std::ranges::count(before, '\n') + 1) +
                           ", column " + std::to_string(column + 1) + ": " + cause);
}

}  // namespace seamfuzz::fuzz
