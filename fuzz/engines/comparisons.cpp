// The hooks through which compiled kernels report their comparisons.
#include "fuzz/engines/solver.hpp"

#include <array>

#include "fuzz/tracing/tracer.hpp"

namespace seamfuzz::fuzz {
namespace {

// A kernel's other threads, if it has any, record nothing.
thread_local bool is_recording = false;
std::vector<Comparison> comparisons;
std::array<std::uint16_t, Comparison::sites> place_of;  // in the record, if that entry agrees

void note(const void* address, std::int64_t wanted, std::int64_t value, bool has_constant) {
  if (!is_recording) return;
  // The place within a page is the same wherever the library is loaded.
  const Comparison fresh{
      static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(address) % Comparison::sites),
      value, wanted, has_constant};
  std::uint16_t& place = place_of[fresh.site];
  if (place >= comparisons.size() || comparisons[place].site != fresh.site) {
    place = static_cast<std::uint16_t>(comparisons.size());
    comparisons.push_back(fresh);
  } else if (fresh.distance() < comparisons[place].distance()) {
    comparisons[place] = fresh;
  }
}

// `frame` is the hook's. A traced build keeps its frame pointers, so that leads to its caller too,
// which tells one use of std::min from another.
template <class Number>
void note_traced(const void* frame, Number left, Number right) {
  struct Frame {
    const Frame* caller;
    const char* return_address;
  };
  const Frame& hook = *static_cast<const Frame*>(frame);
  const auto in_page = [](const Frame& of) {
    return static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(of.return_address) % 4096);
  };
  using Wide =
      std::conditional_t<sizeof(Number) < 8 || std::is_same_v<Number, double>, double, long double>;
  active_record->add(
      {hook.return_address, in_page(hook) * 4096 + in_page(*hook.caller), static_cast<double>(left),
       static_cast<double>(right),
       left == right ? 0
                     : static_cast<double>(static_cast<Wide>(left) - static_cast<Wide>(right))});
}

}  // namespace

void record_comparisons() {
  is_recording = true;
  comparisons.clear();
}

const std::vector<Comparison>& recorded_comparisons() { return comparisons; }

// cli/CMakeLists.txt gives these the names that clang calls.
#define SEAMFUZZ_TRACE(name, Integer, has_constant)                                              \
  extern "C" __attribute__((visibility("default"))) void seamfuzz_trace_##name(Integer first,    \
                                                                               Integer second) { \
    if (active_record != nullptr) return note_traced(__builtin_frame_address(0), first, second); \
    note(__builtin_return_address(0), first, second, has_constant);                              \
  }
SEAMFUZZ_TRACE(cmp2, std::int16_t, false)
SEAMFUZZ_TRACE(cmp4, std::int32_t, false)
SEAMFUZZ_TRACE(cmp8, std::int64_t, false)
SEAMFUZZ_TRACE(const_cmp2, std::int16_t, true)
SEAMFUZZ_TRACE(const_cmp4, std::int32_t, true)
SEAMFUZZ_TRACE(const_cmp8, std::int64_t, true)

// g++ calls the first two, and cmake/build-traced.sh adds calls of the others.
#define SEAMFUZZ_TRACE_ONLY(name, Number)                                                  \
  extern "C" __attribute__((visibility("default"))) void name(Number left, Number right) { \
    if (active_record != nullptr) note_traced(__builtin_frame_address(0), left, right);    \
  }
SEAMFUZZ_TRACE_ONLY(__sanitizer_cov_trace_cmpf, float)
SEAMFUZZ_TRACE_ONLY(__sanitizer_cov_trace_cmpd, double)
SEAMFUZZ_TRACE_ONLY(seamfuzz_trace_float, float)
SEAMFUZZ_TRACE_ONLY(seamfuzz_trace_double, double)
SEAMFUZZ_TRACE_ONLY(seamfuzz_trace_x86_fp80, long double)
SEAMFUZZ_TRACE_ONLY(seamfuzz_trace_i32, std::int32_t)
SEAMFUZZ_TRACE_ONLY(seamfuzz_trace_i64, std::int64_t)

// `cases` has their number, their width in bits, and then each one.
extern "C" __attribute__((visibility("default"))) void seamfuzz_trace_switch(
    std::uint64_t value, const std::uint64_t* cases) {
  const auto with_sign = [spare = 64 - cases[1]](std::uint64_t x) {
    return static_cast<std::int64_t>(x << spare) >> spare;
  };
  for (std::uint64_t i = 0; is_recording && i < std::min<std::uint64_t>(cases[0], 16); ++i) {
    note(static_cast<const char*>(__builtin_return_address(0)) + i, with_sign(cases[2 + i]),
         with_sign(value), true);
  }
}

}  // namespace seamfuzz::fuzz
