#include "bench/orient/table.hpp"

#include <algorithm>
#include <iomanip>
#include <ostream>

namespace seamfuzz::bench {

std::string benchmark_name(const Input& input, const Contender& contender) {
  return input.name + "/" + std::string(contender.name);
}

bool Table::ReportContext(const Context& context) {
  PrintBasicContext(&GetErrorStream(), context);
  return true;
}

void Table::ReportRuns(const std::vector<Run>& runs) {
  for (const Run& run : runs) {
    if (run.run_type != Run::RT_Iteration) continue;
    const double time = 1e9 / run.counters.at("items_per_second").value;
    double& least = least_.try_emplace(run.run_name.function_name, time).first->second;
    least = std::min(least, time);
  }
}

void Table::Finalize() {
  std::ostream& out = GetOutputStream();
  out << "| Input and its tests; ns for one |";
  for (const Contender& contender : contenders) out << ' ' << contender.name << " |";
  out << " Each against the fastest peer |\n|---|---|";
  for (std::size_t i = 0; i < std::size(contenders); ++i) out << "---|";
  out << '\n' << std::fixed << std::setprecision(2);
  for (const Input& input : inputs_) print_row(input);
}

void Table::print_row(const Input& input) {
  std::ostream& out = GetOutputStream();
  std::vector<double> times;
  out << "| " << input.name << " |";
  for (const Contender& contender : contenders) {
    const auto found = least_.find(benchmark_name(input, contender));
    if (found == least_.end()) {
      out << " - |";
    } else {
      out << ' ' << times.emplace_back(found->second) << " |";
    }
  }
  // --benchmark_filter may have left some out.
  if (times.size() < std::size(contenders) - (input.predicate == Predicate::orient ? 0 : 1)) {
    out << " - |\n";
  } else {
    const auto own = times.end() - static_cast<std::ptrdiff_t>(std::size(contenders) - peer_count);
    for (auto time = own; time != times.end(); ++time)
      out << ' ' << *std::min_element(times.begin(), own) / *time << " ×";
    out << " |\n";
  }
}

}  // namespace seamfuzz::bench
