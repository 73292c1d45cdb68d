#include "fuzz/builtin/builtin.hpp"

#include <seamfuzz/kernels/canonical.hpp>
#include <seamfuzz/kernels/epsilon.hpp>
#include <seamfuzz/kernels/fixed_point.hpp>
#include <seamfuzz/kernels/fused.hpp>
#include <seamfuzz/kernels/integer.hpp>

#include "fuzz/builtin/colliders.hpp"
#include "fuzz/builtin/declare.hpp"

namespace seamfuzz::fuzz {
namespace {

// Declares whichever of the kernels has the type that was asked for.
template <Kernel... Ks>
void declare(Registry& registry, const std::string& name, Type type, double epsilon) {
  const auto declare_if_chosen = [&]<class K>(K kernel) {
    using T = typename K::Coordinate;
    if (type_named(adapter_detail::type_name<T>()) != type) return;
    if constexpr (requires { kernel.epsilon; }) kernel.epsilon = static_cast<T>(epsilon);
    const Adapter<T> adapter = declare_all(registry, name, kernel);
    declare_colliders(adapter, kernel);
    if constexpr (FloatingKernel<K>) declare_cutting_planes(adapter, kernel);
  };
  (declare_if_chosen(Ks{}), ...);
}

}  // namespace

std::span<const BuiltinKernel> builtin_kernels() {
  using enum Type;
  static const std::vector<BuiltinKernel> kernels{
      {"float", "the formula as written, in floats", {f32}, declare<Float>},
      {"double",
       "the formula as written, in doubles",
       {f64, f32},
       declare<Double, Textbook<float, double>>},
      {"fma",
       "one product fused, as on ARM or with -march=native",
       {f32, f64},
       declare<Fused<float>, Fused<double>>},
      {"epsilon",
       "abs(cross) < epsilon counts as collinear",
       {f64, f32},
       declare<Epsilon<double>, Epsilon<float>>,
       true},
      {"canonical",
       "each edge is tested with its ends in one order",
       {f32, f64},
       declare<Canonical<Float>, Canonical<Double>>},
      {"integer",
       "products in 64 bits",
       {i32, i64},
       declare<Integer<std::int32_t>, Integer<std::int64_t>>},
      {"int32", "products in 32 bits, wrapping", {i32}, declare<Int32>},
      {"fixed-point", "16.16, each product shifted back to 16.16", {q16}, declare<FixedPoint>},
      {"exact",
       "integers of any size, right for every finite input",
       {f64, f32, i32, i64, q16},
       declare_exact},
      {"adaptive",
       "a filter, then exact stages: the same answers, fast enough to ship",
       {f64, f32, i32, i64, q16},
       declare_adaptive},
      {"doom", "DOOM's 16.16 side tests and intercept; whole-number walls", {q16}, declare_doom},
      {"mario64", "Super Mario 64's floor test; whole-number floors", {f32}, declare_mario64},
  };
  return kernels;
}

const BuiltinKernel* find_builtin(std::string_view name) {
  const std::span<const BuiltinKernel> kernels = builtin_kernels();
  const auto found = std::ranges::find(kernels, name, &BuiltinKernel::name);
  return found == kernels.end() ? nullptr : &*found;
}

std::vector<Function> load_builtin(const BuiltinKernel& kernel, Type type,
                                   const Conditions& conditions) {
  const auto registry = std::make_shared<Registry>();
  kernel.declare(*registry, std::string(kernel.name), type,
                 kernel.takes_epsilon ? conditions.epsilon.value() : 0);
  std::vector<Function> functions = load_functions(*registry->table(), registry);
  for (Function& function : functions) {
    function.is_built_in = true;
    const bool is_corrected =
        kernel.name == "mario64" || (kernel.name == "doom" && !function.signature->is_turn());
    if (is_corrected) function.corrected = 2;
  }
  return functions;
}

}  // namespace seamfuzz::fuzz
