// A batch of calls to one function, and its answers.
#pragma once

#include <seamfuzz/abi.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "fuzz/cases/case.hpp"
#include "fuzz/functions/buffer.hpp"

namespace seamfuzz::fuzz {

// What the harness adds to abi::Status for calls that gave no answer.
namespace status {
inline constexpr std::int32_t crashed = 100;  // the answer's code is the process's wait status
inline constexpr std::int32_t hung = 101;
inline constexpr std::int32_t abandoned =
    102;                                       // stopped early, since the function is known to hang
inline constexpr std::int32_t not_made = 103;  // an earlier call of its case gave no answer
}  // namespace status

struct Calls {
  Calls() { clear(); }

  std::size_t size() const { return offsets.size() - 1; }
  std::size_t length(std::size_t i) const { return offsets[i + 1] - offsets[i]; }
  Ring points_of(std::size_t i) const { return {points.data() + offsets[i], length(i)}; }
  std::span<const int> indices_of(std::size_t i) const {
    return {indices.data() + offsets[i], length(i)};
  }

  // Adds one of the case's points to the call that is being written.
  void push(const Case& input, int index) {
    indices.push_back(index);
    points.push_back(input.at(index));
  }
  void end_call() { offsets.push_back(static_cast<std::uint32_t>(points.size())); }
  void end_case() { case_ends.push_back(static_cast<std::uint32_t>(size())); }

  // A whole call: the points at `lead`, then those at `rest`.
  void add(const Case& input, std::initializer_list<int> lead, std::span<const int> rest = {}) {
    for (const int index : lead) push(input, index);
    for (const int index : rest) push(input, index);
    end_call();
  }

  // A call for each of these orders of the case's points.
  template <std::size_t size>
  void add_each(const Case& input, std::span<const std::array<int, size>> orders) {
    auto end = static_cast<std::uint32_t>(points.size());
    const P* const source = input.points.data();
    P* point = points.grow(size * orders.size());
    std::uint32_t* offset = offsets.grow(orders.size());
    int* indexed = indices.grow(size * orders.size());
    for (const std::array<int, size>& order : orders) {
      indexed = std::copy_n(order.data(), size, indexed);
      for (const int index : order) *point++ = source[index];
      *offset++ = end += size;
    }
  }

  void clear() {
    points.clear();
    indices.clear();
    offsets.clear();
    offsets.push_back(0);
    case_ends.clear();
    messages.clear();
  }

  Buffer<P> points;
  Buffer<int> indices;  // of each point in its case
  Buffer<std::uint32_t> offsets;
  Buffer<std::uint32_t> case_ends;  // one past each case's last call

  std::vector<abi::Answer> answers;
  std::vector<std::vector<P>> outputs;          // only for operations that return points
  std::map<std::size_t, std::string> messages;  // from a runner, by call: why there is no answer
};

}  // namespace seamfuzz::fuzz
