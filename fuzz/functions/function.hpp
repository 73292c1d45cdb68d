// A kernel's method for one operation, as the harness sees it.
#pragma once

#include <seamfuzz/abi.hpp>

#include <cfenv>
#include <memory>
#include <vector>

#include "fuzz/functions/conventions.hpp"
#include "results/results.hpp"
#include "values/signature.hpp"

namespace seamfuzz::fuzz {

using Command = std::vector<std::string>;  // a program and its arguments

// What an adapter or a runner says about one of its functions.
struct Description {
  std::string kernel;
  std::string operation;
  std::string method;
  std::string type;
  Properties properties;
};

struct Function {
  FunctionName name;
  const Signature* signature = nullptr;
  Conventions conventions;
  std::vector<std::string> undeclared;  // the conventions that are left to probing
  Domain domain;
  std::string flawed;           // why the method is flawed by design, if it is
  bool yes_or_no = false;       // it returns a bool, not the full answer
  Type value_type = Type::f64;  // the type of its t or its area
  std::optional<Range> range;   // where its kernel says that it must work

  bool is_built_in = false;
  unsigned corrected = 0;  // the catalogue in which a built-in model's answers last changed

  double hang_seconds = 1;  // of processor time for one call
  // How much longer the first calls of a process may take. Empty until that has been measured.
  std::optional<double> setup_seconds = 0;

  std::string defined_in;  // a file, if the adapter or the runner names one
  std::uint64_t line = 0;
  std::optional<Source> source;  // empty for a built-in kernel

  // It is called through an entry of an adapter's table, or else through a runner.
  const abi::Entry* entry = nullptr;
  std::optional<std::fenv_t> environment;  // as its library left it on loading
  std::string folder;                      // and the working folder, if that changed it
  Command command;
  std::size_t number = 0;       // its place in the table, or in the runner's greeting
  std::shared_ptr<void> owner;  // keeps the entry, or the runner's files, alive

  // The same code, built to report its comparisons. It steers the search, and is never judged.
  std::shared_ptr<const Function> traced;
  bool is_traced_build = false;
};

// Functions by kernel and operation. Both throw std::runtime_error for what this version cannot
// use.
std::vector<Function> load_functions(const std::vector<Description>& descriptions);
std::vector<Function> load_functions(const abi::Table& table, const std::shared_ptr<void>& owner);

}  // namespace seamfuzz::fuzz
