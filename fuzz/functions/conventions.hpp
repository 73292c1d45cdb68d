// The choices that a right function is free to make, and the input that it is made for.
#pragma once

#include <seamfuzz/declaration.hpp>
#include <seamfuzz/values.hpp>

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace seamfuzz::fuzz {

using Properties = std::map<std::string, std::string>;

// The values that a convention may take. The first is the default.
std::span<const std::string_view> convention_values(std::string_view key);

struct Conventions {
  Conventions() = default;
  // Throws std::runtime_error for a value that is not one of its key's.
  explicit Conventions(Properties by_key);

  Properties text;
  int sign =
      1;  // of a left turn, a counter-clockwise area, or whichever answer is usually positive
  bool ties_take_a_side = false;  // collinear points may get either turn
  Boundary boundary = Boundary::closed;
  int culled = 0;  // the sign of normal . direction for a face that is never hit, or else 0
  bool start_counts = true;
  bool end_counts = true;
  bool coplanar_hits = false;
  bool non_zero_fill = false;
  std::optional<double> area_factor = 1;  // none if only the sign means anything
  bool clockwise_hull = false;
  bool keeps_collinear = false;
  bool repeats_first = false;
  bool cuts_anywhere = false;  // and not only between a ring's own vertices
};

struct Domain {
  Domain() = default;
  // Takes the properties that are about the domain. Throws std::runtime_error for a bad value.
  explicit Domain(const Properties& properties);

  // Whether a face, or the ring of an area, is in the domain.
  bool admits_ring(Points<double> ring) const;

  Properties text;
  bool convex = false;
  bool simple = false;
  std::optional<Turn> order;
  std::size_t max_vertices = SIZE_MAX;
  bool no_degenerate = false;
  bool one_outline = false;
  std::optional<double> whole_walls;  // the limit of their coordinates

  // What a hull in space or a decomposition promises.
  std::size_t max_faces = SIZE_MAX;
  std::optional<double> approximate;  // a share of the input's greatest extent
  bool is_partition = false;
};

// Whether two consecutive vertices are equal.
bool has_zero_length_edge(Points<double> ring);

// Whether any two points are.
bool has_repeats(Points<double> points);

}  // namespace seamfuzz::fuzz
