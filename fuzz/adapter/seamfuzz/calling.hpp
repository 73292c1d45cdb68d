// How an adapter makes a batch of calls. Part of adapter.hpp.
#pragma once

#include <seamfuzz/arguments.hpp>

#include <cstdint>
#include <exception>
#include <string>

namespace seamfuzz::adapter_detail {

#if defined(__cpp_exceptions)
// For a catch block.
inline void report_exception(const abi::Batch* batch) {
  if (batch->size < sizeof(abi::Batch) || batch->report == nullptr) return;
  try {
    throw;
  } catch (const std::exception& error) {
    batch->report(batch->listener, error.what());
  } catch (const std::string& text) {
    batch->report(batch->listener, text.c_str());
  } catch (const char* text) {
    batch->report(batch->listener, text);
  } catch (...) {
    return;
  }
}
#endif

// A function F, as one that takes these arguments and gives that sort of answer.
template <class F, class Arguments, class Gives>
struct Binding {
  using Vertex = typename Arguments::Vertex;
  using Result = decltype(Arguments::pass(std::declval<F&>(), std::declval<Call<Vertex>>()));

  // At most one of these is false, so that a mistake gets one error.
  static constexpr bool has_arguments = !std::is_same_v<Result, Unfit>;
  static constexpr bool has_result = !has_arguments || Gives::template accepts<Result>;

  static constexpr const char* returns() { return Gives::template returns<Result>(); }

  static void run_batch(void* context, const abi::Batch* batch) noexcept {
    F& f = *static_cast<F*>(context);
    for (std::uint32_t i = batch->first; i < batch->end; ++i) {
      *batch->current = i;
      const std::uint32_t start = abi::output_offset(batch->offsets, i);
      const Call<Vertex> call{static_cast<const Vertex*>(batch->points) + batch->offsets[i],
                              batch->offsets[i + 1] - batch->offsets[i],
                              static_cast<Vertex*>(batch->output) + start,
                              abi::output_offset(batch->offsets, i + 1) - start, batch};
#if defined(__cpp_exceptions)
      try {
        batch->answers[i] = Gives::answer(Arguments::pass(f, call), call);
      } catch (...) {
        batch->answers[i] = {abi::threw, 0, 0};
        report_exception(batch);
      }
#else
      batch->answers[i] = Gives::answer(Arguments::pass(f, call), call);
#endif
    }
  }
};

}  // namespace seamfuzz::adapter_detail
