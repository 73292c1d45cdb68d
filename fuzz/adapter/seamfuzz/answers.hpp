// What each sort of function may return, and the answer that it stands for. Part of adapter.hpp.
//
// Each has `accepts`, `answer`, and `returns`: the property of that name, or null.
#pragma once

#include <seamfuzz/arguments.hpp>

#include <cstdint>

namespace seamfuzz::adapter_detail {

template <class T>
constexpr bool is_number =
    (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) || std::is_same_v<T, Q16>;
#ifdef __SIZEOF_INT128__
template <>
inline constexpr bool is_number<__int128_t> = true;
#endif

template <class T>
constexpr bool is_signed_number = is_number<T> && !std::is_unsigned_v<T>;

template <class T>
constexpr bool is_coordinate = std::is_same_v<T, float> || std::is_same_v<T, double> ||
                               std::is_same_v<T, Q16> ||
                               (std::is_integral_v<T> && std::is_signed_v<T> &&
                                (sizeof(T) == 4 || sizeof(T) == 8));

template <class T>
constexpr const char* type_name() {
  if (std::is_same_v<T, Q16>) return "q16";
  if (std::is_floating_point_v<T>) return sizeof(T) == 4 ? "f32" : "f64";
  return sizeof(T) <= 4 ? "i32" : "i64";
}

template <class R>
struct Optional {
  using Value = void;
};
template <class R>
struct Optional<std::optional<R>> {
  using Value = R;
};
template <class R>
using ValueIn = typename Optional<R>::Value;

// `Word` is the enum that may stand for the number.
template <class Word>
struct GivesSign {
  template <class R>
  static constexpr bool accepts = is_signed_number<R> || std::is_same_v<R, Word>;
  template <class R>
  static constexpr const char* returns() {
    return nullptr;
  }
  template <class R, class Vertex>
  static abi::Answer answer(R result, const Call<Vertex>&) {
    if constexpr (std::is_same_v<R, Word>) {
      return {abi::answered, static_cast<std::int32_t>(result), 0};
    } else {
      const int sign = static_cast<int>(R{} < result) - static_cast<int>(result < R{});
      return {abi::answered, sign, static_cast<double>(result)};
    }
  }
};

// `Word` is the enum of the full answer. An optional says only yes or no here.
template <class Word>
struct GivesWord {
  template <class R>
  static constexpr bool is_yes_or_no = std::is_same_v<R, bool> || !std::is_void_v<ValueIn<R>>;
  template <class R>
  static constexpr bool accepts = is_yes_or_no<R> || std::is_same_v<R, Word>;
  template <class R>
  static constexpr const char* returns() {
    return is_yes_or_no<R> ? "bool" : "answer";
  }
  template <class R, class Vertex>
  static abi::Answer answer(const R& result, const Call<Vertex>&) {
    using Code = std::conditional_t<is_yes_or_no<R>, bool, std::int32_t>;
    return {abi::answered, static_cast<Code>(result), 0};
  }
};

struct GivesHit {
  template <class R>
  static constexpr bool has_t =
      std::is_floating_point_v<ValueIn<R>> || std::is_same_v<ValueIn<R>, Q16>;
  template <class R>
  static constexpr bool accepts = std::is_same_v<R, bool> || has_t<R> || is_point<ValueIn<R>>;
  template <class R>
  static constexpr const char* returns() {
    if constexpr (has_t<R>) return type_name<ValueIn<R>>();
    return nullptr;
  }
  template <class R, class Vertex>
  static abi::Answer answer(const R& hit, [[maybe_unused]] const Call<Vertex>& call) {
    if (!hit) return {abi::answered, abi::no_hit, 0};
    if constexpr (std::is_same_v<R, bool>) {
      return {abi::answered, abi::bare_hit, 0};
    } else if constexpr (has_t<R>) {
      return {abi::answered, abi::hit_at_t, static_cast<double>(*hit)};
    } else {
      read_point(*hit, *call.output);
      return {abi::answered, abi::hit_at_point, 0};
    }
  }
};

struct GivesMeasure {
  template <class R>
  static constexpr bool accepts = is_signed_number<R>;
  template <class R>
  static constexpr const char* returns() {
    return type_name<R>();
  }
  template <class R, class Vertex>
  static abi::Answer answer(R result, const Call<Vertex>&) {
    return {abi::answered, 0, static_cast<double>(result)};
  }
};

template <class Vertex>
struct GivesPoints {
  template <class R>
  static constexpr bool accepts =
      is_point<ElementOf<R>> || std::is_convertible_v<R, std::vector<Vertex>>;
  template <class R>
  static constexpr const char* returns() {
    return nullptr;
  }
  template <class R>
  static abi::Answer answer(R corners, const Call<Vertex>& call) {
    std::size_t count = 0;
    const auto write = [&](const auto& corner) {
      if (count < call.room) read_point(corner, call.output[count]);
      ++count;
    };
    if constexpr (is_point<ElementOf<R>>) {
      for_each_element(corners, write);
    } else {
      for_each_element<std::vector<Vertex>>(std::move(corners), write);
    }
    return {abi::answered, static_cast<std::int32_t>(count), 0};
  }
};

}  // namespace seamfuzz::adapter_detail
