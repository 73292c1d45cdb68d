// A formula written out again, with the brackets that its order of operations needs.
#pragma once

#include "values/formula.hpp"
#include "values/type.hpp"

namespace seamfuzz {

// The node's name, or else its definition.
std::string term_text(const Formula& formula, Type type, Formula::Id id);

inline std::string definition_text(const Formula& formula, Type type, Formula::Id id) {
  using enum Formula::Op;
  const Formula::Node& node = formula.nodes[id];
  const auto rank = [](Formula::Op op) {
    return op == add || op == subtract ? 1 : op == multiply || op == divide ? 2 : 3;
  };
  const auto operand = [&](std::size_t k, int least_rank = 0) {
    const Formula::Node& part = formula.nodes[node.of[k]];
    const std::string text = term_text(formula, type, node.of[k]);
    return part.name.empty() && rank(part.op) < least_rank ? "(" + text + ")" : text;
  };
  switch (node.op) {
    case input: return node.name;
    case constant: return shortest_decimal(is_float(type) ? type : Type::f64, node.constant);
    case negate: return "-" + operand(0, 4 - (formula.nodes[node.of[0]].op == negate ? 0 : 1));
    case abs: return "abs(" + operand(0) + ")";
    case sqrt: return "sqrt(" + operand(0) + ")";
    case fma: return "fma(" + operand(0) + ", " + operand(1) + ", " + operand(2) + ")";
    default:
      const char sign = "+-*/"[static_cast<int>(node.op) - static_cast<int>(add)];
      return operand(0, rank(node.op)) + " " + sign + " " + operand(1, rank(node.op) + 1);
  }
}

inline std::string term_text(const Formula& formula, Type type, Formula::Id id) {
  const std::string& name = formula.nodes[id].name;
  return name.empty() ? definition_text(formula, type, id) : name;
}

// Its assignments, each with its semicolon, and then the result.
inline std::vector<std::string> statements_of(const Formula& formula, Type type) {
  const std::vector<bool> is_used = formula.feeding(formula.result);
  std::vector<std::string> lines;
  for (Formula::Id id = formula.variables.size(); id < formula.result; ++id) {
    if (is_used[id] && !formula.nodes[id].name.empty())
      lines.push_back(formula.nodes[id].name + " = " + definition_text(formula, type, id) + ";");
  }
  lines.push_back(definition_text(formula, type, formula.result));
  return lines;
}

}  // namespace seamfuzz
