// What passes between the harness and a kernel: plain structs with C layout. Adapters fill them
// through adapter.hpp. Structs that may grow begin with their size, and grow only at their end.
#pragma once

#include <cstdint>

namespace seamfuzz::abi {

inline constexpr std::uint32_t version = 1;

enum Status : std::int32_t { answered = 0, threw = 1 };

// What a shot's function has said of its hit. A point is written to the call's output.
enum Hit : std::int32_t { no_hit = 0, hit_at_t = 1, bare_hit = 2, hit_at_point = 3 };

// What one of a region's points is. Each ring ends with its first point again.
enum RingMark : std::uint8_t { within_ring = 0, starts_outline = 1, starts_hole = 2 };

// operation          code                                     value
// orient, any sign   the sign, as -1, 0 or 1                   the number; older plugins give only
// NaN or 0 segments, point-*  0 or 1, or the Contact or the Location triangles          0 or 1 a
// shot             a Hit                                    t area the signed number hull how many
// points it has hull3d, decomp*    how many parts it has emitted            1 if each is a list of
// triangles
struct Answer {
  std::int32_t status;
  std::int32_t code;
  double value;
};

// Call i takes the points from offsets[i] up to offsets[i + 1], in the kernel's own type. Each
// has as many coordinates as the entry's dimension.
struct Batch {
  std::uint32_t size;
  std::uint32_t first;  // make the calls from `first` up to `end`
  std::uint32_t end;
  const std::uint32_t* offsets;
  const void* points;
  Answer* answers;
  void* output;                     // points that a call returns: see output_offset
  volatile std::uint32_t* current;  // set to i before call i, so that a crash has an owner
  // Tells what the current call has thrown. It may be null, or beyond `size`.
  void (*report)(void* listener, const char* message) = nullptr;
  void* listener = nullptr;
  // Hands over one face or piece that the current call returns, as `count` coordinates.
  void (*emit)(void* listener, const double* coordinates, std::uint32_t count) = nullptr;
  const std::uint8_t* ring_marks = nullptr;  // for a region: a RingMark for each of `points`
};

// Call i writes its points from output_offset(i) up to output_offset(i + 1). That is room for each
// of its points twice and two more; any beyond that are counted and not written.
constexpr std::uint32_t output_offset(const std::uint32_t* offsets, std::uint32_t i) {
  return 2 * (offsets[i] + i);
}

// A convention, a limit of the domain, or another fact about a function. See docs/adapter.md.
struct Property {
  const char* key;
  const char* value;
};

// One function of one kernel.
struct Entry {
  std::uint32_t size;
  std::uint32_t dimension;
  const char* kernel;
  const char* operation;
  const char* method;  // empty if it has no name
  const char* type;
  const Property* properties;
  std::uint32_t property_count;
  void* context;
  void (*call)(void* context, const Batch* batch);  // lets no exception out
};

struct Table {
  std::uint32_t version;
  std::uint32_t count;
  const Entry* const* entries;
};

}  // namespace seamfuzz::abi
