// What point-in-triangle and point-in-polygon share: is p inside a ring?
#pragma once

#include "fuzz/operations/operation.hpp"

namespace seamfuzz::fuzz {

class Containment : public Operation {
 public:
  explicit Containment(std::size_t max_vertices) : max_vertices_(max_vertices) {}

  std::vector<std::string> convention_keys(bool yes_or_no) const override;
  Arity arity() const override { return {1, 3, max_vertices_, true}; }
  bool admits(const Function& function, const Case& input) const override;
  void ask(const Function& function, const Case& input, Calls& calls) const override;
  void judge(Trial& trial) const override;
  std::optional<abi::Answer> parse(const Function& function, std::string_view word,
                                   std::optional<double> number) const override;
  Reply read(const Trial& trial, std::size_t i) const override;
  Reply exact(Ring call, const Conventions& conventions) const override;
  Reply as_typed(const oracle::Typed& points) const override;
  double margin(Ring call) const override;
  bool is_axis_aligned(Ring call) const override;

 private:
  std::size_t max_vertices_;
};

}  // namespace seamfuzz::fuzz
