// A batch of calls to one function, and its answers.
#pragma once

#include <seamfuzz/abi.hpp>

#include <algorithm>
#include <array>
#include <boost/container/vector.hpp>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "fuzz/cases/case.hpp"
#include "values/parts.hpp"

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
  std::size_t largest() const {
    std::size_t most = 0;
    for (std::size_t i = 0; i < size(); ++i) most = std::max(most, length(i));
    return most;
  }
  PointSpan points_of(std::size_t i) const {
    return {
        {coordinates.data() + dimension * offsets[i], dimension * length(i)}, length(i), dimension};
  }
  std::span<const int> indices_of(std::size_t i) const {
    return {indices.data() + offsets[i], length(i)};
  }

  // Adds one of the case's points to the call that is being written.
  void push(const Case& input, int index) {
    indices.push_back(index);
    dimension = input.points.dimension();
    const double* point = PointSpan(input.points)[static_cast<std::size_t>(index)].data();
    double* copy = grow(coordinates, dimension);
    for (const std::size_t axis : {std::size_t{0}, std::size_t{1}, dimension - 1})
      copy[axis] = point[axis];
  }
  void end_call() { offsets.push_back(static_cast<std::uint32_t>(indices.size())); }
  void end_case() { case_ends.push_back(static_cast<std::uint32_t>(size())); }

  // A whole call: the points at `lead`, then those at `rest`.
  void add(const Case& input, std::initializer_list<int> lead, std::span<const int> rest = {}) {
    for (const int index : lead) push(input, index);
    for (const int index : rest) push(input, index);
    end_call();
  }

  // A whole case of one call, with all the points in their order.
  void add_case(const Case& input) {
    for (std::size_t i = 0; i < input.points.size(); ++i) push(input, static_cast<int>(i));
    end_call();
    end_case();
  }

  // A call for each of these orders of the points of a case in the plane.
  template <std::size_t size>
  [[gnu::always_inline]] void add_each(const Case& input,
                                       std::span<const std::array<int, size>> orders) {
    auto end = static_cast<std::uint32_t>(indices.size());
    std::array<Point2d, size> source;
    std::copy_n(input.xy().data(), size, source.data());
    auto* point = reinterpret_cast<Point2d*>(grow(coordinates, 2 * size * orders.size()));
    std::uint32_t* offset = grow(offsets, orders.size());
    int* indexed = grow(indices, size * orders.size());
    for (const std::array<int, size>& order : orders) {
      indexed = std::copy_n(order.data(), size, indexed);
      for (const int index : order) *point++ = source[static_cast<std::size_t>(index)];
      *offset++ = end += size;
    }
  }

  void clear() {
    coordinates.clear();
    indices.clear();
    offsets.clear();
    offsets.push_back(0);
    case_ends.clear();
    messages.clear();
    compared.clear();
  }

  std::size_t dimension = 2;
  boost::container::vector<double> coordinates;
  boost::container::vector<int> indices;  // of each point in its case
  boost::container::vector<std::uint32_t> offsets;
  boost::container::vector<std::uint32_t> case_ends;  // one past each case's last call

  std::vector<abi::Answer> answers;
  std::vector<PointList> outputs;               // only for operations that return points
  std::vector<Parts> parts;                     // only for those that build a collider
  std::map<std::size_t, std::string> messages;  // by call: why there is no answer
  std::vector<std::array<double, 3>> compared;  // by a traced script: a site, and the two sides

 private:
  // Room for `count` more items. Clearing them first, as std::vector would, slows the sweep.
  template <class T>
  [[gnu::flatten]] static T* grow(boost::container::vector<T>& items, std::size_t count) {
    const std::size_t size = items.size();
    items.resize(size + count, boost::container::default_init);
    return items.data() + size;
  }
};

}  // namespace seamfuzz::fuzz
