// A kernel's method for one operation, as the harness sees it.
#pragma once

#include <seamfuzz/abi.hpp>

#include <memory>
#include <vector>

#include "fuzz/functions/conventions.hpp"
#include "results/results.hpp"

namespace seamfuzz::fuzz {

class Operation;

struct Function {
  FunctionName name;
  const Operation* operation = nullptr;
  Conventions conventions;
  Domain domain;
  std::string flawed;           // why the method is flawed by design, if it is
  bool yes_or_no = false;       // it returns a bool, not the full answer
  Type value_type = Type::f64;  // the type of its t or its area
  std::optional<Range> range;   // where its kernel says that it must work

  const abi::Entry* entry = nullptr;
  std::shared_ptr<void> owner;  // keeps the entry alive
};

// The functions of an adapter's table, by operation. It is the only way in for any kernel.
// Throws std::runtime_error for a table that this version cannot use.
std::vector<Function> load_functions(const abi::Table& table, const std::shared_ptr<void>& owner);

}  // namespace seamfuzz::fuzz
