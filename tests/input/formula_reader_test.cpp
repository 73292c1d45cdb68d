#include "input/formula_reader.hpp"

#include <gmock/gmock.h>

#include "values/formula_text.hpp"

namespace seamfuzz::input {
namespace {

std::string reading_of(const FormulaSource& source) {
  try {
    std::string text;
    for (const std::string& line : statements_of(read_formula(source, Type::f32), Type::f32))
      text += line;
    return text;
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

TEST(FormulaReader, TakesEachLanguagesSpellingAndKeepsTheOrderOfOperations) {
  for (const auto& [text, reading] : std::vector<std::pair<std::string, std::string>>{
           {"ax - (bx - cx) + (ax * (bx / cx)) - -ax", "ax - (bx - cx) + ax * (bx / cx) - -ax"},
           {"const float u = b.x - a.x, v = 2.f * u; // edge\n return std::sqrt(v) /* ! */ − u;",
            "u = b.x - a.x;v = 2 * u;sqrt(v) - u"},
           {"var d = MathF.FusedMultiplyAdd(p1.X, p[2].Y, -Math.Abs(q->z));",
            "fma(p1.X, p[2].Y, -abs(q->z))"},
           {"# Python\n\nu = x2 - x1\r\nu *= y_1\nu", "u_1 = x2 - x1;u_1 * y_1"},
           {"ax -= bx; (float)ax\u00a0* 0x1p-2", "ax_1 = ax - bx;ax_1 * 0.25"},
           {"Cross", "(bx - ax) * (cy - ay) - (by - ay) * (cx - ax)"}})
    EXPECT_EQ(reading_of({text}), reading);
}

TEST(FormulaReader, OrdersTheInputsByPointAndGivesEachItsAxis) {
  const Formula formula =
      read_formula({"nx * b.Y + a.z - a.x + c[1]", {{"nx", {Formula::no_axis, -1, 1}}}}, Type::f64);
  std::string inputs;
  for (std::size_t i = 0; i < formula.variables.size(); ++i)
    inputs += formula.nodes[i].name + std::to_string(formula.variables[i].axis) + " ";
  EXPECT_EQ(inputs, "a.x0 a.z2 b.Y1 c[1]1 nx-1 ");
}

TEST(FormulaReader, RefusesFloatStepsAmongDoubles) {
  for (const char* text : {"sqrtf(ax)", "Mathf.Abs(ax)", "ax * 0.1f", "(float)ax"})
    EXPECT_THROW(read_formula({text}, Type::f64), std::runtime_error) << text;
  EXPECT_NO_THROW(read_formula({"ax * 0.5f"}, Type::f64));
}

TEST(FormulaReader, EchoesAnAssumptionInTheNamesThatItShows) {
  EXPECT_EQ(read_formula({"ax -= bx; ay / ax", {}, {"ax>= 1"}}, Type::f32).assumptions[0].text,
            "ax_1 >= 1");
}

TEST(FormulaReader, NamesThePlaceAndTheCauseOfWhatItRefuses) {
  std::string squares = "t = ax;";
  std::string sums = "ax";
  for (int i = 0; i < 400; ++i) squares += "t = t * t;", sums += "+ax";
  for (const auto& [source, message] : std::vector<std::pair<FormulaSource, std::string>>{
           {{"ax * (by - "}, "column 12: expected a name, a number or '(', but the text ends"},
           {{"u = ax;\nu * (ay"}, "line 2, column 8: expected an operator or ')'"},
           {{"ax by"}, "column 4: expected an operator"},
           {{"ax * k"}, "column 6: 'k' is neither assigned nor a coordinate"},
           {{"orient3"}, "the named formulas are cross"},
           {{"ax * by > 0"}, "column 9: a formula has no comparison"},
           {{"ax ** 2"}, "write a power as a product"},
           {{"dot(ax, bx)"}, "column 1: 'dot' is not sqrt, abs or fma"},
           {{"1 / 2 * ax"}, "dividing whole numbers"},
           {{"-1 / (1 + 1) * ax"}, "dividing whole numbers"},
           {{"(ax + bx) // 2 - cx"}, "may start a comment or divide"},
           {{"u = bx - ax\n-u * cy"}, "may go on with the assignment"},
           {{"int d = ax - bx; d"}, "'int' drops a fraction"},
           {{"float f(V a) { return a.x; }"}, "only the function's body"},
           {{"xs[0] - xs[1]"}, "'xs[0]' is neither"},
           {{"010 * ax"}, "octal"},
           {{"ax * --bx"}, "++ and --"},
           {{"ax - FLT_MAX"}, "'FLT_MAX' is neither"},
           {{"(double)ax * bx"}, "a cast changes the precision"},
           {{"a.x - ax"}, "may be one coordinate or two"},
           {{"ax * 1e39"}, "1e39"},
           {{"ax; ay"}, "column 5: nothing may follow the result"},
           {{"1.5 + 2"}, "no input"},
           {{""}, "the text ends"},
           {{"ax", {{"k", {}}}}, "--var names 'k'"},
           {{"ax", {}, {"len >= 1"}}, "--assume, line 1, column 1: the formula has no 'len'"},
           {{"ax", {}, {"ax != 0"}}, "column 4: expected >= or <="},
           {{squares}, "200 factors"},
           {{sums}, "300 operations"},
           {{std::string(30000, '(')}, "64 deep"}})
    EXPECT_THAT(reading_of(source), testing::HasSubstr(message));
}

}  // namespace
}  // namespace seamfuzz::input
