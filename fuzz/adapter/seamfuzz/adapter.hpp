// Describes kernels to seamfuzz. C++17, standard library only. See docs/adapter.md.
//
//   SEAMFUZZ_KERNEL(kernel, "my-engine", float) {
//     kernel.orient([](auto a, auto b, auto c) { return cross(a, b, c); });
//   }
#pragma once

#include <seamfuzz/abi.hpp>
#include <seamfuzz/calling.hpp>
#include <seamfuzz/declaration.hpp>
#include <seamfuzz/parts.hpp>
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
  std::uint32_t dimension;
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
  using P3 = Point3<T>;
  using Output = adapter_detail::Output<P>;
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
    using R = typename adapter_detail::Optional<
        std::decay_t<std::invoke_result_t<F&, P, P, P, P>>>::Value;
    static_assert(
        adapter_detail::is_fraction<R>,
        "seamfuzz: intercept must return a std::optional of float, double or seamfuzz::Q16");
    return add("intercept", place,
               [f](Points<T> p, Output) mutable {
                 const std::optional<R> t = f(P(p[0]), P(p[1]), P(p[2]), P(p[3]));
                 return abi::Answer{abi::answered, t ? abi::hit_at_t : abi::no_hit,
                                    t ? static_cast<double>(*t) : 0};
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

  // f(a, b, c, d) gives a Sign, or any number, whose sign says where d is from the circle a b c.
  template <class F>
  Declaration& incircle(F f, Place place = Place::here()) {
    return add_sign<P>("incircle", place, f, std::make_index_sequence<4>());
  }

  // The same on four Point3, for the side of the plane a b c on which d is.
  template <class F>
  Declaration& orient3d(F f, Place place = Place::here()) {
    return add_sign<P3>("orient3d", place, f, std::make_index_sequence<4>());
  }

  // The same on five, for where e is from the sphere a b c d.
  template <class F>
  Declaration& insphere(F f, Place place = Place::here()) {
    return add_sign<P3>("insphere", place, f, std::make_index_sequence<5>());
  }

  // f(from, to, a, b, c) gives a bool, or a std::optional of t or of a point with x, y and z.
  template <class F>
  Declaration& segment_triangle(F f, Place place = Place::here()) {
    return add_shot("segment-triangle", place, f);
  }

  // The same for f(origin, direction, a, b, c). The direction has any length but zero.
  template <class F>
  Declaration& ray_triangle(F f, Place place = Place::here()) {
    return add_shot("ray-triangle", place, f);
  }

  // f(a, b, c, d, e, f) gives whether the triangles a b c and d e f meet.
  template <class F>
  Declaration& triangles(F f, Place place = Place::here()) {
    static_assert(std::is_invocable_v<F&, P3, P3, P3, P3, P3, P3>,
                  "seamfuzz: triangles takes six points in space (a, b, c, d, e, f)");
    static_assert(std::is_same_v<std::invoke_result_t<F&, P3, P3, P3, P3, P3, P3>, bool>,
                  "seamfuzz: triangles must return a bool");
    return add<P3>("triangles", place,
                   [f](auto p, auto) mutable {
                     return adapter_detail::code_answer(
                         f(P3(p[0]), P3(p[1]), P3(p[2]), P3(p[3]), P3(p[4]), P3(p[5])));
                   })
        .set("returns", "bool");
  }

  // f(p, mesh) gives a bool or a Location. mesh[i][0] to mesh[i][2] are a triangle.
  template <class F>
  Declaration& point_in_mesh(F f, Place place = Place::here()) {
    static_assert(std::is_invocable_v<F&, P3, Triangles<T>>,
                  "seamfuzz: point_in_mesh takes a point and triangles (p, mesh)");
    using R = std::decay_t<std::invoke_result_t<F&, P3, Triangles<T>>>;
    static_assert(std::is_same_v<R, bool> || std::is_same_v<R, Location>,
                  "seamfuzz: point_in_mesh must return a bool or a seamfuzz::Location");
    return add<P3>("point-in-mesh", place,
                   [f](auto p, auto) mutable {
                     return adapter_detail::code_answer<R>(f(P3(p[0]), triangles_in(p, 1)));
                   })
        .set("returns", std::is_same_v<R, bool> ? "bool" : "answer");
  }

  // f(points) gives the hull's faces, or none to refuse. A face is a container of indices or of
  // points. A plain list of indices has three for each face.
  template <class F>
  Declaration& hull3d(F f, Place place = Place::here()) {
    static_assert(std::is_invocable_v<F&, Points3<T>>, "seamfuzz: hull3d takes the points");
    static_assert(adapter_detail::is_list_of_rings<std::invoke_result_t<F&, Points3<T>>>,
                  "seamfuzz: hull3d must return a vector of faces, each of indices or of points");
    return add_parts<P3>("hull3d", place, f);
  }

  // f(ring) gives convex pieces, in the same way.
  template <class F>
  Declaration& decomposition(F f, Place place = Place::here()) {
    static_assert(std::is_invocable_v<F&, Points<T>>, "seamfuzz: decomposition takes a ring");
    static_assert(
        adapter_detail::is_list_of_rings<std::invoke_result_t<F&, Points<T>>>,
        "seamfuzz: decomposition must return a vector of pieces, each of points or of indices");
    return add_parts<P>("decomposition", place, f);
  }

  // f(mesh) gives convex pieces, each a container of its corners or of its triangles.
  template <class F>
  Declaration& decomposition3d(F f, Place place = Place::here()) {
    static_assert(std::is_invocable_v<F&, Triangles<T>>, "seamfuzz: decomposition3d takes a mesh");
    using R = std::invoke_result_t<F&, Triangles<T>>;
    static_assert(
        adapter_detail::is_point<adapter_detail::ElementOf<adapter_detail::ElementOf<R>>> ||
            adapter_detail::is_list_of_surfaces<R>,
        "seamfuzz: decomposition3d must return a vector of pieces, each of points or of triangles");
    return add_parts<P3>("decomposition3d", place,
                         [f](Points3<T> p) mutable { return f(triangles_in(p, 0)); });
  }

 private:
  static Triangles<T> triangles_in(Points3<T> points, std::size_t first) {
    return {reinterpret_cast<const Triangle3<T>*>(points.data() + first), points.size() / 3};
  }

  template <class Vertex, class F>
  Declaration& add_parts(const char* operation, Place place, F f) {
    return add<Vertex>(operation, place, [f](auto points, auto output) mutable {
      using Writer =
          adapter_detail::PartWriter<std::is_same_v<Vertex, P> ? 2 : 3, decltype(points)>;
      return Writer(points, output.batch).write(f(points));
    });
  }

  template <class F>
  Declaration& add_shot(const char* operation, Place place, F f) {
    static_assert(std::is_invocable_v<F&, P3, P3, P3, P3, P3>,
                  "seamfuzz: a shot takes five points in space: two for itself, then a, b and c");
    using R = std::decay_t<std::invoke_result_t<F&, P3, P3, P3, P3, P3>>;
    using Hit = typename adapter_detail::Optional<R>::Value;
    static_assert(
        std::is_same_v<R, bool> || adapter_detail::is_fraction<Hit> || adapter_detail::has_z<Hit>,
        "seamfuzz: a shot must return a bool, or a std::optional of t or of the hit point");
    Declaration& declaration = add<P3>(operation, place, [f](auto p, auto output) mutable {
      return adapter_detail::hit_answer<R>(f(P3(p[0]), P3(p[1]), P3(p[2]), P3(p[3]), P3(p[4])),
                                           output);
    });
    if constexpr (adapter_detail::is_fraction<Hit>)
      declaration.set("returns", adapter_detail::type_name<Hit>());
    return declaration;
  }

  template <class R, class F>
  Declaration& add_four_point_test(const char* operation, Place place, F f) {
    return add(operation, place,
               [f](Points<T> p, Output) mutable {
                 return adapter_detail::code_answer<R>(f(P(p[0]), P(p[1]), P(p[2]), P(p[3])));
               })
        .set("returns", std::is_same_v<R, bool> ? "bool" : "answer");
  }

  template <std::size_t, class Vertex>
  using OneFor = Vertex;

  template <class Vertex, class F, std::size_t... i>
  Declaration& add_sign(const char* operation, Place place, F f, std::index_sequence<i...>) {
    static_assert(std::is_invocable_v<F&, OneFor<i, Vertex>...>,
                  "seamfuzz: this operation takes four points (a, b, c, d), or insphere five");
    using R = std::decay_t<std::invoke_result_t<F&, OneFor<i, Vertex>...>>;
    static_assert(
        (adapter_detail::is_number<R> && !std::is_unsigned_v<R>) || std::is_same_v<R, Sign>,
        "seamfuzz: this operation must return a signed number or a seamfuzz::Sign");
    return add<Vertex>(operation, place, [f](auto p, auto) mutable {
      return adapter_detail::sign_answer<R>(f(Vertex(p[i])...));
    });
  }

  template <class Vertex = P, class Call>
  Declaration& add(const char* operation, Place place, Call call) {
    record_->functions.push_back({operation,
                                  sizeof(Vertex) / sizeof(T),
                                  {},
                                  std::make_shared<Call>(std::move(call)),
                                  &adapter_detail::run_batch<Vertex, Call>,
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
                      function.dimension,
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
