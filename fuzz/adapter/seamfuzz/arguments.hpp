// How a call's points become a function's arguments. Part of adapter.hpp.
#pragma once

#include <seamfuzz/abi.hpp>
#include <seamfuzz/conversion.hpp>

namespace seamfuzz::adapter_detail {

// One call of a batch.
template <class Vertex>
struct Call {
  const Vertex* points;
  std::size_t size;
  Vertex* output;  // for the points that it returns
  std::size_t room;
  const abi::Batch* batch;
};

template <class R, class... Parameters>
Named<std::tuple<Parameters...>> parameters_of(R (*)(Parameters...));
template <class R, class Class, class... Parameters>
Named<std::tuple<Parameters...>> parameters_of(R (Class::*)(Parameters...));
template <class R, class Class, class... Parameters>
Named<std::tuple<Parameters...>> parameters_of(R (Class::*)(Parameters...) const);
template <class F>
auto parameters_of(const F&) -> decltype(parameters_of(&F::operator()));

// A generic lambda has none.
template <class F>
using ParametersOf = typename decltype(parameters_of(std::declval<F>()))::Is;

template <class Span>
using SpanElement = typename Span::element_type;

// What holds a parameter's value during the call. A pointer or a span refers to a vector.
template <class Parameter>
auto holder_for() {
  using Plain = std::decay_t<Parameter>;
  if constexpr (std::is_pointer_v<Plain>) {
    return Named<std::vector<std::remove_cv_t<std::remove_pointer_t<Plain>>>>{};
  } else if constexpr (has<SpanElement, Plain>) {
    return Named<std::vector<std::remove_cv_t<SpanElement<Plain>>>>{};
  } else {
    return Named<Plain>{};
  }
}
template <class Parameter>
using HolderFor = typename decltype(holder_for<Parameter>())::Is;

template <class Parameter, class Holder>
decltype(auto) argument_from(Holder& holder) {
  if constexpr (std::is_pointer_v<Parameter>) {
    return holder.data();
  } else if constexpr (std::is_same_v<std::decay_t<Parameter>, Holder>) {
    return std::forward<Parameter>(holder);
  } else {
    return (holder);
  }
}

template <class Parameter>
using Written = std::remove_pointer_t<std::remove_reference_t<Parameter>>;
template <class Parameter>
constexpr bool is_output =
    !std::is_same_v<Written<Parameter>, Parameter> && !std::is_const_v<Written<Parameter>>;

// A bool beside an output is an optional.
template <class Parameter, class F, class... Arguments>
auto call_with_output(F& f, Arguments&&... arguments) {
  Written<Parameter> output{};
  const auto call = [&] {
    if constexpr (std::is_pointer_v<Parameter>) {
      return f(std::forward<Arguments>(arguments)..., &output);
    } else {
      return f(std::forward<Arguments>(arguments)..., output);
    }
  };
  if constexpr (std::is_same_v<decltype(call()), bool>)
    return call() ? std::optional(output) : std::nullopt;
}

// One more parameter may follow the given ones: the count after a pointer, or an output.
template <class Parameters, class F, std::size_t... i, class... Given>
auto call_converted(F& f, std::index_sequence<i...>, const Given&... given) {
  constexpr std::size_t count = sizeof...(Given);
  constexpr bool has_more = std::tuple_size_v < Parameters >> count;
  using Last = std::tuple_element_t<std::tuple_size_v<Parameters> - 1, Parameters>;
  constexpr bool needs_count = std::is_pointer_v<std::tuple_element_t<count - 1, Parameters>>;
  if constexpr (!(converts<HolderFor<std::tuple_element_t<i, Parameters>>, Given> && ...) ||
                (needs_count ? !std::is_integral_v<Last> : has_more && !is_output<Last>)) {
    return Unfit{};
  } else {
    auto held = std::make_tuple(convert<HolderFor<std::tuple_element_t<i, Parameters>>>(given)...);
    const auto call = [&](auto&&... arguments) {
      if constexpr (needs_count) {
        return f(std::forward<decltype(arguments)>(arguments)...,
                 static_cast<Last>(std::get<count - 1>(held).size()));
      } else if constexpr (has_more) {
        return call_with_output<Last>(f, std::forward<decltype(arguments)>(arguments)...);
      } else {
        return f(std::forward<decltype(arguments)>(arguments)...);
      }
    };
    return call(argument_from<std::tuple_element_t<i, Parameters>>(std::get<i>(held))...);
  }
}

template <class F, class... Given>
auto call_function(F& f, Given... given) {
  if constexpr (std::is_invocable_v<F&, Given...>) {
    return f(std::move(given)...);
  } else if constexpr (has<ParametersOf, F>) {
    constexpr std::size_t count = std::tuple_size_v<ParametersOf<F>>;
    if constexpr (count == sizeof...(Given) || count == sizeof...(Given) + 1) {
      return call_converted<ParametersOf<F>>(f, std::index_sequence_for<Given...>(), given...);
    } else {
      return Unfit{};
    }
  } else {
    return Unfit{};
  }
}

template <class T>
std::vector<RegionRing<T>> rings_in(const Call<Point<T>>& call) {
  const std::uint8_t* marks =
      call.batch->ring_marks + (call.points - static_cast<const Point<T>*>(call.batch->points));
  std::vector<RegionRing<T>> rings;
  for (std::size_t first = 1, end = 2; first < call.size; first = end++) {
    while (end < call.size && marks[end] == abi::within_ring) ++end;
    rings.push_back({{call.points + first, end - first - 1}, marks[first] == abi::starts_hole});
  }
  return rings;
}

// An operation's arguments: so many points, and then the rest as one view.
template <class PointType, std::size_t count, class Rest = void>
struct Takes {
  using Vertex = PointType;

  template <class F>
  static auto pass(F& f, const Call<Vertex>& call) {
    return pass(f, call, std::make_index_sequence<count>());
  }

  template <class F, std::size_t... i>
  static auto pass(F& f, const Call<Vertex>& call, std::index_sequence<i...>) {
    if constexpr (std::is_void_v<Rest>) {
      return call_function(f, call.points[i]...);
    } else if constexpr (has<Polygons, Rest>) {
      const auto rings = rings_in(call);
      return call_function(f, call.points[i]..., Rest(rings));
    } else {
      using Item = ElementOf<Rest>;
      return call_function(f, call.points[i]...,
                           Rest(reinterpret_cast<const Item*>(call.points + count),
                                (call.size - count) * sizeof(Vertex) / sizeof(Item)));
    }
  }
};

}  // namespace seamfuzz::adapter_detail
