#include "fuzz/illustration/tape.hpp"

#include <seamfuzz/numbers/fixed.hpp>
#include <seamfuzz/numbers/wrapping.hpp>

#include <boost/multiprecision/cpp_int.hpp>

#include <array>
#include <map>

namespace seamfuzz::fuzz {
namespace {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;
using Rational = boost::multiprecision::number<boost::multiprecision::cpp_rational_backend,
                                               boost::multiprecision::et_off>;
// Holds any value of any of the arithmetics.
using Rounded = long double;

// Requires a finite x.
Rational rational(Rounded x) {
  int exponent = 0;
  const Rounded digits = std::ldexp(std::frexp(std::abs(x), &exponent), 64);
  const Rational whole = Rational(static_cast<std::uint64_t>(digits)) * (x < 0 ? -1 : 1);
  const Rational scale(Integer(1) << std::abs(exponent - 64));
  return exponent >= 64 ? whole * scale : whole / scale;
}

Rounded estimate(const Rational& x) {
  if (x == 0) return 0;
  const Integer top = abs(numerator(x));
  const int shift = 63 + static_cast<int>(msb(denominator(x))) - static_cast<int>(msb(top));
  const Integer digits =
      shift >= 0 ? (top << shift) / denominator(x) : top / (denominator(x) << -shift);
  return std::ldexp(static_cast<Rounded>(static_cast<std::uint64_t>(digits)), -shift) * x.sign();
}

// Cut off after that many digits, with an ellipsis if more follow.
std::string decimal(const Rational& x, int digits) {
  if (x == 0) return "0";
  const int shift = digits + 2 - static_cast<int>(std::log10(std::abs(estimate(x))));
  const Rational power(pow(Integer(10), static_cast<unsigned>(std::abs(shift))));
  const Rational scaled = abs(shift >= 0 ? x * power : x / power);
  std::string text = (numerator(scaled) / denominator(scaled)).str();
  const int point = static_cast<int>(text.size()) - shift;
  text.erase(text.find_last_not_of('0') + 1);
  const bool is_cut = denominator(scaled) != 1 || std::ssize(text) > digits;
  if (is_cut) text.resize(static_cast<std::size_t>(digits), '0');

  std::string exponent;
  if (point < -3 || point > digits) {
    if (text.size() > 1) text.insert(1, ".");
    exponent = "e" + std::to_string(point - 1);
  } else if (point <= 0) {
    text.insert(0, "0." + std::string(static_cast<std::size_t>(-point), '0'));
  } else if (point < std::ssize(text)) {
    text.insert(static_cast<std::size_t>(point), ".");
  } else {
    text.resize(static_cast<std::size_t>(point), '0');
  }
  return (x < 0 ? "-" : "") + text + (is_cut ? "…" : "") + exponent;
}

template <class T>
Rounded in_floats(Operator op, T a, T b, T c) {
  switch (op) {
    case Operator::add: return a + b;
    case Operator::subtract: return a - b;
    case Operator::multiply: return a * b;
    case Operator::fused_subtract: return std::fma(a, b, -c);
    case Operator::root: return std::sqrt(a);
    case Operator::angle: return std::atan2(a, b);
    default: return a / b;
  }
}

template <class T>
Rounded in_integers(Operator op, Rounded first, Rounded second) {
  const Wrapping<T> a(static_cast<std::int64_t>(first));
  const Wrapping<T> b(static_cast<std::int64_t>(second));
  if (op == Operator::ratio) return ratio(a, b);
  return (op == Operator::add ? a + b : (op == Operator::subtract ? a - b : a * b)).value();
}

Rounded in_fixed_point(Operator op, Rounded first, Rounded second) {
  const auto fixed = [](Rounded x) { return Fixed(Q16{static_cast<std::int32_t>(x * 65536)}); };
  const auto plain = [](Fixed x) { return static_cast<double>(x.value()); };
  switch (op) {
    case Operator::add: return plain(fixed(first) + fixed(second));
    case Operator::subtract: return plain(fixed(first) - fixed(second));
    case Operator::multiply: return plain(fixed(first) * fixed(second));
    case Operator::shift: return plain(fixed(first) >> static_cast<int>(second));
    default: return plain(fixed(first) / fixed(second));
  }
}

Rounded round_as(Arithmetic arithmetic, Operator op, Rounded a, Rounded b, Rounded c) {
  switch (arithmetic) {
    case Arithmetic::f32:
      return in_floats(op, static_cast<float>(a), static_cast<float>(b), static_cast<float>(c));
    case Arithmetic::f64:
      return in_floats(op, static_cast<double>(a), static_cast<double>(b), static_cast<double>(c));
    case Arithmetic::wrapping32: return in_integers<std::int32_t>(op, a, b);
    case Arithmetic::wrapping64: return in_integers<std::int64_t>(op, a, b);
    default: return in_fixed_point(op, a, b);
  }
}

// Empty for a division by zero. Roots and angles are good to 64 bits.
std::optional<Rational> exactly(Operator op, const Rational& a, const Rational& b,
                                const Rational& c) {
  switch (op) {
    case Operator::add: return a + b;
    case Operator::subtract: return a - b;
    case Operator::multiply: return a * b;
    case Operator::fused_subtract: return a * b - c;
    case Operator::shift: return a / Rational(Integer(1) << static_cast<int>(numerator(b)));
    case Operator::root: return rational(std::sqrt(estimate(a)));
    case Operator::angle: return rational(std::atan2(estimate(a), estimate(b)));
    default: return b == 0 ? std::nullopt : std::optional(a / b);
  }
}

template <class T>
bool holds(Relation relation, const T& a, const T& b) {
  if (relation == Relation::equal) return a == b;
  return relation == Relation::less ? a < b : a <= b;
}

struct Node {
  std::string formula;  // with {} for each operand; the name of a value that has none
  std::vector<Tape::Value> operands;
  Rounded rounded;
  std::optional<Rational> exact;
};

struct Comparison {
  Relation relation;
  Tape::Value a;
  Tape::Value b;
  bool rounded;
  std::optional<bool> exact;

