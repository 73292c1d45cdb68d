// The kernels that come with seamfuzz.
#pragma once

#include <span>

#include "fuzz/functions/function.hpp"

namespace seamfuzz {
class Registry;
}

namespace seamfuzz::fuzz {

struct BuiltinKernel {
  std::string_view name;
  std::string_view arithmetic;
  std::vector<Type> types;  // the default first
  // Fills the adapter's table, just as a user's file does.
  void (*declare)(Registry& registry, const std::string& name, Type type, double epsilon);
  bool takes_epsilon = false;
};

std::span<const BuiltinKernel> builtin_kernels();

// Null if there is none of that name.
const BuiltinKernel* find_builtin(std::string_view name);

// Requires one of the kernel's types, and an epsilon in the conditions if the kernel takes one.
std::vector<Function> load_builtin(const BuiltinKernel& kernel, Type type,
                                   const Conditions& conditions);

}  // namespace seamfuzz::fuzz
