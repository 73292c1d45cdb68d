// How an adapter makes a batch of calls, and turns their results into answers. Part of adapter.hpp.
#pragma once

#include <seamfuzz/abi.hpp>
#include <seamfuzz/values.hpp>

#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

namespace seamfuzz::adapter_detail {

template <class T>
constexpr bool is_number =
    (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) || std::is_same_v<T, Q16>;
#ifdef __SIZEOF_INT128__
template <>
inline constexpr bool is_number<__int128_t> = true;
#endif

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
abi::Answer sign_answer(R result) {
  if constexpr (std::is_same_v<R, Turn> || std::is_same_v<R, Sign>) {
    return {abi::answered, static_cast<std::int32_t>(result), 0};
  } else {
    const int sign = static_cast<int>(R{} < result) - static_cast<int>(result < R{});
    // With no sign the result is zero or NaN, and the harness must see which.
    return {abi::answered, sign, sign == 0 ? static_cast<double>(result) : 0};
  }
}

template <class R>
abi::Answer code_answer(R result) {
  return {abi::answered, static_cast<std::int32_t>(result), 0};
}

// Where one call may write the points that it returns.
template <class Vertex>
struct Output {
  Vertex* first;
  std::size_t room;
  const abi::Batch* batch;
};

template <class T>
Points<T> input_of(const Point<T>* first, std::size_t size) {
  return {first, size};
}
template <class T>
Points3<T> input_of(const Point3<T>* first, std::size_t size) {
  return {first, size};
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
constexpr bool is_fraction = std::is_floating_point_v<R> || std::is_same_v<R, Q16>;

template <class R, class = void>
constexpr bool has_z = false;
template <class R>
inline constexpr bool has_z<R, std::void_t<decltype(std::declval<R&>().z)>> = true;

// A bool, an optional t, or an optional point.
template <class R, class T>
abi::Answer hit_answer(const R& hit, Output<Point3<T>> output) {
  if (!hit) return {abi::answered, abi::no_hit, 0};
  if constexpr (std::is_same_v<R, bool>) {
    return {abi::answered, abi::bare_hit, 0};
  } else if constexpr (has_z<typename R::value_type>) {
    *output.first = {static_cast<T>(hit->x), static_cast<T>(hit->y), static_cast<T>(hit->z)};
    return {abi::answered, abi::hit_at_point, 0};
  } else {
    return {abi::answered, abi::hit_at_t, static_cast<double>(*hit)};
  }
}

#if defined(__cpp_exceptions)
// For a catch block.
inline void report_exception(const abi::Batch* batch) {
  if (batch->size < sizeof(abi::Batch) || batch->report == nullptr) return;
  try {
    throw;
  } catch (const std::exception& error) {
    batch->report(batch->listener, error.what());
  } catch (const std::string& text) {
    batch->report(batch->listener, text.c_str());
  } catch (const char* text) {
    batch->report(batch->listener, text);
  } catch (...) {
    return;
  }
}
#endif

template <class Vertex, class Call>
void run_batch(void* context, const abi::Batch* batch) noexcept {
  const auto* points = static_cast<const Vertex*>(batch->points);
  for (std::uint32_t i = batch->first; i < batch->end; ++i) {
    *batch->current = i;
    const auto input =
        input_of(points + batch->offsets[i], batch->offsets[i + 1] - batch->offsets[i]);
    const std::uint32_t start = abi::output_offset(batch->offsets, i);
    const Output<Vertex> output{static_cast<Vertex*>(batch->output) + start,
                                abi::output_offset(batch->offsets, i + 1) - start, batch};
#if defined(__cpp_exceptions)
    try {
      batch->answers[i] = (*static_cast<Call*>(context))(input, output);
    } catch (...) {
      batch->answers[i] = {abi::threw, 0, 0};
      report_exception(batch);
    }
#else
    batch->answers[i] = (*static_cast<Call*>(context))(input, output);
#endif
  }
}

}  // namespace seamfuzz::adapter_detail
