#include "input/formula_reader.hpp"

#include <set>

#include "input/formula_graph.hpp"
#include "input/formula_scanner.hpp"
#include "input/tokens.hpp"
#include "values/formula_text.hpp"

namespace seamfuzz::input {
namespace {

class FormulaParser : FormulaScanner {
 public:
  using Id = Formula::Id;
  using Op = Formula::Op;

  FormulaParser(const FormulaSource& source, Type type) : source_(source), type_(type) {}

  Formula read(const std::string& text) {
    const Id result = within("--formula", text, [&] { return statements(); });
    graph_.is_closed = true;
    std::vector<Formula::Assumption> assumptions;
    for (const std::string& item : source_.assumptions)
      within("--assume", item, [&] { return conditions(assumptions); });
    for (const auto& [name, variable] : source_.variables) {
      if (!inputs_.contains(name))
        throw std::runtime_error("--var names '" + name + "', which is no input of the formula");
    }
    Formula formula = graph_.finish(result, std::move(assumptions));
    for (Formula::Assumption& item : formula.assumptions)
      item.text = term_text(formula, type_, item.node) + " " + item.text;
    if (formula.variables.empty()) throw std::runtime_error("--formula has no input");
    formula.remarks.insert(formula.remarks.end(), remarks_.begin(), remarks_.end());
    return formula;
  }

 private:
  static constexpr int max_depth = 64;

  template <class Read>
  Id within(const std::string& flag, std::string_view text, Read read) {
    text_ = text;
    at_ = 0;
    try {
      try {
        return read();
      } catch (const std::invalid_argument& error) {
        refuse(error.what());
      } catch (const std::range_error& error) {
        refuse(error.what());
      }
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(flag + ", " + error.what());
    }
  }

  [[noreturn]] void expected(const std::string& what) {
    const char found = next();
    if (sees(">>") || sees("<<"))
      refuse("a shift drops digits; give the formula with its products kept whole");
    if (is_one_of(found, "<>=!?") && !graph_.is_closed)
      refuse("a formula has no comparison; end on the expression whose sign counts");
    if (found == '^' || sees("**")) refuse("write a power as a product, as it is computed");
    refuse("expected " + what + (found == 0 ? ", but the text ends" : ""));
  }

  void skip_declaration() {
    static const std::set<std::string> words{"float", "double", "auto",   "const",  "constexpr",
                                             "var",   "let",    "final",  "int",    "long",
                                             "real",  "real_t", "return", "static", "int64_t"};
    for (std::size_t start = at_;; start = at_) {
      const std::string first = word();
      if (!words.contains(first) || next() == '=') {
        at_ = start;
        return;
      }
      if (is_float(type_) && (first.starts_with("int") || first == "long")) {
        at_ -= first.size();
        refuse("'" + first + "' drops a fraction, and every step must be in the one --type");
      }
      if (is_float(type_) && first == (type_ == Type::f32 ? "double" : "float"))
        remarks_.insert("'" + first + "' is ignored: every step is taken to be in " +
                        std::string(name(type_)) + ". Mixed precision is not covered.");
    }
  }

  std::optional<Id> assignment() {
    const std::size_t start = at_;
    const std::string name = word();
    std::optional<Op> op;
    for (const auto& [mark, meant] : {std::pair("+=", Op::add),
                                      {"-=", Op::subtract},
                                      {"*=", Op::multiply},
                                      {"/=", Op::divide}}) {
      if (!op && take(mark)) op = meant;
    }
    if (name.empty() || (!op && (take("==") || !take("=")))) {
      at_ = start;
      return std::nullopt;
    }
    const Id value = op ? graph_.add(*op, {lookup(name, start), sum(true)}) : sum(true);
    graph_.give_name(value, name);
    return assigned_[name] = value;
  }

  Id statements() {
    const std::string first = word();
    at_ = 0;
    if (first == "def" || (text_.find('{') != std::string_view::npos &&
                           text_.find_last_not_of(" \t\r\n;") == text_.rfind('}')))
      refuse("give only the function's body, without its heading and braces");
    std::optional<Id> last;
    while (true) {
      while (take(";")) {
      }
      if (last && next() == 0) return *last;
      skip_declaration();
      last = assignment();
      if (!last) break;
      const bool has_ended = starts_line() || next() == 0;
      if (!take(";") && !take(",") && !has_ended) expected("an operator or ';'");
    }
    const Id result = sum();
    if (!take(";") && next() != 0) expected("an operator");
    while (take(";")) {
    }
    if (next() != 0) refuse("nothing may follow the result; the lines before it are assignments");
    return result;
  }