  bool diverges() const { return exact != rounded; }
};

// Writes out the results that a value rests on, each once, and gives its name.
class Writer {
 public:
  Writer(const std::vector<Node>& nodes, int digits) : nodes_(nodes), digits_(digits) {}

  std::string write(Tape::Value value) {
    const Node& node = nodes_[value];
    if (node.operands.empty()) return node.formula;
    if (const auto known = by_value_.find(value); known != by_value_.end()) return known->second;
    std::string formula = node.formula;
    for (const Tape::Value operand : node.operands) {
      const std::string name = write(operand);
      formula.replace(formula.find("{}"), 2, name);
    }
    const auto same = std::ranges::find(steps, formula, &Step::formula);
    if (same != steps.end()) return by_value_[value] = same->name;
    steps.push_back({"t" + std::to_string(steps.size() + 1), formula, text(node.rounded),
                     node.exact ? decimal(*node.exact, digits_) : "undefined"});
    return by_value_[value] = steps.back().name;
  }

  std::vector<Step> steps;

 private:
  std::string text(Rounded x) const {
    if (std::isnan(x)) return "NaN";
    if (std::isinf(x)) return x > 0 ? "∞" : "-∞";
    return decimal(rational(x), digits_);
  }

  const std::vector<Node>& nodes_;
  int digits_;
  std::map<Tape::Value, std::string> by_value_;
};

}  // namespace

struct Tape::Record {
  Arithmetic arithmetic;
  std::vector<Node> nodes;
  std::optional<Comparison> deciding{};

  Value add(Node node) {
    nodes.push_back(std::move(node));
    return nodes.size() - 1;
  }
  // A few more than the arithmetic has, so that a rounding shows.
  int digits() const {
    return arithmetic == Arithmetic::f32 || arithmetic == Arithmetic::fixed ? 12 : 21;
  }
};

Tape::Tape(Arithmetic arithmetic) : record_(new Record{arithmetic, {}}) { given("0", 0); }
Tape::~Tape() = default;

Tape::Value Tape::given(std::string name, double value) {
  return record_->add({std::move(name), {}, value, rational(value)});
}

Tape::Value Tape::apply(Operator op, Value a, Value b, Value c) {
  static const std::array<std::pair<const char*, std::size_t>, 9> spellings{
      {{"{} + {}", 2},
       {"{} − {}", 2},
       {"{} × {}", 2},
       {"{} / {}", 2},
       {"{} / {}", 2},
       {"{} × {} − {}, fused", 3},
       {"{} >> {}", 2},
       {"sqrt({})", 1},
       {"atan2({}, {})", 2}}};
  const auto& [formula, count] = spellings[static_cast<std::size_t>(op)];
  std::vector<Value> operands{a, b, c};
  operands.resize(count);
  const Node& x = record_->nodes[a];
  const Node& y = record_->nodes[b];
  const Node& z = record_->nodes[c];
  return record_->add(
      {formula, operands, round_as(record_->arithmetic, op, x.rounded, y.rounded, z.rounded),
       x.exact && y.exact && z.exact ? exactly(op, *x.exact, *y.exact, *z.exact) : std::nullopt});
}

Tape::Value Tape::replace(Value value, double substitute, std::string formula) {
  return record_->add({std::move(formula), {value}, substitute, record_->nodes[value].exact});
}

bool Tape::compare(Relation relation, Value a, Value b) {
  const Node& x = record_->nodes[a];
  const Node& y = record_->nodes[b];
  Comparison comparison{relation, a, b, holds(relation, x.rounded, y.rounded), {}};
  if (x.exact && y.exact) comparison.exact = holds(relation, *x.exact, *y.exact);
  std::optional<Comparison>& deciding = record_->deciding;
  const bool has_steps = !x.operands.empty() || !y.operands.empty();
  if (!deciding || (has_steps && !deciding->diverges())) deciding = comparison;
  return comparison.rounded;
}

double Tape::rounded(Value value) const {
  return static_cast<double>(record_->nodes[value].rounded);
}

Working Tape::deciding_comparison() const {
  if (!record_->deciding) return {};
  const Comparison& comparison = *record_->deciding;
  constexpr std::array signs{" < ", " ≤ ", " = "};
  const auto word = [](bool outcome) { return outcome ? "yes" : "no"; };
  Writer writer(record_->nodes, record_->digits());
  std::string question = writer.write(comparison.a);
  question += signs[static_cast<std::size_t>(comparison.relation)] + writer.write(comparison.b);
  writer.steps.push_back({"", question + " ?", word(comparison.rounded),
                          comparison.exact ? word(*comparison.exact) : "undefined"});
  return {0, comparison.diverges(), writer.steps};
}

Tape::Value Tape::last() const {
  Value last = record_->nodes.size() - 1;
  while (last > 0 && record_->nodes[last].operands.empty()) --last;
  return last;
}

Working Tape::last_result() const {
  Writer writer(record_->nodes, record_->digits());
  writer.write(last());
  return {0, !writer.steps.empty() && writer.steps.back().rounded != writer.steps.back().exact,
          writer.steps};
}

}  // namespace seamfuzz::fuzz
