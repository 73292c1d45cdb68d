#include "reports/terms.hpp"

#include <array>

namespace seamfuzz::reports {

std::string terms_in(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> terms{{
      {"depth", "Depth is how far the input must move for the answer to be right."},
      {"ordinary", "An ordinary shape is no sliver: it has no angle under 1°, and no tiny edge."},
      {" ulp", "An ulp is the step from one coordinate to the next that its type can hold."},
      {"degenerate position", "A degenerate position is a tie, such as three points in line."},
      {"finding", "A finding is one kind of failure in one function."},
      {"by design", "A method that is flawed by design fails even in exact arithmetic."},
  }};
  std::string out;
  for (const auto& [word, meaning] : terms) {
    if (text.find(word) != std::string_view::npos)
      out.append(out.empty() ? "" : " ").append(meaning);
  }
  return out;
}

}  // namespace seamfuzz::reports
