#include "fuzz/engines/libfuzzer.hpp"

#include <unistd.h>

#include <string>

#include "fuzz/engines/case_bytes.hpp"
#include "fuzz/engines/feedback.hpp"
#include "fuzz/functions/native.hpp"
#include "fuzz/generators/generator.hpp"
#include "fuzz/generators/mutator.hpp"

extern "C" int LLVMFuzzerRunDriver(int* argc, char*** argv,
                                   int (*test)(const std::uint8_t*, std::size_t));
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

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
    Random& random = bench_.canvas.random();
    const bool can_vary = decode(bytes.first(size), parent_) && !random.one_in(8);
    for (int tries = can_vary ? 8 : 0; tries > 0; --tries) {
      input_ = parent_;
      if (random.one_in(4)) {
        mutate_digits();
      } else {
        mutate(bench_.canvas, input_);
      }
      family_ = "mutated";
      if (bench_.target.admits(input_)) return encode(input_, bytes);
    }
    while (true) {
      if (const std::optional<std::string_view> family = generate(bench_.canvas, input_)) {
        family_ = *family;
        return encode(input_, bytes);
      }
      bench_.tally.count_skipped(1);
      stop_if_done();
    }
  }

 private:
  // libFuzzer's own mutations, on the points as the kernel sees them. They know the integers that
  // the kernel has compared with.
  void mutate_digits() {
    const Type type = bench_.target.function.name.type;
    const std::size_t count = input_.points.size();
    const std::size_t size = count * with_native(type, [](auto zero) { return 2 * sizeof zero; });
    native_.resize(count);
    store_native(type, input_.points, native_.data());
    LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(native_.data()), size, size);
    load_native(type, native_.data(), 0, count, input_.points);
    bench_.target.snap(input_);
  }

  void stop_if_done() {
    if (!bench_.is_done(budget_)) return;
    finish_();
    _exit(0);
  }

  Workbench& bench_;
  Budget budget_;
  const std::function<void()>& finish_;
  std::string_view family_ = "mutated";
  Case parent_;
  Case input_;
  std::vector<P> native_;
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
