// What reports draw of a failing case, beside its points. It takes the kernel and the oracle to
// compute, so a campaign stores it.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace seamfuzz {

// A, B, C and so on, for the points of a case.
inline std::string point_name(std::size_t index) {
  return index < 26 ? std::string(1, static_cast<char>('A' + index)) : "P" + std::to_string(index);
}

// The function's answers as one point of a case moves over a square grid of representable points.
// The case itself is the middle cell.
struct PointMap {
  static constexpr char not_tried = '.';

  // A cell is a letter: `a` for the first of the answers, and so on, in upper case where it fails.
  static char cell(std::size_t answer, bool fails) {
    return static_cast<char>((fails ? 'A' : 'a') + answer);
  }
  static bool fails_in(char cell) { return cell >= 'A' && cell <= 'Z'; }
  static std::size_t answer_in(char cell) {
    return static_cast<std::size_t>(cell - (fails_in(cell) ? 'A' : 'a'));
  }

  std::size_t point = 0;
  std::vector<double> pitch;  // the distance between cells, on each axis
  std::vector<std::string> answers;
  std::vector<std::string> rows;  // from the top
  // Where the exact lines cross the grid: x and y of two ends, in cells from the middle, y up.
  std::vector<std::vector<double>> lines;
  std::array<std::size_t, 2> axes{0, 1};  // of the point, that run across and up

  bool operator==(const PointMap&) const = default;
};

// One operation of a built-in kernel, or at the end a comparison, which has no name.
struct Step {
  std::string name;
  std::string formula;
  std::string rounded;
  std::string exact;

  bool operator==(const Step&) const = default;
};

// The arithmetic that decides one call of a case.
struct Working {
  std::size_t call = 0;
  bool diverges = false;  // the last step comes out otherwise in exact arithmetic
  std::vector<Step> steps;

  bool operator==(const Working&) const = default;
};

struct Illustration {
  std::optional<PointMap> map{};
  std::optional<Working> working{};

  bool operator==(const Illustration&) const = default;
};

}  // namespace seamfuzz
