#include <seamfuzz/kernels/exact.hpp>

#include "fuzz/builtin/colliders.hpp"
#include "fuzz/builtin/declare.hpp"
#include "fuzz/functions/native.hpp"

namespace seamfuzz::fuzz {

void declare_exact(Registry& registry, const std::string& name, Type type, double /*epsilon*/) {
  with_native(type, [&]<class T>(T) {
    const Adapter<T> adapter = registry.add<T>(name);
    declare_sign_methods(adapter, Exact<T>{});
    declare_value_methods(adapter, Exact<T>{});
    declare_colliders(adapter, Exact<T>{});
    declare_cutting_planes(adapter, Exact<T>{});
  });
}

}  // namespace seamfuzz::fuzz
