// In 16-bit words: the scene, the number of parts, and each part's size and indices. Then the
// points.
#include "fuzz/mutation/mutation.hpp"

#include <cstring>

namespace seamfuzz::fuzz {

std::size_t encode(const Case& input, std::span<std::uint8_t> bytes) {
  const std::span<const double> coordinates = input.points.coordinates();
  std::size_t size = 4 + coordinates.size_bytes();
  for (const Indices& part : input.parts) size += 2 + 2 * part.size();
  if (size > bytes.size()) return 0;

  std::uint8_t* out = bytes.data();
  const auto put = [&](auto value) {
    const auto word = static_cast<std::uint16_t>(value);
    std::memcpy(out, &word, sizeof word);
    out += sizeof word;
  };
  put(input.scene);
  put(input.parts.size());
  for (const Indices& part : input.parts) {
    put(part.size());
    for (const int index : part) put(index);
  }
  std::memcpy(out, coordinates.data(), coordinates.size_bytes());
  return size;
}

bool decode(std::span<const std::uint8_t> bytes, const Target& target, Case& out) {
  // Reads a word that must be less than `limit`.
  const auto take = [&](std::size_t limit, auto& value) {
    std::uint16_t word = 0;
    if (bytes.size() < sizeof word) return false;
    std::memcpy(&word, bytes.data(), sizeof word);
    bytes = bytes.subspan(sizeof word);
    value = static_cast<std::decay_t<decltype(value)>>(word);
    return word < limit;
  };
  std::size_t count = 0;
  if (!take(scene_names.size(), out.scene) || !take(max_generated_points, count)) return false;
  out.parts.resize(count);
  for (Indices& part : out.parts) {
    if (!take(max_generated_points, count)) return false;
    if (count < 2) return false;
    part.resize(count);
    for (int& index : part) {
      if (!take(max_generated_points, index)) return false;
    }
  }
  const std::size_t dimension = target.function.signature->dimension;
  const std::size_t points = bytes.size() / (dimension * sizeof(double));
  if (points == 0 || points > max_case_points ||
      points * dimension * sizeof(double) != bytes.size())
    return false;
  std::memcpy(out.points.reset(dimension, points).data(), bytes.data(), bytes.size());
  return true;
}

}  // namespace seamfuzz::fuzz
