#include "analysis/formula/evaluator.hpp"

#include "analysis/formula/rounding.hpp"

namespace seamfuzz::analysis {

Evaluator::Evaluator(const Formula& formula, const FloatFormat& format)
    : formula_(formula),
      format_(format),
      is_f32_(format.precision == format_of<float>.precision),
      errors_(formula.nodes.size()),
      grids_(formula.nodes.size()) {
  for (const Formula::Node& node : formula.nodes) {
    const auto operand = [&](std::size_t k) { return static_cast<std::uint32_t>(node.of[k]); };
    program_.push_back({node.op, operand(0), operand(1), operand(2)});
    values_.push_back(node.constant);
  }
}

// A double has over twice a float's digits, so rounding first to one and then to the other changes
// no sum, product, quotient or root.
template <class T>
void Evaluator::run_in(std::span<const double> values) {
  using enum Formula::Op;
  const auto rounded = [](double x) -> double { return static_cast<T>(x); };
  const auto residue = [](double a, double b, double product) {
    return sizeof(T) < sizeof(double) ? a * b - product : std::fma(a, b, -product);
  };
  double* const value = values_.data();
  double* const error = errors_.data();
  std::ranges::copy(values, value);
  for (std::size_t id = values.size(); id < program_.size(); ++id) {
    const Instruction step = program_[id];
    const double a = value[step.a];
    const double b = value[step.b];
    const double ea = error[step.a];
    const double eb = error[step.b];
    const auto put_sum = [&](double term, double inherited) {
      const double sum = a + term;
      value[id] = rounded(sum);
      error[id] = inherited + (value[id] - sum) - lost_in_sum(a, term, sum);
    };
    switch (step.op) {
      case add: put_sum(b, ea + eb); break;
      case subtract: put_sum(-b, ea - eb); break;
      case multiply:
        value[id] = rounded(a * b);
        error[id] = a * eb + (b - eb) * ea - residue(a, b, value[id]);
        break;
      case fma: {
        const double c = value[step.c];
        const double sum = a * b + c;
        value[id] = std::fma(static_cast<T>(a), static_cast<T>(b), static_cast<T>(c));
        error[id] = a * eb + (b - eb) * ea + error[step.c] + (value[id] - sum) -
                    lost_in_sum(a * b, c, sum) - residue(a, b, a * b);
        break;
      }
      case divide:
        value[id] = rounded(a / b);
        error[id] = (ea - (a - ea) / (b - eb) * eb + residue(value[id], b, a)) / b;
        break;
      case sqrt:
        value[id] = rounded(std::sqrt(a));
        error[id] = a == 0 ? -std::sqrt(std::abs(ea))
                           : (ea + residue(value[id], value[id], a)) /
                                 (value[id] + std::sqrt(std::abs(a - ea)));
        break;
      case negate:
        value[id] = -a;
        error[id] = -ea;
        break;
      case abs:
        value[id] = std::abs(a);
        error[id] =
            std::abs(a) > std::abs(ea) ? std::copysign(1.0, a) * ea : value[id] - std::abs(a - ea);
        break;
      default: break;
    }
  }
  work += static_cast<double>(program_.size());
}

template void Evaluator::run_in<float>(std::span<const double>);
template void Evaluator::run_in<double>(std::span<const double>);

void Evaluator::differentiate(Formula::Id node) {
  using enum Formula::Op;
  slopes_.assign(program_.size(), 0);
  slopes_[node] = 1;
  for (std::size_t id = node; id >= formula_.variables.size(); --id) {
    const Instruction step = program_[id];
    const auto pass = [&](double to_a, double to_b) {
      slopes_[step.a] += slopes_[id] * to_a;
      slopes_[step.b] += slopes_[id] * to_b;
    };
    if (slopes_[id] == 0) continue;
    switch (step.op) {
      case add: pass(1, 1); break;
      case subtract: pass(1, -1); break;
      case fma: slopes_[step.c] += slopes_[id]; [[fallthrough]];
      case multiply: pass(values_[step.b], values_[step.a]); break;
      case divide: pass(1 / values_[step.b], -values_[id] / values_[step.b]); break;
      case sqrt: pass(0.5 / values_[id], 0); break;
      case negate: pass(-1, 0); break;
      case abs: pass(std::copysign(1.0, values_[step.a]), 0); break;
      default: break;
    }
  }
  work += static_cast<double>(program_.size());
}

bool Evaluator::meets_assumptions() const {
  return std::ranges::all_of(formula_.assumptions, [&](const Formula::Assumption& item) {
    return std::min(computed(item.node), truth(item.node)) >= item.low &&
           std::max(computed(item.node), truth(item.node)) <= item.high;
  });
}

double Evaluator::potential() {
  using enum Formula::Op;
  double total = 0;
  for (std::size_t id = 0; id < program_.size(); ++id) {
    const Instruction step = program_[id];
    const double spacing = spacing_at(format_, values_[id]);
    double grid = 0;
    if (step.op == add || step.op == subtract) grid = std::min(grids_[step.a], grids_[step.b]);
    if (step.op == multiply) grid = grids_[step.a] * grids_[step.b];
    if (step.op <= abs) grid = step.op <= constant ? spacing : grids_[step.a];
    if (grid < spacing) total += std::abs(slopes_[id]) * spacing / 2;
    grids_[id] = std::max(grid, spacing);
  }
  work += static_cast<double>(program_.size());
  return total;
}

Formula with_products_fused(const Formula& formula) {
  using enum Formula::Op;
  Formula fused = formula;
  fused.nodes.clear();
  std::vector<Formula::Id> moved;
  const auto negated_if = [&](bool is_negated, Formula::Id id) {
    if (is_negated) fused.nodes.push_back({negate, {id}});
    return is_negated ? fused.nodes.size() - 1 : id;
  };
  for (Formula::Node node : formula.nodes) {
    for (std::size_t k = 0; k < node.operands().size(); ++k) node.of[k] = moved[node.of[k]];
    for (std::size_t k = 0; k < 2 && (node.op == add || node.op == subtract); ++k) {
      const Formula::Node product = fused.nodes[node.of[k]];
      if (product.op != multiply) continue;
      node.of = {negated_if(node.op == subtract && k == 1, product.of[0]), product.of[1],
                 negated_if(node.op == subtract && k == 0, node.of[1 - k])};
      node.op = fma;
    }
    moved.push_back(fused.nodes.size());
    fused.nodes.push_back(std::move(node));
  }
  fused.result = moved[formula.result];
  for (Formula::Assumption& assumption : fused.assumptions)
    assumption.node = moved[assumption.node];
  return fused;
}

}  // namespace seamfuzz::analysis
