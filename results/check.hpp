// What `check` says about one case, as plain data.
#pragma once

#include "results/results.hpp"

namespace seamfuzz {

struct KernelAnswer {
  FunctionName function;
  std::map<std::string, std::string> conventions;
  std::map<std::string, std::string> domain;
  std::optional<double> epsilon;
  bool in_domain = false;  // if not, it was not asked
  Reply answer{};
  std::optional<bool> right{};  // by its own conventions; empty if there is no verdict
  bool order_dependent = false;
};

struct Check {
  std::string op;
  Type type = Type::f64;
  std::vector<Coordinates> points;
  std::vector<std::string> remarks;  // on how the points were read, and how to read the answer
  Reply exact;
  Reply as_typed;
  double depth = 0;  // how far the points are from ones with another answer

  // The first few numbers that the type does not hold as they were typed.
  struct Rounding {
    std::string typed;
    double stored;
  };
  std::vector<Rounding> roundings;

  std::vector<KernelAnswer> kernels;

  // Whether rounding the input changed more than the last digits of a value.
  bool typed_differs() const {
    return exact.word != as_typed.word || exact.indices != as_typed.indices ||
           exact.value.has_value() != as_typed.value.has_value();
  }
};

}  // namespace seamfuzz
