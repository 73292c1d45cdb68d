// The judge of each signature.
#pragma once

#include "fuzz/functions/target.hpp"

namespace seamfuzz::fuzz {

const Operation& operation_for(const Signature& signature);

// Throws std::runtime_error, naming the kernel, if the conditions do not suit its type.
inline Target make_target(const Function& function, const Conditions& conditions) {
  return {function, operation_for(*function.signature), conditions};
}

}  // namespace seamfuzz::fuzz
