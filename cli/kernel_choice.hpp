// From the names that users type to kernels and their functions.
#pragma once

#include "fuzz/builtin/builtin.hpp"

namespace seamfuzz::cli {

struct KernelChoice {
  const fuzz::BuiltinKernel* kernel;
  Type type;

  bool operator==(const KernelChoice&) const = default;
};

// NAME or NAME:TYPE. Throws std::runtime_error, suggesting the nearest name.
KernelChoice choose_kernel(const std::string& text);

// Throws std::runtime_error, suggesting the nearest name.
const fuzz::Operation& choose_operation(const std::string& text);

// Whether the function is the OP or the OP:METHOD.
inline bool answers(const fuzz::Function& function, const std::string& question) {
  return function.name.op == question || function.name.question() == question;
}

}  // namespace seamfuzz::cli
