#include "fuzz/engines/libfuzzer.hpp"

#include <unistd.h>

#include <string>

#include "fuzz/engines/case_bytes.hpp"
#include "fuzz/engines/feedback.hpp"
#include "fuzz/engines/variation.hpp"

extern "C" int LLVMFuzzerRunDriver(int* argc, char*** argv,
                                   int (*test)(const std::uint8_t*, std::size_t));

namespace seamfuzz::fuzz {
namespace {

class Driver {
 public:
  Driver(Workbench& bench, const Budget& budget, const std::function<void()>& finish)
      : bench_(bench), budget_(budget), finish_(finish) {}

  void test(std::span<const std::uint8_t> bytes) {
    if (!decode(bytes, input_) || !bench_.target.admits(input_)) return give_sign_of_life();
    bench_.judge.run(input_, [&](const Trial& trial) {
      bench_.tally.count(trial, family_);
      give_feedback(trial);
    });
    stop_if_done();
  }

  // Replaces the first `size` bytes with another case, and gives its size.
  std::size_t next(std::span<std::uint8_t> bytes, std::size_t size) {
    while (true) {
      if (const std::optional<std::string_view> family =
              vary(bench_.canvas, bytes.first(size), input_)) {
        family_ = *family;
        return encode(input_, bytes);
      }
      bench_.tally.count_skipped(1);
      stop_if_done();
    }
  }

 private:
  void stop_if_done() {
    if (!bench_.is_done(budget_)) return;
    finish_();
    _exit(0);
  }

  Workbench& bench_;
  Budget budget_;
  const std::function<void()>& finish_;
  std::string_view family_ = "mutated";

  Case input_;
};

// libFuzzer's callbacks take no context.
Driver* driver = nullptr;

}  // namespace

void run_libfuzzer(Workbench& bench, const Budget& budget, const std::function<void()>& finish) {
  static Driver instance(bench, budget, finish);
  driver = &instance;

  // The campaign watches for crashes and hangs itself, and a seed of 0 would mean a random one.
  std::vector<std::string> flags{
      "seamfuzz", "-seed=" + std::to_string(bench.canvas.random().between(1, INT32_MAX)),
      "-max_len=" + std::to_string(max_case_bytes), "-exact_artifact_path=/dev/null",
      "-purge_allocator_interval=-1"};
  for (const char* off :
       {"verbosity",   "print_funcs", "len_control",  "cross_over",      "reduce_inputs",
        "reload",      "timeout",     "rss_limit_mb", "malloc_limit_mb", "detect_leaks",
        "handle_segv", "handle_bus",  "handle_abrt",  "handle_ill",      "handle_fpe",
        "handle_int",  "handle_term", "handle_xfsz",  "handle_usr1",     "handle_usr2"}) {
    flags.push_back(std::string("-") + off + "=0");
  }
  std::vector<char*> arguments;
  arguments.reserve(flags.size() + 1);
  for (std::string& flag : flags) arguments.push_back(flag.data());
  int argc = static_cast<int>(arguments.size());
  arguments.push_back(nullptr);
  char** argv = arguments.data();
  LLVMFuzzerRunDriver(&argc, &argv, [](const std::uint8_t* data, std::size_t size) {
    driver->test({data, size});
    return 0;
  });
  _exit(1);
}

}  // namespace seamfuzz::fuzz

// libFuzzer finds this through a weak reference, which alone would not pull it out of a static
// library. It must stay in the same file as run_libfuzzer.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned /*seed*/) {
  return seamfuzz::fuzz::driver->next({data, max_size}, size);
}
