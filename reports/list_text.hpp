#pragma once

#include <span>

#include "reports/text.hpp"

namespace seamfuzz::reports {

struct MethodSummary {
  FunctionName function;
  std::string flawed;
};

struct KernelSummary {
  std::string name;
  std::vector<Type> types;  // the default first
  std::string arithmetic;
  std::vector<MethodSummary> methods;
};

struct OperationSummary {
  std::string name;
  std::string summary;
};

// The kernels, the operations, and which kernel offers which method.
std::string list_text(std::span<const KernelSummary> kernels,
                      std::span<const OperationSummary> operations, const Style& style);

}  // namespace seamfuzz::reports
