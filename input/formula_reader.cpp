#include "input/formula_reader.hpp"

#include <set>

#include "input/formula_graph.hpp"
#include "input/text.hpp"
#include "input/tokens.hpp"

namespace seamfuzz::input {
namespace {

class FormulaParser {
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

  [[noreturn]] void refuse(const std::string& cause) const { refuse_at(text_, at_, cause); }

  bool sees(std::string_view mark) const { return text_.substr(at_).starts_with(mark); }

  // The next character after spaces and comments, or zero at the end.
  char next() {
    while (at_ < text_.size()) {
      if (sees("//") || sees("#")) {
        at_ = std::min(text_.find('\n', at_), text_.size());
      } else if (sees("/*")) {
        if (text_.find("*/", at_ + 2) == std::string_view::npos) refuse("this comment has no end");
        at_ = text_.find("*/", at_ + 2) + 2;
      } else if (is_one_of(text_[at_], " \t\n\r") || sees("\u00a0")) {
        at_ += sees("\u00a0") ? 2U : 1U;
      } else {
        return text_[at_] == 0 ? '?' : text_[at_];
      }
    }
    return 0;
  }

  bool take(std::string_view mark) {
    const std::size_t before = at_;
    next();
    if (mark == "-" && sees("−")) mark = "−";
    const bool is_there = sees(mark);
    at_ = is_there ? at_ + mark.size() : before;
    return is_there;
  }

  [[noreturn]] void expected(const std::string& what) {
    const char found = next();
    if (is_one_of(found, "<>=!?") && !graph_.is_closed)
      refuse("a formula has no comparison; end on the expression whose sign counts");
    if (found == '^' || sees("**")) refuse("write a power as a product, as it is computed");
    refuse("expected " + what + (found == 0 ? ", but the text ends" : ""));
  }

  static bool starts_name(char c) { return is_ascii_letter(c) || c == '_'; }

  // With its members and constant subscripts, as in p[0].x. Empty if there is none.
  std::string word() {
    std::string name;
    if (!starts_name(next())) return name;
    while (at_ < text_.size()) {
      const char c = text_[at_];
      const std::size_t close = text_.find_first_not_of("0123456789", c == '[' ? at_ + 1 : at_);
      std::size_t length = starts_name(c) || is_digit(c) || c == '.' ? 1 : 0;
      if (sees("::") || sees("->")) length = 2;
      if (c == '[' && close < text_.size() && text_[close] == ']') length = close + 1 - at_;
      if (length == 0) break;
      name += text_.substr(at_, length);
      at_ += length;
    }
    return name;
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
    const Id value = op ? graph_.add(*op, {lookup(name, start), sum()}) : sum();
    graph_.give_name(value, name);
    return assigned_[name] = value;
  }

  Id statements() {
    std::optional<Id> last;
    while (true) {
      while (take(";")) {
      }
      if (last && next() == 0) return *last;
      skip_declaration();
      last = assignment();
      if (!last) break;
      const std::size_t end = at_;
      const bool has_ended = next() == 0 || text_.substr(end, at_ - end).find('\n') != text_.npos;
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
      next();
      const std::size_t start = at_;
      const Id node = sum();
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

  Id sum() {
    Id left = product();
    for (bool adds = false; (adds = take("+")) || take("-");)
      left = graph_.add(adds ? Op::add : Op::subtract, {left, product()});
    return left;
  }

  Id product() {
    Id left = factor();
    for (bool multiplies = false; (multiplies = take("*")) || take("/");) {
      if (multiplies && sees("*")) refuse("write a power as a product, as it is computed");
      const Id right = factor();
      if (!multiplies && whole_literals_.contains(left) && whole_literals_.contains(right))
        refuse("languages differ on dividing whole numbers; write the quotient as a decimal");
      left = graph_.add(multiplies ? Op::multiply : Op::divide, {left, right});
    }
    return left;
  }

  Id factor() {
    if (++depth_ > max_depth) refuse("a formula may nest " + std::to_string(max_depth) + " deep");
    const Id id = take("-") ? graph_.add(Op::negate, {factor()}) : take("+") ? factor() : atom();
    --depth_;
    return id;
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
    if (is_whole) whole_literals_.insert(id);
    if (!is_whole) whole_literals_.erase(id);
    if (!is_whole && type_ == Type::f32 && !is_one_of(spelling.back(), "fF") && !graph_.is_closed)
      remarks_.insert(spelling + " is taken as a float. In C, give it the suffix f.");
    return id;
  }

  Id atom() {
    if (take("(")) {
      const std::size_t inside = at_;
      if (const std::string cast = word(); (cast == "float" || cast == "double") && take(")")) {
        if (type_ == (cast == "float" ? Type::f32 : Type::f64)) return factor();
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
    const auto found = functions.find(lower_case(name.substr(name.find_last_of(".:") + 1)));
    if (found == functions.end()) {
      at_ = start;
      refuse("'" + name +
             "' is not sqrt, abs or fma; write out its steps, since their order counts");
    }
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
  std::set<std::string> remarks_;
  std::string_view text_;
  std::size_t at_ = 0;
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
