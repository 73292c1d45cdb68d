// The kinds of failure, and the five classes that they fall into.
#pragma once

#include <array>
#include <string_view>

#include "values/names.hpp"

namespace seamfuzz {

enum class Class { seam, ordering, collinear, wrong, crash };

inline constexpr std::array all_classes{Class::seam, Class::ordering, Class::collinear,
                                        Class::wrong, Class::crash};

constexpr std::string_view name(Class c) {
  constexpr std::array<std::string_view, all_classes.size()> names{"seam", "ordering", "collinear",
                                                                   "wrong", "crash"};
  return names[static_cast<std::size_t>(c)];
}
inline constexpr auto class_named = enum_named<Class, all_classes.size()>;

enum class Kind {
  gap,
  overlap,
  ray_leak,
  tunnel,
  walk_cycle,
  permutation,
  transitivity,
  hit_order,
  missed_collinear,
  false_collinear,
  degenerate,
  wrong_answer,
  inaccurate,
  crash,
  hang,
  non_finite,
  uncovered,
  overshoot,
  not_convex,
  different_answer,  // these two are between the sides of a diff
  different_bits,
};

struct KindFacts {
  std::string_view name;
  Class of_class;
};

inline constexpr std::array<KindFacts, 21> kind_facts{{
    {"gap", Class::seam},
    {"overlap", Class::seam},
    {"ray-leak", Class::seam},
    {"tunnel", Class::seam},
    {"walk-cycle", Class::seam},
    {"permutation", Class::ordering},
    {"transitivity", Class::ordering},
    {"hit-order", Class::ordering},
    {"missed-collinear", Class::collinear},
    {"false-collinear", Class::collinear},
    {"degenerate", Class::collinear},
    {"wrong-answer", Class::wrong},
    {"inaccurate", Class::wrong},
    {"crash", Class::crash},
    {"hang", Class::crash},
    {"non-finite", Class::crash},
    {"uncovered", Class::wrong},
    {"overshoot", Class::wrong},
    {"not-convex", Class::wrong},
    {"different-answer", Class::wrong},
    {"different-bits", Class::wrong},
}};

constexpr std::string_view name(Kind kind) {
  return kind_facts[static_cast<std::size_t>(kind)].name;
}
constexpr Class class_of(Kind kind) { return kind_facts[static_cast<std::size_t>(kind)].of_class; }

constexpr bool is_difference(Kind kind) { return kind >= Kind::different_answer; }

// A hole lets a bullet through however narrow it is.
constexpr bool is_leak(Kind kind) { return class_of(kind) == Class::seam && kind != Kind::overlap; }
inline constexpr auto kind_named = enum_named<Kind, kind_facts.size()>;

}  // namespace seamfuzz
