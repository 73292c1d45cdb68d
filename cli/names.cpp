#include "cli/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace seamfuzz::cli {
namespace {

// How many letters must be added, dropped or changed. Case does not count.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const bool same = std::tolower(static_cast<unsigned char>(letter)) ==
                        std::tolower(static_cast<unsigned char>(b[j - 1]));
      const std::size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (same ? 0 : 1)});
      diagonal = std::exchange(row[j], best);
    }
  }
  return row.back();
}

}  // namespace

void require_known(std::string_view what, std::string_view name,
                   const std::vector<std::string>& known) {
  if (std::ranges::count(known, name) > 0) return;
  const auto distance = [&](const std::string& other) {
    return name.size() >= 3 && other.starts_with(name) ? 1 : edit_distance(name, other);
  };
  const auto nearest = std::ranges::min_element(known, {}, distance);
  if (nearest != known.end() && distance(*nearest) <= (name.size() + 1) / 2) {
    throw std::runtime_error(
        fmt::format("unknown {} '{}'; did you mean '{}'?", what, name, *nearest));
  }
  throw std::runtime_error(
      fmt::format("unknown {} '{}'; choose from {}", what, name, fmt::join(known, ", ")));
}

}  // namespace seamfuzz::cli
