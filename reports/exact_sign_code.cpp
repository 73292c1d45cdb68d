// docs/epsilon-proof.md derives the filter's bound.
#include <set>

#include "reports/reproducer.hpp"
#include "reports/templates.hpp"
#include "reports/text.hpp"
#include "values/formula_text.hpp"

namespace seamfuzz::reports {
namespace {

using Op = Formula::Op;
using Id = Formula::Id;

bool is_never_negative(const Formula& formula, Id id) {
  std::vector<bool> holds;
  for (const Formula::Node& node : formula.nodes) {
    const auto does = [&](Id operand) -> bool { return holds[operand]; };
    if (node.op == Op::constant) {
      holds.push_back(node.constant > 0);
    } else if (node.op == Op::add || node.op == Op::multiply || node.op == Op::divide) {
      holds.push_back(node.is_square() || std::ranges::all_of(node.operands(), does));
    } else {
      holds.push_back(node.op == Op::sqrt || node.op == Op::abs);
    }
  }
  return holds[id];
}

// The part of the formula that has its sign, once positive divisors are cancelled.
Id polynomial_part(const Formula& formula, Type type) {
  Id root = formula.result;
  while (formula.nodes[root].op == Op::divide &&
         is_never_negative(formula, formula.nodes[root].of[1]))
    root = formula.nodes[root].of[0];
  const std::vector<bool> is_used = formula.feeding(root);
  for (Id id = 0; id <= root; ++id) {
    if (is_used[id] && (formula.nodes[id].op == Op::divide || formula.nodes[id].op == Op::sqrt))
      throw std::runtime_error("--remedy exact needs a polynomial; multiply out " +
                               definition_text(formula, type, id));
  }
  return root;
}

// No language has a keyword like it, and the code has no such name of its own.
std::vector<std::string> parameter_names(const Formula& formula) {
  static const std::set<std::string> taken{"try",  "finally", "readonly", "linux",
                                           "unix", "max",     "multiply"};
  std::vector<std::string> names;
  for (Id id = 0; id < formula.variables.size(); ++id) {
    std::string name;
    for (const char c : formula.nodes[id].name) {
      if (std::isalnum(c) != 0 || !name.ends_with('_')) name += std::isalnum(c) != 0 ? c : '_';
    }
    if (formula.variables[id].axis == Formula::no_axis || taken.contains(name))
      name.insert(0, "in_");
    while (std::ranges::count(names, name) > 0) name += "0";
    names.push_back(name);
  }
  return names;
}

class SignWriter {
 public:
  SignWriter(const Formula& formula, Id root, Language language)
      : formula_(formula),
        root_(root),
        language_(language),
        parameters_(parameter_names(formula)),
        is_used_(formula.feeding(root)),
        is_multiplied_(formula.nodes.size()) {
    for (Id id = root + 1; id-- > 0;) {
      const Formula::Node& node = formula.nodes[id];
      for (std::size_t k = 0; k < node.operands().size() && is_used_[id]; ++k) {
        if (is_multiplied_[id] || (node.op >= Op::multiply && k < 2))
          is_multiplied_[node.of[k]] = true;
      }
    }
  }

  void write(Fields& fields) {
    for (Id id = 0; id < parameters_.size(); ++id)
      fields.add("parameters")
          .set("name", parameters_[id])
          .flag("is_first", id == 0)
          .flag("is_unused", !is_used_[id]);
    terms_.resize(root_ + 1);
    for (Id id = 0; id <= root_; ++id) {
      if (is_used_[id]) write_node(id, fields);
    }
    write_quick_filter(fields);
    const Term& result = terms_[root_];
    fields.set("value", result.value)
        .set("size", result.size)
        .set("exact", "e" + std::to_string(root_))
        .set("relative", number_literal(Type::f64, (result.roundings + 1) * 0x1p-53))
        .set("tiny", number_literal(Type::f64, (result.underflows + 1) * 0x1p-1022));
  }

