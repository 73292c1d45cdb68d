// How an adapter hands over the faces of a hull, or the pieces of a shape. Part of adapter.hpp.
#pragma once

#include <seamfuzz/arguments.hpp>

#include <cstdint>

namespace seamfuzz::adapter_detail {

// Each part has points or indices of points, or else the list is itself of indices, three to a
// part.
template <class R>
constexpr bool is_list_of_rings =
    std::is_integral_v<ElementOf<R>> || std::is_integral_v<ElementOf<ElementOf<R>>> ||
    is_point<ElementOf<ElementOf<R>>>;

template <class R>
constexpr bool is_list_of_surfaces =
    !is_point<ElementOf<ElementOf<R>>> && is_point<ElementOf<ElementOf<ElementOf<R>>>>;

template <class Vertex>
class PartWriter {
 public:
  explicit PartWriter(const Call<Vertex>& call) : call_(call) {}

  template <class R>
  abi::Answer write(const R& parts) {
    const abi::Batch& batch = *call_.batch;
    for_each_element(parts, [&](const auto& part) {
      add(part);
      if (std::is_integral_v<ElementOf<R>> && numbers_.size() < 3 * dimension) return;
      batch.emit(batch.listener, numbers_.data(), static_cast<std::uint32_t>(numbers_.size()));
      numbers_.clear();
      ++count_;
    });
    if (!numbers_.empty()) problem_ = "the indices do not come in threes";
    if (problem_ == nullptr) return {abi::answered, count_, is_list_of_surfaces<R> ? 1.0 : 0.0};
    batch.report(batch.listener, problem_);
    return {abi::threw, 0, 0};
  }

 private:
  static constexpr std::size_t dimension = sizeof(Vertex) / sizeof(Vertex::x);

  template <class Item>
  void add(const Item& item) {
    if constexpr (std::is_integral_v<Item>) {
      const bool is_given = static_cast<std::size_t>(item) < call_.size;
      if (!is_given) problem_ = "an index is not that of a point";
      add(call_.points[is_given ? static_cast<std::size_t>(item) : 0]);
    } else if constexpr (is_point<Item>) {
      numbers_.push_back(static_cast<double>(coordinate<0>(item)));
      numbers_.push_back(static_cast<double>(coordinate<1>(item)));
      if constexpr (dimension == 3) numbers_.push_back(static_cast<double>(coordinate<2>(item)));
    } else {
      for_each_element(item, [&](const auto& inner) { this->add(inner); });
    }
  }

  Call<Vertex> call_;
  std::vector<double> numbers_;
  std::int32_t count_ = 0;
  const char* problem_ = nullptr;
};

// As in answers.hpp. A solid is its corners, or its triangles.
template <bool are_solids>
struct GivesParts {
  template <class R>
  static constexpr bool accepts =
      are_solids ? is_point<ElementOf<ElementOf<R>>> || is_list_of_surfaces<R>
                 : is_list_of_rings<R>;
  template <class R>
  static constexpr const char* returns() {
    return nullptr;
  }
  template <class R, class Vertex>
  static abi::Answer answer(const R& parts, const Call<Vertex>& call) {
    return PartWriter<Vertex>(call).write(parts);
  }
};

}  // namespace seamfuzz::adapter_detail
