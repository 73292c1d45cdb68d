#pragma once

#include <seamfuzz/values.hpp>

namespace seamfuzz::bench {

// The sum of the turns of consecutive triples, by CGAL's usual kernel and nothing else.
long sum_of_turns(Points<double> points);

}  // namespace seamfuzz::bench
