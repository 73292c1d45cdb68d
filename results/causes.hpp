// Why a function fails. docs/diagnoses.md has the experiments that show each cause.
#pragma once

#include <array>
#include <string_view>

#include "values/names.hpp"

namespace seamfuzz {

enum class Cause {
  crash,
  hang,
  state,
  logic,
  overflow,
  absolute_tolerance,
  relative_tolerance,
  narrowing,
  cancellation,
  underflow,
  unexplained,
  rounding,
};

inline constexpr std::array<std::string_view, 12> cause_names{"crash",
                                                              "hang",
                                                              "state",
                                                              "logic",
                                                              "overflow",
                                                              "absolute-tolerance",
                                                              "relative-tolerance",
                                                              "narrowing",
                                                              "cancellation",
                                                              "underflow",
                                                              "unexplained",
                                                              "rounding"};

constexpr std::string_view name(Cause cause) {
  return cause_names[static_cast<std::size_t>(cause)];
}

inline constexpr auto cause_named = enum_named<Cause, cause_names.size()>;

constexpr bool is_tolerance(Cause cause) {
  return cause == Cause::absolute_tolerance || cause == Cause::relative_tolerance;
}

// Whether it lies in the numbers, so that its failures have a size which may be accepted.
constexpr bool is_numeric(Cause cause) { return cause > Cause::logic; }

}  // namespace seamfuzz
