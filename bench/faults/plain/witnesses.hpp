// The proof that each fault is real: a case in its range on which it is wrong and its twin is
// right.
#pragma once

#include <filesystem>

#include "bench/faults/plain/subject.hpp"

namespace seamfuzz::plain {

// The line of a witness file that holds this case.
std::string witness_line(const Subject& subject, const Case& points);

// Prints each fault that the file does not prove, and returns whether it proves them all. Throws
// std::runtime_error if the file cannot be read.
bool check_witnesses(const std::filesystem::path& file, const std::vector<Subject>& faults,
                     const std::vector<Subject>& twins);

}  // namespace seamfuzz::plain