 private:
  struct Term {
    std::string value;
    std::string size;       // the same formula on magnitudes, with sums for differences
    double roundings = 0;   // the value is off by at most so many times 2^-53 of the size
    double underflows = 0;  // and by so many products that underflow, which the size leaves out
    bool is_one_rounding = false;
  };

  // For terms of one degree without constants, one sum of squares bounds every size. Its leaves are
  // the inputs, or their sums and differences.
  void write_quick_filter(Fields& fields) const {
    std::vector<int> degrees(root_ + 1, 1);
    std::vector<double> counts(root_ + 1, 1);  // of its terms, once it is multiplied out
    std::set<Id> leaves;
    for (Id id = 0; id <= root_; ++id) {
      const Formula::Node& node = formula_.nodes[id];
      if (!is_used_[id] || node.op == Op::input || terms_[id].is_one_rounding) continue;
      if (node.op == Op::constant) return;
      const auto [a, b, c] = node.of;
      degrees[id] = degrees[a] + (node.op >= Op::multiply ? degrees[b] : 0);
      counts[id] = counts[a] * (node.op >= Op::multiply ? counts[b] : 1);
      if (node.op >= Op::add && node.op != Op::multiply) {
        const Id added = node.op == Op::fma ? c : b;
        if (degrees[added] != degrees[id]) return;
        counts[id] += counts[added];
      }
      for (const Id operand : node.operands()) {
        if (operand < parameters_.size() || terms_[operand].is_one_rounding) leaves.insert(operand);
      }
    }
    if (degrees[root_] < 2 || degrees[root_] > 6 || counts[root_] > 0x1p20) return;
    // In threes, which the processor adds up side by side.
    std::string squares = "(" + number_literal(Type::f64, 0x1p-100);
    for (std::size_t count = 0; const Id leaf : leaves) {
      squares += fmt::format("{1}{0} * {0}", terms_[leaf].value,
                             count > 0 && count % 3 == 0 ? ") + (" : " + ");
      ++count;
    }
    squares += ")";
    const double share = (terms_[root_].roundings + 1) * 0x1p-53 * counts[root_];
    fields.set("squares", squares)
        .set("quick_limit", number_literal(Type::f64, share * share) + " * (" +
                                joined(std::vector<std::string>(
                                           static_cast<std::size_t>(degrees[root_]), "squares"),
                                       " * ") +
                                ")");
  }

  std::string magnitude(const std::string& text) const {
    constexpr std::array names{"std::fabs", "System.Math.Abs", "Math.abs", "abs"};
    return fmt::format("{}({})", names[static_cast<std::size_t>(language_)], text);
  }

  std::string exact_text(Id id) const {
    const Formula::Node& node = formula_.nodes[id];
    const auto of = [&](std::size_t k) { return "e" + std::to_string(node.of[k]); };
    const bool has_operators = language_ != Language::js;
    const auto binary = [&](const std::string& a, char sign, const std::string& b) {
      return has_operators ? fmt::format("{} {} {}", a, sign, b)
                           : fmt::format("{}({}, {})",
                                         sign == '+'   ? "add"
                                         : sign == '-' ? "subtract"
                                                       : "multiply",
                                         a, b);
    };
    constexpr std::array makers{"Exact", "new Exact", "exact", "Fraction"};
    const auto made = [&](const std::string& text) {
      return fmt::format("{}({})", makers[static_cast<std::size_t>(language_)], text);
    };
    switch (node.op) {
      case Op::input: return made(parameters_[id]);
      case Op::constant: return made(terms_[id].value);
      case Op::negate: return binary(made("0.0"), '-', of(0));
      case Op::abs:
        if (language_ == Language::python) return magnitude(of(0));
        return binary(made(has_operators ? of(0) + ".sign()" : "sign(" + of(0) + ")"), '*', of(0));
      case Op::add: return binary(of(0), '+', of(1));
      case Op::subtract: return binary(of(0), '-', of(1));
      case Op::multiply: return binary(of(0), '*', of(1));
      default: return binary(binary(of(0), '*', of(1)), '+', of(2));
    }
  }

