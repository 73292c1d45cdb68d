// A decimal times a large enough power of five is a binary fraction, which Mpzf holds. Scaling all
// points alike changes no answer but the area.
#include "oracle/typed.hpp"

#include <CGAL/Gmpz.h>
#include <CGAL/Simple_cartesian.h>

#include "oracle/mpzf_geometry.hpp"
#include "oracle/predicates.hpp"

namespace seamfuzz::oracle {
namespace {

using TypedKernel = CGAL::Simple_cartesian<Number>;
using TypedVertex = TypedKernel::Point_2;

// digits * 2^twos * 5^fives.
struct Factors {
  explicit Factors(const std::string& numeral) {
    const std::size_t prefix = numeral.find_first_of("xX");
    base = prefix == std::string::npos ? 10 : 16;
    const std::size_t mark = numeral.find_first_of(base == 16 ? "pP" : "eE");
    digits = numeral.substr(0, mark);
    if (base == 16) digits.erase(prefix, 1);
    if (digits.find_first_not_of("-0.") == std::string::npos) {
      digits = "0";
      return;
    }
    long places = 0;
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
      digits.erase(point, 1);
      places = static_cast<long>(digits.size() - point);
    }
    const long exponent = mark == std::string::npos ? 0 : std::stol(numeral.substr(mark + 1));
    twos = exponent - (base == 16 ? 4 : 1) * places;
    fives = base == 16 ? 0 : twos;
  }

  std::string digits;
  int base;
  long twos = 0;
  long fives = 0;
};

class Scaler {
 public:
  // Requires that the power of five leaves no five in the denominator.
  Number times_fives(const Factors& factors, long power) {
    mpz_set_str(whole_.mpz(), factors.digits.c_str(), factors.base);
    mpz_ui_pow_ui(fives_.mpz(), 5, static_cast<unsigned long>(factors.fives + power));
    mpz_mul(whole_.mpz(), whole_.mpz(), fives_.mpz());
    // Mpzf's constructor from a GMP integer drops the sign, and makes garbage of zero.
    if (whole_.sign() == CGAL::ZERO) return {0};
    Number value = Number(whole_) * Number(static_cast<int>(whole_.sign()));
    for (long left = factors.twos; left != 0;) {
      const long step = std::clamp(left, -1000L, 1000L);
      value = value * Number(std::ldexp(1.0, static_cast<int>(step)));
      left -= step;
    }
    return value;
  }

  Number power_of_five(long power) { return times_fives(Factors("1"), power); }

 private:
  CGAL::Gmpz whole_;
  CGAL::Gmpz fives_;
};

Vector vector_of(const TypedVertex& p) { return {p.x(), p.y()}; }

}  // namespace

int compare(const std::string& numeral, double x) {
  const Factors factors(numeral);
  const long power = std::max(0L, -factors.fives);
  Scaler scaler;
  return static_cast<int>(
      (scaler.times_fives(factors, power) - Number(finite(x)) * scaler.power_of_five(power))
          .sign());
}

struct Typed::Scaled {
  std::vector<TypedVertex> points;
  std::vector<Number> heights;  // z, if there is one
  Number scale;

  Number twice_area() const {
    Number sum(0);
    for (std::size_t i = 0; i < points.size(); ++i) {
      sum = sum + cross(vector_of(points[i]), vector_of(points[(i + 1) % points.size()]));
    }
    return sum;
  }
};

Typed::Typed(std::span<const std::string> numerals, std::size_t dimension)
    : scaled_(std::make_unique<Scaled>()) {
  long power = 0;
  for (const std::string& numeral : numerals) power = std::max(power, -Factors(numeral).fives);
  Scaler scaler;
  scaled_->scale = scaler.power_of_five(power);
  const auto at = [&](std::size_t i) { return scaler.times_fives(Factors(numerals[i]), power); };
  scaled_->points.reserve(numerals.size() / dimension);
  for (std::size_t i = 0; i < numerals.size(); i += dimension) {
    scaled_->points.emplace_back(at(i), at(i + 1));
    if (dimension == 3) scaled_->heights.push_back(at(i + 2));
  }
}

Typed::~Typed() = default;

Typed::Coordinates Typed::coordinates() const {
  Coordinates result{{}, scaled_->scale};
  for (std::size_t i = 0; i < scaled_->points.size(); ++i) {
    result.all.insert(result.all.end(), {scaled_->points[i].x(), scaled_->points[i].y()});
    if (!scaled_->heights.empty()) result.all.push_back(scaled_->heights[i]);
  }
  return result;
}

Turn Typed::orient() const {
  const std::vector<TypedVertex>& p = scaled_->points;
  return Predicates<TypedKernel>::orient(p[0], p[1], p[2]);
}

Contact Typed::segments() const {
  const std::vector<TypedVertex>& p = scaled_->points;
  return Predicates<TypedKernel>::segments(p[0], p[1], p[2], p[3]);
}

std::optional<double> Typed::intercept() const {
  if (segments() == Contact::disjoint) return std::nullopt;
  const std::vector<TypedVertex>& p = scaled_->points;
  return nearest(first_meeting(vector_of(p[0]), vector_of(p[1]), vector_of(p[2]), vector_of(p[3])));
}

Location Typed::point_in_polygon() const {
  const std::vector<TypedVertex>& p = scaled_->points;
  return Predicates<TypedKernel>::point_in_polygon(p[0], p.begin() + 1, p.end());
}

Location Typed::point_on_segment() const {
  const std::vector<TypedVertex>& p = scaled_->points;
  return Predicates<TypedKernel>::point_on_segment(p[0], p[1], p[2]);
}

Location Typed::point_in_region() const {
  return Predicates<TypedKernel>::point_in_region(scaled_->points);
}

Turn Typed::winding() const {
  return static_cast<Turn>(static_cast<int>(scaled_->twice_area().sign()));
}

double Typed::area() const {
  return nearest({scaled_->twice_area(), Number(2) * scaled_->scale * scaled_->scale});
}

std::vector<std::size_t> Typed::hull() const {
  return Predicates<TypedKernel>::hull(scaled_->points);
}

}  // namespace seamfuzz::oracle
