// Options' values, read from text. Each function throws std::runtime_error that names the flag.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/options.hpp"
#include "reports/reproducer.hpp"
#include "results/results.hpp"

namespace seamfuzz::app {

// Throws std::runtime_error unless `name` is one of `known`. The message suggests the nearest, or
// lists them all if none is near. `what` is the sort of thing named: "kernel".
void require_known(std::string_view what, std::string_view name,
                   const std::vector<std::string>& known);

// Finite, and not negative or else above zero.
double parse_size(const std::string& flag, const std::string& text);
double parse_positive(const std::string& flag, const std::string& text);

// A whole number, which may be written as 2e5 or 200_000.
std::uint64_t parse_count(const std::string& flag, const std::string& text, std::uint64_t least,
                          std::uint64_t most);

// 500ms, 30s, 10m, 2h, or seconds with no unit.
double parse_seconds(const std::string& flag, const std::string& text);

// R, ±R, LO:HI or full.
Range parse_range(const std::string& text, Type type, const std::string& flag = "--range");

// Rounded to the type, as a literal in the user's code would be.
double parse_epsilon(const std::string& flag, const std::string& text, Type type);

// Names of classes and of causes, or none, or all.
Gate parse_fail_on(const std::vector<std::string>& names);

// In degrees.
double parse_angle(const std::string& flag, const std::string& text);

// `others` are those that the caller has already handled, for the message.
reports::Language parse_language(const std::string& text, std::vector<std::string> others = {});

Type parse_type(const std::string& text);

// I/N, or auto. Throws std::runtime_error.
Shard parse_shard(const std::string& text);

// Whether Open MPI started this process.
bool is_under_mpirun();

// shard-2-of-8
std::string shard_folder(Shard shard);

}  // namespace seamfuzz::app
