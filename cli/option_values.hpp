// Options' values, read from text. Each function throws std::runtime_error that names the flag.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "reports/advice_code.hpp"
#include "results/results.hpp"

namespace seamfuzz::cli {

// Finite, and not negative or else above zero.
double parse_size(const std::string& flag, const std::string& text);
double parse_positive(const std::string& flag, const std::string& text);

// A whole number, which may be written as 2e5 or 200_000.
std::uint64_t parse_count(const std::string& flag, const std::string& text, std::uint64_t least,
                          std::uint64_t most);

// 500ms, 30s, 10m, 2h, or seconds with no unit.
double parse_seconds(const std::string& flag, const std::string& text);

// R, ±R, LO:HI or full.
Range parse_range(const std::string& text, Type type);

// Rounded to the type, as a literal in the user's code would be.
double parse_epsilon(const std::string& flag, const std::string& text, Type type);

// Names of classes, or none, or all.
std::vector<Class> parse_classes(const std::vector<std::string>& names);

reports::Language parse_language(const std::string& text);

Type parse_type(const std::string& text);

}  // namespace seamfuzz::cli
