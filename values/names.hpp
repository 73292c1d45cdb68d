#pragma once

#include <optional>
#include <string_view>

namespace seamfuzz {

// The one of the first `count` enumerators whose name() this is.
template <class Enum, std::size_t count>
constexpr std::optional<Enum> enum_named(std::string_view text) {
  for (std::size_t i = 0; i < count; ++i) {
    if (name(static_cast<Enum>(i)) == text) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

}  // namespace seamfuzz
