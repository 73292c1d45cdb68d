#pragma once

#include <seamfuzz/kernels/textbook.hpp>
#include <seamfuzz/numbers/dyadic.hpp>

namespace seamfuzz {

// Right for every finite input of every type. Needs Boost.Multiprecision.
template <class T = double>
using Exact = Textbook<T, Dyadic>;

}  // namespace seamfuzz
