// What `epsilon` says about a range, as plain data.
#pragma once

#include "results/results.hpp"
#include "values/formula.hpp"

namespace seamfuzz {

// An input on which the formula goes wrong.
struct Witness {
  std::vector<Coordinates> points;  // three; for a user's formula, one row with all its variables
  double computed = 0;
  std::string exact;  // the true turn, or sign
  // For rounded inputs: the numbers that round to those, each coordinate as "n/d" or "n".
  std::vector<std::vector<std::string>> unrounded{};
};

// What an epsilon costs, in world units.
struct Price {
  double long_edge;
  double long_band;  // how far from that edge a point still counts as on it
  double short_edge;
  double short_band;
  double smallest_legs;  // of the least right triangle that is not flat
};

struct Bound {
  std::string formula;
  std::optional<double> epsilon;   // proven; empty if none is safe
  std::optional<Witness> witness;  // every epsilon up to its |computed| is unsafe
  std::optional<Price> price{};
  std::string reason{};  // why a user's formula has no epsilon
  std::string cure{};    // an assumption under which it has one

  bool is_hopeless() const { return witness && !std::isfinite(witness->computed); }

  enum class Verdict { safe, unproven, unsafe };
  Verdict verdict_on(double candidate) const {
    if (epsilon && candidate >= *epsilon) return Verdict::safe;
    return witness && !(std::abs(witness->computed) < candidate) ? Verdict::unsafe
                                                                 : Verdict::unproven;
  }
};

constexpr std::string_view name(Bound::Verdict verdict) {
  constexpr std::array<std::string_view, 3> names{"safe", "unproven", "unsafe"};
  return names[static_cast<std::size_t>(verdict)];
}

enum class Remedy { absolute, relative, wider, recentre, exact };

inline constexpr std::array<std::string_view, 5> remedy_names{"absolute", "relative", "wider",
                                                              "recentre", "exact"};
constexpr std::string_view name(Remedy remedy) {
  return remedy_names[static_cast<std::size_t>(remedy)];
}

struct Recommendation {
  Remedy remedy = Remedy::absolute;
  std::string reason;
  double epsilon = 0;             // for the code, in the kernel's type; safe whether fused or not
  double epsilon_in_doubles = 0;  // for languages that compute in doubles whatever the type
  double origin = 0;              // for recentring
};

struct FloatAdvice {
  Type type = Type::f64;
  Conditions conditions;
  std::optional<Formula> formula;  // the user's, in place of the plain cross product
  std::optional<int> degree;       // its value is a length to this power
  Bound arithmetic;
  Bound fused;
  Bound rounded_inputs;
  std::optional<double> distance;  // the same guard as abs(cross) <= distance * length(ab)
  bool underflows = false;         // products are so small that they lose digits
  std::optional<double> feature_size;
  // The largest epsilon under which a right triangle with legs of that size is not flat.
  std::optional<double> feature_limit;
  std::optional<double> checked;  // the user's own epsilon, as a value of the type
  Recommendation recommendation;

  // The least that is proven safe whether or not a product is fused. Empty if none is.
  std::optional<double> portable_epsilon() const {
    return arithmetic.epsilon && fused.epsilon ? std::max(arithmetic.epsilon, fused.epsilon)
                                               : std::nullopt;
  }
};

// Within ±range, a cross product that is kept in this many bits does not overflow.
struct ProductWidth {
  int bits;
  double range;
  std::optional<double> max_edge;  // or anywhere, with edges up to this; empty if any edge will do
  std::optional<Witness> witness;  // one step beyond the range, if the type has such a value
  std::optional<bool> suffices;    // for the range that was asked about
};

struct IntegerAdvice {
  Type type = Type::i32;
  std::optional<Conditions> conditions;
  double resolution = 1;
  std::vector<ProductWidth> widths;
  std::optional<Formula> formula{};
};

// The worst wrong sign that was found in a compiled function. It proves no epsilon safe.
struct Measurement {
  FunctionName function;
  Conditions conditions;
  Formula stand_in;  // it names the witness's numbers
  std::uint64_t calls = 0;
  Bound bound{};
  std::optional<double> checked{};
};

// How a sample of hostile cases fares under one epsilon.
struct TradeOff {
  double epsilon;
  std::uint64_t wrong_signs;       // that get through
  std::uint64_t false_collinears;  // points off the line that count as on it
};

struct TradeOffs {
  std::uint64_t cases = 0;
  std::vector<TradeOff> curve;  // by rising epsilon
};

}  // namespace seamfuzz