  static Term product_of(const Term& a, const Term& b, bool is_multiplied) {
    return {a.value + " * " + b.value,
            a.size + " * " + b.size +
                (is_multiplied ? " + " + number_literal(Type::f64, 0x1p-1021) : ""),
            a.roundings + b.roundings + 1, is_multiplied ? 0.0 : 1.0};
  }

  static Term sum_of(const Term& a, std::string_view sign, const Term& b) {
    return {fmt::format("{} {} {}", a.value, sign, b.value), a.size + " + " + b.size,
            std::max(a.roundings, b.roundings) + 1, a.underflows + b.underflows};
  }

  void write_node(Id id, Fields& fields) {
    const Formula::Node& node = formula_.nodes[id];
    const Term a = terms_[node.of[0]];
    const Term b = terms_[node.of[1]];
    Term& term = terms_[id];
    switch (node.op) {
      case Op::input: term = {parameters_[id], magnitude(parameters_[id])}; break;
      case Op::constant:
        term = {number_literal(Type::f64, node.constant), number_literal(Type::f64, node.constant)};
        break;
      case Op::negate: term = {"-" + a.value, a.size, a.roundings, a.underflows}; break;
      case Op::abs: term = {magnitude(a.value), a.size, a.roundings, a.underflows}; break;
      case Op::add: term = sum_of(a, "+", b); break;
      case Op::subtract: term = sum_of(a, "-", b); break;
      case Op::multiply: term = product_of(a, b, is_multiplied_[id]); break;
      default: term = sum_of(product_of(a, b, is_multiplied_[id]), "+", terms_[node.of[2]]);
    }
    const auto put = [&](const std::string& list, char letter, const std::string& text) {
      std::string name = letter + std::to_string(id);
      fields.add(list).set("name", name).set("text", text);
      return name;
    };
    put("exact_steps", 'e', exact_text(id));
    if (node.op <= Op::constant) return;
    term.value = put("steps", 'v', term.value);
    // One rounding of exact operands is off by a share of its own result.
    term.is_one_rounding = (node.op == Op::add || node.op == Op::subtract) && term.roundings == 1;
    if (term.is_one_rounding) term.size = magnitude(term.value);
    if (!term.is_one_rounding && node.op > Op::abs) term.size = put("sizes", 'm', term.size);
  }

  const Formula& formula_;
  Id root_;
  Language language_;
  std::vector<std::string> parameters_;
  std::vector<bool> is_used_;
  std::vector<bool> is_multiplied_;  // a later product would enlarge its underflow
  std::vector<Term> terms_;
};

}  // namespace

std::string exact_sign_code(const Formula& formula, Type type, Language language) {
  if (type == Type::i64 || type == Type::q16)
    throw std::runtime_error(
        "--remedy exact takes doubles, which hold f32, f64 and i32; use one of those types");
  const Id root = polynomial_part(formula, type);
  Fields fields;
  SignWriter(formula, root, language).write(fields);
  for (const std::string& statement : statements_of(formula, type))
    fields.add("formula").set("line", statement);
  std::string name;
  const bool is_snake = language == Language::cpp || language == Language::python;
  bool starts_word = language == Language::csharp;
  for (const char c : (formula.name.empty() ? "exact" : formula.name) + "-sign") {
    if (c != '-' || is_snake)
      name += c == '-' ? '_' : starts_word && !is_snake ? static_cast<char>(std::toupper(c)) : c;
    starts_word = c == '-';
  }
  fields.set("digest", fmt::format("{:X}", std::hash<std::string>()(
                                               name + joined(statements_of(formula, type), ""))));
  fields.set("function", name).flag("drops_divisor", root != formula.result);
  constexpr std::array extensions{"cpp", "cs", "js", "py"};
  return render(
      fmt::format("exact_signs/sign.{}.mustache", extensions[static_cast<std::size_t>(language)]),
      fields);
}

}  // namespace seamfuzz::reports
