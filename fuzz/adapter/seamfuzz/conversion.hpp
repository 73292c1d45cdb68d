// Between seamfuzz's points and views, and a function's own types. Part of adapter.hpp.
#pragma once

#include <seamfuzz/values.hpp>

#include <cstddef>
#include <iterator>
#include <limits>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

// Geometry code often has macros of these names, for indices.
#pragma push_macro("X")
#pragma push_macro("Y")
#pragma push_macro("Z")
#undef X
#undef Y
#undef Z

namespace seamfuzz::adapter_detail {

template <class Void, template <class...> class Expression, class... Types>
constexpr bool compiles = false;
template <template <class...> class Expression, class... Types>
inline constexpr bool compiles<std::void_t<Expression<Types...>>, Expression, Types...> = true;

template <template <class...> class Expression, class... Types>
constexpr bool has = compiles<void, Expression, Types...>;

template <class V>
using LowerCase = decltype((std::declval<const V&>().y));
template <class V>
using UpperCase = decltype((std::declval<const V&>().Y));
template <class V>
using Getters = decltype(std::declval<const V&>().y());
template <class V>
using Subscript = std::decay_t<decltype(std::declval<const V&>()[0])>;
template <class V>
using RealSubscript = std::enable_if_t<std::is_floating_point_v<Subscript<V>>>;

template <class V>
constexpr bool is_point =
    has<LowerCase, V> || has<UpperCase, V> || has<Getters, V> || has<RealSubscript, V>;

template <std::size_t axis, class V>
auto coordinate(const V& p) {
  if constexpr (has<LowerCase, V>) {
    if constexpr (axis < 2) return axis == 0 ? p.x : p.y;
    if constexpr (axis == 2) return p.z;
  } else if constexpr (has<UpperCase, V>) {
    if constexpr (axis < 2) return axis == 0 ? p.X : p.Y;
    if constexpr (axis == 2) return p.Z;
  } else if constexpr (has<Getters, V>) {
    if constexpr (axis < 2) return axis == 0 ? p.x() : p.y();
    if constexpr (axis == 2) return p.z();
  } else {
    return p[axis];
  }
}

template <class T, class V>
void read_point(const V& p, Point<T>& out) {
  out = {static_cast<T>(coordinate<0>(p)), static_cast<T>(coordinate<1>(p))};
}
template <class T, class V>
void read_point(const V& p, Point3<T>& out) {
  out = {static_cast<T>(coordinate<0>(p)), static_cast<T>(coordinate<1>(p)),
         static_cast<T>(coordinate<2>(p))};
}

template <class C>
using First = std::decay_t<decltype(*std::begin(std::declval<const C&>()))>;
template <class C>
using Size = decltype(std::declval<const C&>().size());

template <class Type>
struct Named {
  using Is = Type;
};

template <class C>
auto element_of() {
  if constexpr (has<First, C>) {
    return Named<First<C>>{};
  } else if constexpr (has<Size, C> && has<Subscript, C>) {
    return Named<Subscript<C>>{};
  } else {
    return Named<void>{};
  }
}
// What a container holds, or void for any other type.
template <class C>
using ElementOf = typename decltype(element_of<C>())::Is;

template <class C, class Visit>
void for_each_element(const C& container, Visit visit) {
  if constexpr (has<First, C>) {
    for (const auto& item : container) visit(item);
  } else {
    for (Size<C> i = 0; i < container.size(); ++i) visit(container[i]);
  }
}

// The result of a conversion or a call that cannot be made.
struct Unfit {};

template <class To, class From>
auto convert(const From& from);

template <class To, class From>
constexpr bool converts =
    !std::is_same_v<decltype(convert<To>(std::declval<const From&>())), Unfit>;

template <class V, class... Parts>
using Braced = decltype(V{std::declval<Parts>()...});
template <class C>
using PushBack = decltype(std::declval<C&>().push_back(std::declval<ElementOf<C>>()));
template <class Rings>
using Polygons = decltype(std::declval<const Rings&>().polygons());

// The number that V is built from: its own, if that holds every T. A narrower one would round the
// case, and the function would be blamed.
template <class V, class T>
auto number_for() {
  if constexpr (is_point<V> && std::is_arithmetic_v<T>) {
    using Own = std::numeric_limits<decltype(coordinate<0>(std::declval<V>()))>;
    if constexpr (!Own::is_specialized) {
      return T{};
    } else if constexpr (Own::digits >= std::numeric_limits<T>::digits &&
                         (std::is_integral_v<T> || !Own::is_integer)) {
      return Own::max();
    } else {
      return Unfit{};
    }
  } else {
    return T{};
  }
}

template <class V, class T, class... Others>
auto point_from(T x, Others... others) {
  using Number = decltype(number_for<V, T>());
  if constexpr (!std::is_same_v<Number, Unfit> && !has<PushBack, V> &&
                has<Braced, V, Number, std::conditional_t<true, Number, Others>...>) {
    return V{static_cast<Number>(x), static_cast<Number>(others)...};
  } else {
    return Unfit{};
  }
}
template <class V, class T>
auto convert_point(Point<T> p) {
  return point_from<V>(p.x, p.y);
}
template <class V, class T>
auto convert_point(Point3<T> p) {
  return point_from<V>(p.x, p.y, p.z);
}

// A triangle's corner, which becomes whatever point the user's triangle is made of.
template <class Vertex>
struct Corner {
  Vertex at;

  template <class V, class = std::enable_if_t<is_point<V> && converts<V, Vertex>>>
  operator V() const {
    return convert<V>(at);
  }
};

template <class To, class From>
auto convert(const From& from) {
  using Item = Corner<ElementOf<From>>;
  if constexpr (std::is_convertible_v<const From&, To>) {
    return static_cast<To>(from);
  } else if constexpr (is_point<From>) {
    return convert_point<To>(from);
  } else if constexpr (has<PushBack, To>) {
    if constexpr (converts<ElementOf<To>, ElementOf<From>>) {
      To all{};
      for (const auto& item : from) all.push_back(convert<ElementOf<To>>(item));
      return all;
    } else if constexpr (has<Polygons, From>) {
      return convert<To>(from.polygons());
    } else {
      return Unfit{};
    }
  } else if constexpr (std::is_same_v<From, std::array<ElementOf<From>, 3>> &&
                       has<Braced, To, Item, Item, Item>) {
    return To{Item{from[0]}, Item{from[1]}, Item{from[2]}};
  } else {
    return Unfit{};
  }
}

}  // namespace seamfuzz::adapter_detail

#pragma pop_macro("X")
#pragma pop_macro("Y")
#pragma pop_macro("Z")
