// Describes kernels to seamfuzz. C++17, standard library only. See docs/adapter.md.
//
//   SEAMFUZZ_KERNEL(kernel, "my-engine", float) {
//     kernel.orient([](auto a, auto b, auto c) { return cross(a, b, c); });
//   }
#pragma once

#include <seamfuzz/abi.hpp>
#include <seamfuzz/declaration.hpp>
#include <seamfuzz/values.hpp>

#include <cstdint>
#include <cstdio>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace seamfuzz {
namespace adapter_detail {

template <class T>
constexpr bool is_number =
    (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) || std::is_same_v<T, Q16>;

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
  if constexpr (std::is_same_v<R, Turn>) {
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
template <class T>
struct Output {
  Point<T>* first;
  std::size_t room;
};

template <class T, class Call>
void run_batch(void* context, const abi::Batch* batch) noexcept {
  const auto* points = static_cast<const Point<T>*>(batch->points);
  for (std::uint32_t i = batch->first; i < batch->end; ++i) {
    *batch->current = i;
    const Points<T> input(points + batch->offsets[i], batch->offsets[i + 1] - batch->offsets[i]);
    const std::uint32_t start = abi::output_offset(batch->offsets, i);
    const Output<T> output{static_cast<Point<T>*>(batch->output) + start,
                           abi::output_offset(batch->offsets, i + 1) - start};
#if defined(__cpp_exceptions)
    try {
      batch->answers[i] = (*static_cast<Call*>(context))(input, output);
    } catch (...) {
      batch->answers[i] = {abi::threw, 0, 0};
    }
#else
    batch->answers[i] = (*static_cast<Call*>(context))(input, output);
#endif
  }
}

// Where a function is declared, for reports to point at.
struct Place {
  static constexpr Place here(const char* in = __builtin_FILE(), int at = __builtin_LINE()) {
    return {in, at};
  }

  const char* file;
  int line;
};

struct FunctionRecord {
  const char* operation;
  Declaration declaration;
  std::shared_ptr<void> context;
  void (*call)(void*, const abi::Batch*);
  std::vector<abi::Property> properties;
  abi::Entry entry;
};

struct KernelRecord {
  std::string name;
  const char* type;
  std::map<std::string, std::string> properties;  // those that all its functions share
  std::deque<FunctionRecord> functions;
};

}  // namespace adapter_detail

// Collects the functions of one kernel over the coordinate type T. Each is optional, and an
// operation may be given several times under different method names.
template <class T>
class Adapter {
  static_assert(
      adapter_detail::is_coordinate<T>,
      "seamfuzz: a kernel's type must be float, double, int32_t, int64_t or seamfuzz::Q16");
  using P = Point<T>;
  using Output = adapter_detail::Output<T>;
  using Place = adapter_detail::Place;

 public:
  explicit Adapter(adapter_detail::KernelRecord& record) : record_(&record) {}

  // Where the kernel must work, unless --range says otherwise.
  void range(double reach) { range(-reach, reach); }
  void range(double low, double high) {
    char text[64];
    std::snprintf(text, sizeof text, "%a:%a", low, high);
    record_->properties["range"] = text;
  }

  // f(a, b, c) gives a Turn, or any number, whose sign counts.
  template <class F>
  Declaration& orient(F f, Place place = Place::here()) {
    static_assert(std::is_invocable_v<F&, P, P, P>,
                  "seamfuzz: orient takes three points (a, b, c)");
    using R = std::decay_t<std::invoke_result_t<F&, P, P, P>>;
    static_assert(
        (adapter_detail::is_number<R> && !std::is_unsigned_v<R>) || std::is_same_v<R, Turn>,
        "seamfuzz: orient must return a signed number or a seamfuzz::Turn");
    return add("orient", place, [f](Points<T> p, Output) mutable {
      return adapter_detail::sign_answer<R>(f(P(p[0]), P(p[1]), P(p[2])));
    });
  }

