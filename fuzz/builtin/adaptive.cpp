#include <seamfuzz/kernels/adaptive.hpp>

#include "fuzz/builtin/declare.hpp"
#include "fuzz/functions/native.hpp"

namespace seamfuzz::fuzz {

void declare_adaptive(Registry& registry, const std::string& name, Type type, double /*epsilon*/) {
  with_native(type, [&]<class T>(T) {
    Adapter<T> adapter = registry.add<T>(name);
    declare_sign_methods(adapter, Adaptive<T>{});
    adapter.area([](auto ring) { return static_cast<int>(Adaptive<T>{}.area_sign(ring)); })
        .method("shoelace")
        .left_is_positive()
        .sign_only();
  });
}

}  // namespace seamfuzz::fuzz
