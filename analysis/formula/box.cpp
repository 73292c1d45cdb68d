#include "analysis/formula/box.hpp"

namespace seamfuzz::analysis {

BoxLayout::BoxLayout(const Question& question) {
  const std::vector<Formula::Variable>& variables = question.formula->variables;
  const auto are_linked = [&](Formula::Id i, Formula::Id j) {
    return i == j ||
           (variables[i].axis == variables[j].axis && variables[i].axis != Formula::no_axis);
  };
  places_.resize(variables.size());
  for (Formula::Id i = 0; i < variables.size(); ++i) {
    if (places_[i].size > 0) continue;
    std::vector<Formula::Id> linked;
    for (Formula::Id j = i; j < variables.size(); ++j) {
      if (are_linked(i, j)) linked.push_back(j);
    }
    // The ends count as the format holds them too.
    const Interval given = question.range_of(i);
    const Interval range{-question.format.round_up(-given.low),
                         question.format.round_up(given.high)};
    const double edge = std::min(question.extent.max_edge, sum_up(range.high, -range.low));
    const std::size_t size = linked.size() + 1;
    for (std::size_t row = 0; row < size; ++row) {
      if (row > 0) places_[linked[row - 1]] = {whole_.size() - row * size, size, row};
      for (std::size_t column = 0; column < size; ++column)
        whole_.push_back(row == column ? 0
                         : row == 0    ? -range.low
                         : column == 0 ? range.high
                                       : edge);
    }
  }
}

Interval BoxLayout::get(const Limits& limits, Span span) const {
  const auto [first, size, to] = places_[span.to];
  const std::size_t from = row_of(span.from);
  return {-limits[first + from * size + to], limits[first + to * size + from]};
}

bool BoxLayout::narrow(Limits& limits, Span span, Interval to) const {
  const Place place = places_[span.to];
  const auto at = [&](std::size_t row, std::size_t column) -> double& {
    return limits[place.first + row * place.size + column];
  };
  const auto lower = [&](std::size_t a, std::size_t b, double most) {
    if (most >= at(a, b)) return true;
    if (most < -at(b, a)) return false;
    for (std::size_t row = 0; row < place.size; ++row) {
      const double to_b = sum_up(at(row, a), most);
      if (to_b >= at(row, b)) continue;
      for (std::size_t column = 0; column < place.size; ++column)
        at(row, column) = std::min(at(row, column), sum_up(to_b, at(b, column)));
    }
    return true;
  };
  return lower(place.row, row_of(span.from), to.high) &&
         lower(row_of(span.from), place.row, -to.low);
}

}  // namespace seamfuzz::analysis
