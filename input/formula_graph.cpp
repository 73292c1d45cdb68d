#include "input/formula_graph.hpp"

#include "input/text.hpp"

namespace seamfuzz::input {
namespace {

void require_at_most(std::size_t count, std::size_t limit, const std::string& what) {
  if (count > limit)
    throw std::invalid_argument("a formula may have " + std::to_string(limit) + " " + what);
}

}  // namespace

std::optional<CoordinateName> as_coordinate(const std::string& name) {
  const std::string lower = lower_case(name);
  // p[1] is p's y, unless p is a list of coordinates, as x and xs are.
  if (const std::size_t end = name.size() - 3; name.size() > 3 && name[end] == '[') {
    if (name[end + 1] > '2' || is_one_of(lower[end - 1], "xyzs")) return std::nullopt;
    return CoordinateName{name.substr(0, end), name[end + 1] - '0'};
  }
  const bool is_numbered = name.size() > 1 && is_one_of(lower[0], "xyz") &&
                           name.find_first_not_of("_0123456789", 1) == std::string::npos;
  const char axis = is_numbered ? lower[0] : lower.back();
  if (!is_one_of(axis, "xyz") || name.ends_with("_MAX") || lower.ends_with("infinity"))
    return std::nullopt;
  std::string point = name.substr(is_numbered ? 1 : 0, name.size() - 1);
  point.erase(point.find_last_not_of("._") + 1);
  return CoordinateName{point, axis - 'x'};
}

Formula::Id FormulaGraph::input(const std::string& name, Formula::Variable variable) {
  require_at_most(variables_.size() + 1, max_formula_variables, "inputs");
  for (const auto& [id, other] : variables_) {
    const std::string& spelling = whole_.nodes[id].name;
    if (std::min(variable.axis, other.axis) != Formula::no_axis &&
        as_coordinate(spelling) == as_coordinate(name))
      throw std::invalid_argument(
          std::string("'").append(name).append("' and '").append(spelling) +
          "' may be one coordinate or two; spell them alike, or rename one");
  }
  variables_[whole_.nodes.size()] = variable;
  whole_.nodes.push_back({.op = Formula::Op::input, .name = name});
  degrees_.emplace_back();
  return whole_.nodes.size() - 1;
}

Formula::Id FormulaGraph::add(Formula::Op op, std::array<Id, 3> operands, double constant) {
  const auto [place, is_new] = known_.try_emplace({op, operands, constant}, whole_.nodes.size());
  if (!is_new) {
    whole_.nodes[place->second].is_repeated |= !is_closed;
    return place->second;
  }
  require_at_most(known_.size(), max_formula_operations, "operations and constants");
  const Formula::Node& node = whole_.nodes.emplace_back(Formula::Node{op, operands, constant});
  Degree degree{node.operands().empty() ? 1U : 0U, op == Formula::Op::divide};
  for (std::size_t k = 0; k < node.operands().size(); ++k) {
    const Degree part = degrees_[operands[k]];
    degree.is_fraction |= part.is_fraction;
    degree.factors = degree.is_fraction || (op >= Formula::Op::multiply && k < 2)
                         ? degree.factors + part.factors
                         : std::max(degree.factors, part.factors);
  }
  require_at_most(degree.factors, max_formula_degree,
                  "factors in a term, once it is multiplied out");
  degrees_.push_back(degree);
  return place->second;
}

void FormulaGraph::give_name(Id id, const std::string& name) {
  if (!whole_.nodes[id].name.empty()) return;
  const std::optional<Id> earlier = named(name);
  whole_.nodes[id].name = name;
  for (int n = 1; earlier; ++n) {
    const std::string numbered = name + "_" + std::to_string(n);
    if (named(numbered)) continue;
    whole_.nodes[variables_.contains(*earlier) ? id : *earlier].name = numbered;
    break;
  }
}

std::optional<Formula::Id> FormulaGraph::named(const std::string& name) const {
  const auto found = std::ranges::find(whole_.nodes, name, &Formula::Node::name);
  if (found == whole_.nodes.end()) return std::nullopt;
  return found - whole_.nodes.begin();
}

Formula FormulaGraph::finish(Id result, std::vector<Formula::Assumption> assumptions) const {
  std::vector<bool> is_needed = whole_.feeding(result);
  for (const Formula::Assumption& assumption : assumptions) {
    const std::vector<bool> feeds = whole_.feeding(assumption.node);
    for (Id id = 0; id < feeds.size(); ++id) is_needed[id] = is_needed[id] || feeds[id];
  }
  Formula formula;
  std::vector<Id> order;
  std::string unused;
  for (Id id = 0; id < is_needed.size(); ++id) {
    const std::string& name = whole_.nodes[id].name;
    if (is_needed[id]) order.push_back(id);
    if (!is_needed[id] && !name.empty()) unused += (unused.empty() ? "" : ", ") + name;
  }
  if (!unused.empty()) formula.remarks.push_back("The result does not use " + unused + ".");
  std::ranges::stable_sort(order, {}, [&](Id id) {
    if (!variables_.contains(id)) return std::pair(2, CoordinateName{});
    const std::string& name = whole_.nodes[id].name;
    return variables_.at(id).axis == Formula::no_axis ? std::pair(1, CoordinateName{name, 0})
                                                      : std::pair(0, *as_coordinate(name));
  });
  std::vector<Id> moved(is_needed.size());
  for (const Id id : order) {
    moved[id] = formula.nodes.size();
    Formula::Node& node = formula.nodes.emplace_back(whole_.nodes[id]);
    for (std::size_t k = 0; k < node.operands().size(); ++k) node.of[k] = moved[node.of[k]];
    if (variables_.contains(id)) formula.variables.push_back(variables_.at(id));
  }
  formula.result = moved[result];
  for (Formula::Assumption& assumption : assumptions) assumption.node = moved[assumption.node];
  formula.assumptions = std::move(assumptions);
  return formula;
}

}  // namespace seamfuzz::input