  // f(a, b, c, d) gives a bool or a Contact.
  template <class F>
  Declaration& segments(F f, Place place = Place::here()) {
    static_assert(std::is_invocable_v<F&, P, P, P, P>,
                  "seamfuzz: segments takes four points (a, b, c, d)");
    using R = std::decay_t<std::invoke_result_t<F&, P, P, P, P>>;
    static_assert(std::is_same_v<R, bool> || std::is_same_v<R, Contact>,
                  "seamfuzz: segments must return a bool or a seamfuzz::Contact");
    return add_four_point_test<R>("segments", place, f);
  }

  // f(from, to, a, b) gives a std::optional of the fraction t at which the shot meets the wall.
  template <class F>
  Declaration& intercept(F f, Place place = Place::here()) {
    static_assert(std::is_invocable_v<F&, P, P, P, P>,
                  "seamfuzz: intercept takes four points (from, to, a, b)");
    using R = typename Optional<std::decay_t<std::invoke_result_t<F&, P, P, P, P>>>::Value;
    static_assert(
        std::is_floating_point_v<R> || std::is_same_v<R, Q16>,
        "seamfuzz: intercept must return a std::optional of float, double or seamfuzz::Q16");
    return add("intercept", place,
               [f](Points<T> p, Output) mutable {
                 const std::optional<R> t = f(P(p[0]), P(p[1]), P(p[2]), P(p[3]));
                 return abi::Answer{abi::answered, t ? 1 : 0, t ? static_cast<double>(*t) : 0};
               })
        .set("returns", adapter_detail::type_name<R>());
  }

  // f(p, a, b, c) gives a bool or a Location.
  template <class F>
  Declaration& point_in_triangle(F f, Place place = Place::here()) {
    static_assert(std::is_invocable_v<F&, P, P, P, P>,
                  "seamfuzz: point_in_triangle takes four points (p, a, b, c)");
    using R = std::decay_t<std::invoke_result_t<F&, P, P, P, P>>;
    static_assert(std::is_same_v<R, bool> || std::is_same_v<R, Location>,
                  "seamfuzz: point_in_triangle must return a bool or a seamfuzz::Location");
    return add_four_point_test<R>("point-in-triangle", place, f);
  }

  // f(p, ring) gives a bool or a Location.
  template <class F>
  Declaration& point_in_polygon(F f, Place place = Place::here()) {
    static_assert(std::is_invocable_v<F&, P, Points<T>>,
                  "seamfuzz: point_in_polygon takes a point and a ring (p, ring)");
    using R = std::decay_t<std::invoke_result_t<F&, P, Points<T>>>;
    static_assert(std::is_same_v<R, bool> || std::is_same_v<R, Location>,
                  "seamfuzz: point_in_polygon must return a bool or a seamfuzz::Location");
    return add("point-in-polygon", place,
               [f](Points<T> p, Output) mutable {
                 return adapter_detail::code_answer<R>(f(P(p[0]), p.from(1)));
               })
        .set("returns", std::is_same_v<R, bool> ? "bool" : "answer");
  }

  // f(ring) gives a signed number.
  template <class F>
  Declaration& area(F f, Place place = Place::here()) {
    static_assert(std::is_invocable_v<F&, Points<T>>, "seamfuzz: area takes a ring");
    using R = std::decay_t<std::invoke_result_t<F&, Points<T>>>;
    static_assert(adapter_detail::is_number<R> && !std::is_unsigned_v<R>,
                  "seamfuzz: area must return a signed number");
    return add("area", place,
               [f](Points<T> ring, Output) mutable {
                 return abi::Answer{abi::answered, 0, static_cast<double>(f(ring))};
               })
        .set("returns", adapter_detail::type_name<R>());
  }

  // f(points) gives the hull's points, in order.
  template <class F>
  Declaration& hull(F f, Place place = Place::here()) {
    static_assert(std::is_invocable_r_v<std::vector<P>, F&, Points<T>>,
                  "seamfuzz: hull takes the points and returns a std::vector<seamfuzz::Point<T>>");
    return add("hull", place, [f](Points<T> points, Output output) mutable {
      const std::vector<P> corners = f(points);
      for (std::size_t i = 0; i < corners.size() && i < output.room; ++i) {
        output.first[i] = corners[i];
      }
      return adapter_detail::code_answer(corners.size());
    });
  }

