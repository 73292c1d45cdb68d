// What these headers take from C++20, and what stands in for it in C++17.
//
//   template <class K>
//   SEAMFUZZ_CONCEPT Kernel = ...;         a concept, or in C++17 a constexpr bool
//
//   template <SEAMFUZZ_TYPE(Kernel) K>     `Kernel K`, or in C++17 `class K`
//
// C++17 does not check the second. Add a static_assert where a wrong type would compile, and use
// std::enable_if_t where the constraint chooses an overload.
#pragma once

#include <cstring>
#include <type_traits>

#if defined(__cpp_concepts) && __cpp_concepts >= 201907L && \
    (__cplusplus > 201703L || defined(_MSVC_LANG))

#include <concepts>
#include <numbers>
#include <span>

#define SEAMFUZZ_CONCEPT concept
#define SEAMFUZZ_TYPE(Concept) Concept

namespace seamfuzz::portable {

// NOLINTBEGIN(misc-unused-using-decls)
using std::floating_point;
using std::integral;
using std::same_as;
using std::signed_integral;
using std::numbers::pi_v;
// NOLINTEND(misc-unused-using-decls)

template <class Item>
using ConstSpan = std::span<const Item>;

}  // namespace seamfuzz::portable

#else

#define SEAMFUZZ_CONCEPT inline constexpr bool
#define SEAMFUZZ_TYPE(Concept) class

namespace seamfuzz {

template <class Item>
class View;

namespace portable {

template <class T>
inline constexpr bool floating_point = std::is_floating_point_v<T>;
template <class T>
inline constexpr bool integral = std::is_integral_v<T>;
template <class T, class U>
inline constexpr bool same_as = std::is_same_v<T, U>;
template <class T>
inline constexpr bool signed_integral = (std::is_integral_v<T> && std::is_signed_v<T>);

template <class T>
inline constexpr std::enable_if_t<floating_point<T>, T> pi_v =
    static_cast<T>(3.141592653589793238462643383279502884L);

template <class Item>
using ConstSpan = View<Item>;

}  // namespace portable
}  // namespace seamfuzz

#endif

#ifdef __GNUC__
#define SEAMFUZZ_LIKELY(condition) __builtin_expect(condition, true)
#else
#define SEAMFUZZ_LIKELY(condition) (condition)
#endif

namespace seamfuzz::portable {

template <class To, class From>
inline To bit_cast(const From& from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  std::memcpy(&to, &from, sizeof to);
  return to;
}

// Keeps T from being deduced.
template <class T>
using type_identity_t = std::enable_if_t<true, T>;

struct Invalid {};

template <template <class> class Probe, class T, class = void>
struct Detect {
  using Type = Invalid;
};
template <template <class> class Probe, class T>
struct Detect<Probe, T, std::void_t<Probe<T>>> {
  using Type = Probe<T>;
};

// Probe<T>, or Invalid if that does not compile. It takes the place of a requires-expression.
template <template <class> class Probe, class T>
using Detected = typename Detect<Probe, T>::Type;

template <template <class> class Probe, class T>
inline constexpr bool is_valid = !std::is_same_v<Detected<Probe, T>, Invalid>;

}  // namespace seamfuzz::portable
