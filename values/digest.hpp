#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace seamfuzz {

// 64-bit FNV-1a as 16 hexadecimal digits. It is stored, so it must never change. It tells apart
// texts that differ by accident, and is no defence against forgery.
inline std::string digest(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  std::string digits(16, '0');
  for (std::size_t i = digits.size(); i-- > 0; hash >>= 4)
    digits[i] = "0123456789abcdef"[hash & 15];
  return digits;
}

}  // namespace seamfuzz
