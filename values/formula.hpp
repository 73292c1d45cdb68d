// A user's formula as a graph of operations. Equal subexpressions are one node.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string>
#include <vector>

namespace seamfuzz {

struct Formula {
  using Id = std::size_t;
  enum class Op { input, constant, negate, abs, sqrt, add, subtract, multiply, divide, fma };

  struct Node {
    Op op;
    std::array<Id, 3> of{};    // earlier nodes
    double constant = 0;       // a value of the type
    std::string name{};        // as the user has named it
    bool is_repeated = false;  // it is written more than once

    std::span<const Id> operands() const {
      return {of.data(), op <= Op::constant ? 0U : op <= Op::sqrt ? 1U : op < Op::fma ? 2U : 3U};
    }
    bool is_square() const { return op >= Op::multiply && op != Op::divide && of[0] == of[1]; }
  };

  static constexpr int no_axis = -1;
  struct Variable {
    int axis = no_axis;  // of a coordinate, whose range is that of the question
    double low = 0;      // of any other
    double high = 0;
  };

  // It holds of the node's true value, or of its computed one.
  struct Assumption {
    std::string text;
    Id node;
    double low = -INFINITY;
    double high = INFINITY;
  };

  std::string name;                 // if it is one of the named ones
  std::vector<Variable> variables;  // the first nodes are these, point by point
  std::vector<Node> nodes;
  Id result = 0;
  std::vector<Assumption> assumptions;
  std::vector<std::string> remarks;

  // Which nodes `root` is computed from, itself included.
  std::vector<bool> feeding(Id root) const {
    std::vector<bool> feeds(nodes.size());
    feeds[root] = true;
    for (Id id = root + 1; id-- > 0;) {
      for (const Id operand : nodes[id].operands()) feeds[operand] = feeds[operand] || feeds[id];
    }
    return feeds;
  }

  // Whether it subtracts one coordinate from another on the same axis.
  bool is_difference(Id id) const {
    const Node& node = nodes[id];
    return node.op == Op::subtract && std::max(node.of[0], node.of[1]) < variables.size() &&
           variables[node.of[0]].axis != no_axis &&
           variables[node.of[0]].axis == variables[node.of[1]].axis;
  }

  bool only_subtracts_coordinates() const {
    for (Id id = 0; id < nodes.size(); ++id) {
      for (const Id operand : nodes[id].operands()) {
        if (!is_difference(id) && operand < variables.size() && variables[operand].axis != no_axis)
          return false;
      }
    }
    return true;
  }

  bool has_axis(int axis) const { return std::ranges::count(variables, axis, &Variable::axis) > 0; }
};

}  // namespace seamfuzz
