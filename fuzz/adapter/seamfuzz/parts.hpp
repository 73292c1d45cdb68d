// How an adapter hands over the faces of a hull, or the pieces of a shape. Part of adapter.hpp.
#pragma once

#include <seamfuzz/abi.hpp>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <utility>
#include <vector>

namespace seamfuzz::adapter_detail {

template <class R, class = void>
struct Element {
  using Type = void;
};
template <class R>
struct Element<R, std::void_t<decltype(*std::begin(std::declval<const R&>()))>> {
  using Type = std::decay_t<decltype(*std::begin(std::declval<const R&>()))>;
};
// What a container holds, or void for any other type.
template <class R>
using ElementOf = typename Element<R>::Type;

template <class R, class = void>
constexpr bool is_point = false;
template <class R>
inline constexpr bool is_point<R, std::void_t<decltype(std::declval<R&>().y)>> = true;

// Each part has points or indices of points, or else the list is itself of indices, three to a
// part.
template <class R>
constexpr bool is_list_of_rings =
    std::is_integral_v<ElementOf<R>> || std::is_integral_v<ElementOf<ElementOf<R>>> ||
    is_point<ElementOf<ElementOf<R>>>;

template <class R>
constexpr bool is_list_of_surfaces =
    !is_point<ElementOf<ElementOf<R>>> && is_point<ElementOf<ElementOf<ElementOf<R>>>>;

// `Input` is the view of points that indices refer to.
template <std::size_t dimension, class Input>
class PartWriter {
 public:
  PartWriter(Input input, const abi::Batch* batch) : input_(input), batch_(batch) {}

  template <class R>
  abi::Answer write(const R& parts) {
    constexpr bool is_flat = std::is_integral_v<ElementOf<R>>;
    for (const auto& part : parts) {
      add(part);
      if (is_flat && numbers_.size() < 3 * dimension) continue;
      batch_->emit(batch_->listener, numbers_.data(), static_cast<std::uint32_t>(numbers_.size()));
      numbers_.clear();
      ++count_;
    }
    if (!numbers_.empty()) problem_ = "the indices do not come in threes";
    if (problem_ == nullptr) return {abi::answered, count_, is_list_of_surfaces<R> ? 1.0 : 0.0};
    batch_->report(batch_->listener, problem_);
    return {abi::threw, 0, 0};
  }

 private:
  template <class Item>
  void add(const Item& item) {
    if constexpr (std::is_integral_v<Item>) {
      const bool is_given = static_cast<std::size_t>(item) < input_.size();
      if (!is_given) problem_ = "an index is not that of a point";
      add(input_[is_given ? static_cast<std::size_t>(item) : 0]);
    } else if constexpr (is_point<Item>) {
      numbers_.insert(numbers_.end(), {static_cast<double>(item.x), static_cast<double>(item.y)});
      if constexpr (dimension == 3) numbers_.push_back(static_cast<double>(item.z));
    } else {
      for (const auto& inner : item) add(inner);
    }
  }

  Input input_;
  const abi::Batch* batch_;
  std::vector<double> numbers_;
  std::int32_t count_ = 0;
  const char* problem_ = nullptr;
};

}  // namespace seamfuzz::adapter_detail