  Id conditions(std::vector<Formula::Assumption>& assumptions) {
    do {
      const Id node = sum();
      next();
      const std::size_t start = at_;
      const bool is_least = take(">=") || take(">");
      if (!is_least && !take("<=") && !take("<")) expected(">= or <=, as in \"len >= 1\"");
      const int sign = take("-") ? -1 : 1;
      const double limit = sign * std::strtod(number().c_str(), nullptr);
      Formula::Assumption& added = assumptions.emplace_back(
          Formula::Assumption{std::string(text_.substr(start, at_ - start)), node});
      // The limit is meant either as it is typed or as the type holds it.
      const double held = is_float(type_) ? nearest_value(type_, limit) : limit;
      (is_least ? added.low : added.high) =
          is_least ? std::min(limit, held) : std::max(limit, held);
    } while (take("&&"));
    if (next() != 0) expected("&& or the end");
    return 0;
  }

  // It is a whole number in C if its operands are.
  Id combine(Op op, std::array<Id, 3> operands) {
    const bool is_whole = whole_literals_.contains(operands[0]) &&
                          (op == Op::negate || whole_literals_.contains(operands[1]));
    if (is_whole && op == Op::divide)
      refuse("languages differ on dividing whole numbers; write the quotient as a decimal");
    const Id id = graph_.add(op, operands);
    if (is_whole) whole_literals_.insert(id);
    return id;
  }

  // +1 or -1, or 0 if there is neither.
  int take_sign() {
    const int sign = take("+") ? 1 : take("-") ? -1 : 0;
    if (sign != 0 && sees(sign > 0 ? "+" : "-"))
      refuse("++ and -- are not read; for two signs, put a space between them");
    return sign;
  }

  Id sum(bool is_assigned = false) {
    Id left = product();
    while (true) {
      const bool may_end =
          is_assigned && text_.find(';') == std::string_view::npos && starts_line();
      const int sign = take_sign();
      if (sign == 0) return left;
      if (may_end)
        refuse("this line may go on with the assignment before it, or not; end each with ';'");
      left = combine(sign > 0 ? Op::add : Op::subtract, {left, product()});
    }
  }

  Id product() {
    Id left = factor();
    for (bool multiplies = false; (multiplies = take("*")) || take("/");) {
      if (multiplies && sees("*")) refuse("write a power as a product, as it is computed");
      left = combine(multiplies ? Op::multiply : Op::divide, {left, factor()});
    }
    return left;
  }

  Id factor() {
    if (++depth_ > max_depth) refuse("a formula may nest " + std::to_string(max_depth) + " deep");
    const int sign = take_sign();
    const Id id = sign < 0 ? combine(Op::negate, {factor()}) : sign > 0 ? factor() : atom();
    --depth_;
    return id;
  }

  void refuse_float(std::size_t start, const std::string& spelling) {
    at_ = start;
    refuse("'" + spelling + "' is in floats, and every step must be in the one --type");
  }

  std::string number() {
    next();
    const std::optional<Numeral> numeral = scan_numeral(text_, at_);
    if (!numeral) expected(graph_.is_closed ? "a number" : "a name, a number or '('");
    at_ = numeral->end;
    return numeral->text;
  }

  Id literal() {
    const std::size_t start = at_;
    const std::string typed = number();
    const std::string spelling(text_.substr(start, at_ - start));
    const Id id = graph_.add(Op::constant, {}, value_of(typed, type_));
    const bool is_whole = std::ranges::all_of(spelling, is_digit);
    if (is_whole && spelling.size() > 1 && spelling[0] == '0')
      refuse("a leading zero means octal in C; leave it out");
    if (type_ == Type::f64 && is_one_of(spelling.back(), "fF") &&
        value_of(typed, Type::f32) != value_of(typed, Type::f64))
      refuse_float(start, spelling);
    if (is_whole) whole_literals_.insert(id);
    if (!is_whole) whole_literals_.erase(id);
    if (!is_whole && type_ == Type::f32 && !is_one_of(spelling.back(), "fF") && !graph_.is_closed)
      remarks_.insert(spelling + " is taken as a float. In C, give it the suffix f.");
    return id;
  }

