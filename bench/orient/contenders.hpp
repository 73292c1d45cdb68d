// The implementations of the exact signs that are compared.
#pragma once

#include <seamfuzz/values.hpp>

#include <span>
#include <string_view>

namespace seamfuzz::bench {

enum class Predicate { orient, orient3d, incircle, insphere };

using P2 = Point<double>;
using P3 = Point3<double>;

// Each contender runs this same loop in its own file, so that it is inlined if it can be.
// sign_of(p) gets the first of one test's points.
template <class P, std::size_t points, class SignOf>
void answer_each(const double* coordinates, std::span<Sign> signs, SignOf sign_of) {
  const auto* p = reinterpret_cast<const P*>(coordinates);
  for (Sign& sign : signs) {
    sign = static_cast<Sign>(sign_of(p));
    p += points;
  }
}

// Each writes the sign of every test, or is false if it lacks the predicate.
using Run = bool(Predicate predicate, const double* coordinates, std::span<Sign> signs);
Run run_adaptive, run_generated, run_cgal, run_shewchuk, run_geos;

struct Contender {
  std::string_view name;
  Run* run;
};

// The peers come first.
inline constexpr std::size_t peer_count = 3;
inline constexpr Contender contenders[] = {{"CGAL Epick", run_cgal},
                                           {"Shewchuk (libtet)", run_shewchuk},
                                           {"GEOS", run_geos},
                                           {"adaptive", run_adaptive},
                                           {"--remedy exact", run_generated}};

}  // namespace seamfuzz::bench
