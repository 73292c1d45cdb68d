// The kinds of failure, and the five classes that they fall into.
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace seamfuzz {

enum class Class { seam, ordering, collinear, wrong, crash };

inline constexpr std::array all_classes{Class::seam, Class::ordering, Class::collinear,
                                        Class::wrong, Class::crash};

constexpr std::string_view name(Class c) {
  constexpr std::array<std::string_view, all_classes.size()> names{"seam", "ordering", "collinear",
                                                                   "wrong", "crash"};
  return names[static_cast<std::size_t>(c)];
}

constexpr std::optional<Class> class_named(std::string_view text) {
  for (const Class c : all_classes) {
    if (name(c) == text) return c;
  }
  return std::nullopt;
}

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
};

struct KindFacts {
  std::string_view name;
  Class of_class;
};

inline constexpr std::array<KindFacts, 16> kind_facts{{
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
}};

constexpr std::string_view name(Kind kind) {
  return kind_facts[static_cast<std::size_t>(kind)].name;
}
constexpr Class class_of(Kind kind) { return kind_facts[static_cast<std::size_t>(kind)].of_class; }

// A hole lets a bullet through however narrow it is.
constexpr bool is_leak(Kind kind) { return class_of(kind) == Class::seam && kind != Kind::overlap; }

constexpr std::optional<Kind> kind_named(std::string_view text) {
  for (std::size_t i = 0; i < kind_facts.size(); ++i) {
    if (kind_facts[i].name == text) return static_cast<Kind>(i);
  }
  return std::nullopt;
}

}  // namespace seamfuzz
