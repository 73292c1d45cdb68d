// Reads a formula as it is written in C, C#, JavaScript or Python. See docs/formulas.md.
#pragma once

#include <map>

#include "values/formula.hpp"
#include "values/type.hpp"

namespace seamfuzz::input {

inline constexpr std::size_t max_formula_bytes = 65536;
inline constexpr std::size_t max_formula_operations = 300;
inline constexpr std::size_t max_formula_variables = 32;
inline constexpr std::size_t max_formula_degree = 200;

struct FormulaSource {
  std::string text;  // or the name of one of named_formulas()
  std::map<std::string, Formula::Variable> variables{};
  std::vector<std::string> assumptions{};
};

// Constants are rounded to the type. Throws std::runtime_error, which names the line and the
// column.
Formula read_formula(const FormulaSource& source, Type type);

struct NamedFormula {
  std::string_view name;
  std::string text;
  std::string remark{};
};
const std::vector<NamedFormula>& named_formulas();

}  // namespace seamfuzz::input
