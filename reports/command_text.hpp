// What each command prints on a terminal.
#pragma once

#include <span>

#include "reports/overview.hpp"
#include "reports/text.hpp"
#include "results/advice.hpp"
#include "results/check.hpp"
#include "results/replay.hpp"

namespace seamfuzz::reports {

enum class Length { first_few, all };

// So many causes in full, a line for each, the kernels compared, and the verdict.
std::string summary_text(const Results& results, const Stored& where, const Style& style,
                         Length length = Length::first_few);

// One line, no wider than `columns`, without a newline.
std::string progress_text(const Progress& progress, std::size_t columns);

// One finding in full, or a line for each of several, and then the count.
class ReplayText {
 public:
  explicit ReplayText(Style style) : style_(style) {}

  void add(const Replay& replay);
  std::size_t count() const { return count_; }
  std::size_t passing() const { return passing_; }
  std::string whole() const;

 private:
  Style style_;
  std::string first_;
  std::string lines_;
  std::size_t count_ = 0;
  std::size_t passing_ = 0;
  std::size_t unproven_ = 0;  // of those, the ones that never failed by their points alone
};

std::string check_text(const Check& check, const Style& style);

// "f32 within ±1000".
std::string setting_text(Type type, const Conditions& conditions);

// What to use, and under which condition a smaller epsilon would do.
std::string advice_headline(const FloatAdvice& advice);

// The bounds, their price and the recommendation with its code. For a checked epsilon, the verdict.
std::string advice_text(const FloatAdvice& advice, const std::string& code, const Style& style);

// A row for each range. Requires at least one.
std::string advice_text(std::span<const FloatAdvice> rows, const Style& style);

std::string advice_text(const IntegerAdvice& advice, const Style& style);

std::string advice_text(const Measurement& measurement, const Style& style);

struct MethodSummary {
  FunctionName function;
  std::string flawed;
};

struct KernelSummary {
  std::string name;
  std::vector<Type> types;  // the default first
  std::string arithmetic;
  std::vector<MethodSummary> methods;
};

// The kernels, the operations, and which kernel offers which method.
std::string list_text(std::span<const KernelSummary> kernels, const Style& style);

}  // namespace seamfuzz::reports