  Id atom() {
    if (take("(")) {
      const std::size_t inside = at_;
      const std::string cast = word();
      const bool is_whole = cast == "long" || cast.ends_with("int64_t");
      if ((is_whole || cast == "int" || cast == "float" || cast == "double") && take(")")) {
        if (is_float(type_) ? cast == (type_ == Type::f32 ? "float" : "double") : is_whole)
          return factor();
        at_ = inside;
        refuse("a cast changes the precision, and every step must be in the one --type");
      }
      at_ = inside;
      const Id id = sum();
      if (!take(")")) expected("an operator or ')'");
      return id;
    }
    next();
    const std::size_t start = at_;
    const std::string name = word();
    if (name.empty()) return literal();
    return take("(") ? call(name, start) : lookup(name, start);
  }

  Id call(const std::string& name, std::size_t start) {
    static const std::map<std::string, Op> functions{
        {"sqrt", Op::sqrt}, {"sqrtf", Op::sqrt}, {"abs", Op::abs},  {"fabs", Op::abs},
        {"fabsf", Op::abs}, {"fma", Op::fma},    {"fmaf", Op::fma}, {"fusedmultiplyadd", Op::fma}};
    if (name == "if" || name == "for")
      refuse("a formula has no branch or loop; give each path by itself");
    const auto found = functions.find(lower_case(name.substr(name.find_last_of(".:") + 1)));
    if (found == functions.end()) {
      at_ = start;
      refuse("'" + name +
             "' is not sqrt, abs or fma; write out its steps, since their order counts");
    }
    if (type_ == Type::f64 &&
        (name.ends_with('f') || lower_case(name).find("mathf.") != std::string::npos))
      refuse_float(start, name);
    if (type_ == Type::f32 && name.ends_with("Math.Sqrt"))
      remarks_.insert("Math.Sqrt is taken to give a float. In C#, cast it at once.");
    std::array<Id, 3> operands{sum()};
    for (std::size_t k = 1; found->second == Op::fma && k < 3; ++k) {
      if (!take(",")) expected("',': fma takes three numbers");
      operands[k] = sum();
    }
    if (!take(")")) expected("an operator or ')'");
    return graph_.add(found->second, operands);
  }

  Id lookup(const std::string& name, std::size_t start) {
    if (assigned_.contains(name)) return assigned_.at(name);
    if (inputs_.contains(name)) return inputs_.at(name);
    if (const std::optional<Id> id = graph_.named(name); id && graph_.is_closed) return *id;
    const std::size_t end = std::exchange(at_, start);
    const std::optional<CoordinateName> coordinate = as_coordinate(name);
    const bool is_given = source_.variables.contains(name);
    if (graph_.is_closed) refuse("the formula has no '" + name + "'");
    if (!is_given && !coordinate) {
      refuse("'" + name + "' is neither assigned nor a coordinate such as ax, a.x or x1; " +
             (std::ranges::all_of(
                  text_, [](char c) { return is_ascii_letter(c) || is_digit(c) || c == '-'; })
                  ? "the named formulas are" + names_text()
                  : "give its range with --var " + name + "=LO:HI"));
    }
    const Id id = graph_.input(
        name, is_given ? source_.variables.at(name) : Formula::Variable{coordinate->axis});
    at_ = end;
    return inputs_[name] = id;
  }

  static std::string names_text() {
    std::string text;
    for (const NamedFormula& named : named_formulas()) text.append(" ").append(named.name);
    return text;
  }

  const FormulaSource& source_;
  Type type_;
  FormulaGraph graph_;
  std::map<std::string, Id> assigned_;
  std::map<std::string, Id> inputs_;
  std::set<Id> whole_literals_;
  int depth_ = 0;
};

}  // namespace

Formula read_formula(const FormulaSource& source, Type type) {
  if (source.text.size() > max_formula_bytes) throw std::runtime_error("--formula may have 64 KiB");
  std::string name = lower_case(source.text);
  std::ranges::replace(name, '_', '-');
  const auto named = std::ranges::find(named_formulas(), name, &NamedFormula::name);
  if (named == named_formulas().end()) return FormulaParser(source, type).read(source.text);
  Formula formula = FormulaParser(source, type).read(named->text);
  formula.name = name;
  if (!named->remark.empty()) formula.remarks.push_back(named->remark);
  return formula;
}

}  // namespace seamfuzz::input
