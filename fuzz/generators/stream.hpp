// The sweep's cases. A stream starts with fresh ones, each of any recipe. Once it is long, it also
// takes short cuts that make a case cheaper, which a short stream could not afford for their loss
// of variety.
#pragma once

#include "fuzz/generators/generator.hpp"

namespace seamfuzz::fuzz {

class Stream {
 public:
  explicit Stream(Canvas& canvas) : canvas_(canvas) {}

  // Overwrites the first so many cases and their families, and gives that number. It falls short of
  // the size of `cases` by those that could not be made.
  std::size_t fill(std::span<Case> cases, std::span<std::string_view> families);

 private:
  bool make_neighbour(const Case& of, Case& out);

  Canvas& canvas_;
  std::uint64_t made_ = 0;
};

}  // namespace seamfuzz::fuzz