 private:
  template <class R>
  struct Optional {
    using Value = void;
  };
  template <class R>
  struct Optional<std::optional<R>> {
    using Value = R;
  };

  template <class R, class F>
  Declaration& add_four_point_test(const char* operation, Place place, F f) {
    return add(operation, place,
               [f](Points<T> p, Output) mutable {
                 return adapter_detail::code_answer<R>(f(P(p[0]), P(p[1]), P(p[2]), P(p[3])));
               })
        .set("returns", std::is_same_v<R, bool> ? "bool" : "answer");
  }

  template <class Call>
  Declaration& add(const char* operation, Place place, Call call) {
    record_->functions.push_back({operation,
                                  {},
                                  std::make_shared<Call>(std::move(call)),
                                  &adapter_detail::run_batch<T, Call>,
                                  {},
                                  {}});
    return record_->functions.back()
        .declaration.set("file", place.file)
        .set("line", std::to_string(place.line));
  }

  adapter_detail::KernelRecord* record_;
};

// A set of kernels. It owns their functions, so it must outlive every use of its table.
class Registry {
 public:
  template <class T>
  Adapter<T> add(std::string name) {
    kernels_.push_back({std::move(name), adapter_detail::type_name<T>(), {}, {}});
    kernels_.back().properties["kernel-number"] = std::to_string(kernels_.size());
    return Adapter<T>(kernels_.back());
  }

  // Valid until the registry is next changed.
  const abi::Table* table() {
    entries_.clear();
    for (auto& kernel : kernels_) {
      for (auto& function : kernel.functions) entries_.push_back(describe(kernel, function));
    }
    table_ = {abi::version, static_cast<std::uint32_t>(entries_.size()), entries_.data()};
    return &table_;
  }

 private:
  static const abi::Entry* describe(const adapter_detail::KernelRecord& kernel,
                                    adapter_detail::FunctionRecord& function) {
    const char* method = "";
    function.properties.clear();
    for (const auto* properties : {&kernel.properties, &function.declaration.properties()}) {
      for (const auto& [key, value] : *properties) {
        if (key == "method") {
          method = value.c_str();
        } else {
          function.properties.push_back({key.c_str(), value.c_str()});
        }
      }
    }
    function.entry = {sizeof(abi::Entry),
                      2,
                      kernel.name.c_str(),
                      function.operation,
                      method,
                      kernel.type,
                      function.properties.data(),
                      static_cast<std::uint32_t>(function.properties.size()),
                      function.context.get(),
                      function.call};
    return &function.entry;
  }

  std::deque<adapter_detail::KernelRecord> kernels_;
  std::vector<const abi::Entry*> entries_;
  abi::Table table_{};
};

namespace adapter_detail {

// The kernels that SEAMFUZZ_KERNEL has declared. Hidden, so that each library has its own.
__attribute__((visibility("hidden"))) inline Registry& declared() {
  static Registry registry;
  return registry;
}

}  // namespace adapter_detail
}  // namespace seamfuzz

// The one symbol that a library of kernels exports.
extern "C" __attribute__((visibility("default"), used)) inline const seamfuzz::abi::Table*
seamfuzz_table() {
  return seamfuzz::adapter_detail::declared().table();
}

#define SEAMFUZZ_JOIN_TOKENS(a, b) a##b
#define SEAMFUZZ_JOIN(a, b) SEAMFUZZ_JOIN_TOKENS(a, b)
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types
#define SEAMFUZZ_KERNEL_AS(function, variable, name, type)                      \
  static void function(::seamfuzz::Adapter<type> variable);                     \
  [[maybe_unused]] static const bool SEAMFUZZ_JOIN(function, _declared) =       \
      (function(::seamfuzz::adapter_detail::declared().add<type>(name)), true); \
  static void function(::seamfuzz::Adapter<type> variable)
// NOLINTEND(bugprone-macro-parentheses)

// Declares a kernel. The block that follows fills `variable`, a seamfuzz::Adapter<type>.
#define SEAMFUZZ_KERNEL(variable, name, type) \
  SEAMFUZZ_KERNEL_AS(SEAMFUZZ_JOIN(seamfuzz_kernel_, __COUNTER__), variable, name, type)
