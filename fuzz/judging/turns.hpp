// Whether many turns fit together: over four or five points, and along a walk over a mesh.
#pragma once

#include <span>

#include "fuzz/functions/calls.hpp"

namespace seamfuzz::fuzz {

// One call for each triple i < j < k, in dictionary order.
void ask_each_triple(const Case& input, Calls& calls);

// False if no real points, four or five, have these turns for their triples.
bool can_be_real(std::size_t points, std::span<const Turn> turns);

// Three calls for each triangle: each of its edges, then the query.
void ask_each_edge(const Case& input, Calls& calls);

// A walk crosses the first edge that has the query on its outer side, until there is none. True if
// from some triangle it goes round for ever by the turns `got`, and arrives by the turns `right`.
bool has_endless_walk(const Case& mesh, std::span<const Turn> got, std::span<const Turn> right);

}  // namespace seamfuzz::fuzz
