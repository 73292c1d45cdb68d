#pragma once

#include <benchmark/benchmark.h>

#include <map>
#include <span>
#include <string>

#include "bench/orient/inputs.hpp"

namespace seamfuzz::bench {

std::string benchmark_name(const Input& input, const Contender& contender);

// Prints a Markdown table of nanoseconds per test. A cell is the least CPU time of its
// repetitions, since other work on the machine can only add to it.
class Table : public benchmark::BenchmarkReporter {
 public:
  explicit Table(std::span<const Input> inputs) : inputs_(inputs) {}

  bool ReportContext(const Context& context) override;
  void ReportRuns(const std::vector<Run>& runs) override;
  void Finalize() override;

 private:
  void print_row(const Input& input);

  std::span<const Input> inputs_;
  std::map<std::string, double> least_;
};

}  // namespace seamfuzz::bench
