// The implementations of orient that are compared.
#pragma once

#include <seamfuzz/values.hpp>

#include <span>
#include <string_view>

namespace seamfuzz::bench {

struct Triple {
  Point<double> a, b, c;
};

// Each contender runs this same loop in its own file, so that it is inlined if it can be.
template <class Orient>
void answer_each(std::span<const Triple> triples, std::span<Turn> turns, Orient orient) {
  Turn* turn = turns.data();
  for (const Triple& triple : triples) *turn++ = orient(triple.a, triple.b, triple.c);
}

// Each writes the turn of every triple.
void run_adaptive(std::span<const Triple> triples, std::span<Turn> turns);
void run_cgal(std::span<const Triple> triples, std::span<Turn> turns);
void run_shewchuk(std::span<const Triple> triples, std::span<Turn> turns);
void run_geos(std::span<const Triple> triples, std::span<Turn> turns);

struct Contender {
  std::string_view name;
  void (*run)(std::span<const Triple> triples, std::span<Turn> turns);
};

// The peers, then the adaptive kernel.
inline constexpr Contender contenders[] = {{"CGAL Epick", run_cgal},
                                           {"Shewchuk (libtet)", run_shewchuk},
                                           {"GEOS", run_geos},
                                           {"adaptive", run_adaptive}};

}  // namespace seamfuzz::bench
