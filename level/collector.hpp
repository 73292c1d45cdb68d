#pragma once

#include <algorithm>

#include "level/map.hpp"
#include "values/point_list.hpp"

namespace seamfuzz::level {

// Counts faults and keeps the widest. Most are never listed, so each is put into words only if it
// is.
class Collector {
 public:
  Collector(const Map& map, std::size_t listed) : map_(map), listed_(listed) {}

  template <DoublePoint P, class Describe>
  void add(Defect defect, P at, double width, Describe describe) {
    const auto sort = static_cast<std::size_t>(defect);
    FaultList& list = faults_[sort];
    ++list.count;
    if (width <= too_narrow_[sort].value_or(-1)) return;
    list.widest.push_back({{map_.name, describe(), PointSpan(std::vector{at}).rows()[0]}, width});
    if (list.widest.size() > 2 * listed_) too_narrow_[sort] = trim(list);
  }

  DataFaults finish() {
    for (FaultList& list : faults_) trim(list);
    return std::move(faults_);
  }

 private:
  // Gives the least width that is kept.
  double trim(FaultList& list) const {
    std::ranges::stable_sort(list.widest, std::greater<>(), &DataFault::width);
    list.widest.resize(std::min(list.widest.size(), listed_));
    return list.widest.empty() ? INFINITY : list.widest.back().width;
  }

  const Map& map_;
  std::size_t listed_;
  DataFaults faults_;
  std::array<std::optional<double>, all_defects.size()> too_narrow_;
};

}  // namespace seamfuzz::level
