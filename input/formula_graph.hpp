// Builds a formula node by node, within its limits. Private to input/.
#pragma once

#include <optional>
#include <tuple>

#include "input/formula_reader.hpp"

namespace seamfuzz::input {

// A name as a coordinate: a.x, ax, p1.X, p[0] and x1 are all on axis 0.
struct CoordinateName {
  std::string point;
  int axis;

  bool operator==(const CoordinateName&) const = default;
  bool operator<(const CoordinateName& other) const {
    return std::tie(point, axis) < std::tie(other.point, other.axis);
  }
};
std::optional<CoordinateName> as_coordinate(const std::string& name);

// Its errors are std::invalid_argument, and name no place.
class FormulaGraph {
 public:
  using Id = Formula::Id;

  Id input(const std::string& name, Formula::Variable variable);
  Id add(Formula::Op op, std::array<Id, 3> operands, double constant = 0);
  // A node keeps its first name. An earlier value of that name, or the later one if that is an
  // input, gets a number.
  void give_name(Id id, const std::string& name);
  std::optional<Id> named(const std::string& name) const;

  // Without the nodes that neither the result nor an assumption needs.
  Formula finish(Id result, std::vector<Formula::Assumption> assumptions) const;

  bool is_closed = false;  // what is added now belongs to an assumption

 private:
  // How many factors a term has, once any fractions are put over one denominator.
  struct Degree {
    std::size_t factors = 1;
    bool is_fraction = false;
  };

  Formula whole_;
  std::map<Id, Formula::Variable> variables_;
  std::vector<Degree> degrees_;
  std::map<std::tuple<Formula::Op, std::array<Id, 3>, double>, Id> known_;
};

}  // namespace seamfuzz::input
