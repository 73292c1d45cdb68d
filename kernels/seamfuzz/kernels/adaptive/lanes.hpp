// Two numbers that are worked on at once. The two products of a cross product go through the same
// steps, so each takes a lane.
#pragma once

#include <seamfuzz/kernels/portable.hpp>

#include <cstddef>
#include <cstdint>

namespace seamfuzz::adaptive {

// Compilers do not find the vector code by themselves. Those without GNU vectors get a plain
// struct, which SEAMFUZZ_NO_VECTORS selects anywhere.
#if defined(__GNUC__) && (defined(__SSE2__) || defined(__aarch64__)) && \
    !defined(SEAMFUZZ_NO_VECTORS)

using Lanes [[gnu::vector_size(16)]] = double;
using LaneBits [[gnu::vector_size(16)]] = std::uint64_t;

#else

template <class T>
struct Two {
  T first;
  T second;

  T operator[](std::size_t lane) const { return lane == 0 ? first : second; }
  friend Two operator+(Two a, Two b) { return {a.first + b.first, a.second + b.second}; }
  friend Two operator-(Two a, Two b) { return {a.first - b.first, a.second - b.second}; }
  friend Two operator*(Two a, Two b) { return {a.first * b.first, a.second * b.second}; }
  friend Two operator&(Two a, Two b) { return {a.first & b.first, a.second & b.second}; }
  friend Two operator|(Two a, Two b) { return {a.first | b.first, a.second | b.second}; }
  friend Two operator^(Two a, Two b) { return {a.first ^ b.first, a.second ^ b.second}; }
};

using Lanes = Two<double>;
using LaneBits = Two<std::uint64_t>;

#endif

inline Lanes swapped(Lanes x) { return Lanes{x[1], x[0]}; }
inline LaneBits bits_of(Lanes x) { return portable::bit_cast<LaneBits>(x); }

// The bits that are set in either lane.
inline std::uint64_t merged(LaneBits bits) { return bits[0] | bits[1]; }

}  // namespace seamfuzz::adaptive
