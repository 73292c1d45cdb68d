#include "fuzz/engines/engines.hpp"

#include <unistd.h>

#include <deque>
#include <string>
#include <unordered_set>

#include "fuzz/engines/boundaries.hpp"
#include "fuzz/engines/solver.hpp"
#include "fuzz/mutation/mutation.hpp"

extern "C" int LLVMFuzzerRunDriver(int* argc, char*** argv,
                                   int (*test)(const std::uint8_t*, std::size_t));

namespace seamfuzz::fuzz {
namespace {

// libFuzzer can hand over its corpus only as a file for each case. But any case that it offers for
// mutation, other than the one just tried, is one that it has kept.
class KeptCases {
 public:
  void note(std::string_view bytes) {
    if (bytes_ < max_bytes && !seen_.contains(bytes)) {
      seen_.insert(kept_.emplace_back(bytes));
      bytes_ += bytes.size();
    }
  }

  std::vector<std::string> all() const { return {kept_.begin(), kept_.end()}; }

 private:
  static constexpr std::size_t max_bytes = std::size_t{2} << 20;

  std::deque<std::string> kept_;
  std::unordered_set<std::string_view> seen_;
  std::size_t bytes_ = 0;
};

std::string_view as_text(std::span<const std::uint8_t> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

class Driver {
 public:
  Driver(LaneContext& context, const Budget& budget, const Finish& finish)
      : context_(context), budget_(budget), finish_(finish) {}

  void test(std::span<const std::uint8_t> bytes) {
    last_tried_ = as_text(bytes);
    if (!decode(bytes, context_.target, input_) || !context_.target.admits(input_))
      return give_sign_of_life();
    record_comparisons();
    context_.judge.run(input_, [&](const Evaluation& evaluation) {
      if (family_) {
        context_.tally.count(evaluation, *family_);
      } else {
        context_.tally.offer(evaluation);
      }
      give_feedback(evaluation);
    });
    if (outcome_) mark_new_outcome(*std::exchange(outcome_, std::nullopt));
    solver_.observe(input_, family_ && *family_ != "mutated" && *family_ != "solved");
    stop_if_done();
  }

  // Replaces the first `size` bytes with another case, and gives its size.
  std::size_t next(std::span<std::uint8_t> bytes, std::size_t size) {
    if (const std::string_view offered = as_text(bytes.first(size)); offered != last_tried_)
      kept_.note(offered);
    const std::vector<Case>& learned = context_.target.learned;
    family_.reset();
    while (resumed_ < learned.size() && !budget_.is_spent(0)) {
      if (const std::size_t written = encode(learned[resumed_++], bytes); written > 0)
        return written;
    }
    if (solver_.propose(input_)) {
      family_ = "solved";
      return encode(input_, bytes);
    }
    // libFuzzer cannot see a comparison of floats, so it is told of each new outcome of one.
    boundaries_.take_turn(&input_);
    stop_if_done();
    if (std::optional<BoundarySearch::Discovery> found = boundaries_.take_discovery()) {
      family_ = "solved";
      outcome_ = found->outcome;
      return encode(found->input, bytes);
    }
    while (!(family_ = vary(context_.sampler, bytes.first(size), input_))) {
      context_.tally.count_skipped(1);
      stop_if_done();
    }
    return encode(input_, bytes);
  }

 private:
  void stop_if_done() {
    if (!context_.is_done(budget_)) return;
    // A short lane has not been offered every case that libFuzzer kept, so it may drop none.
    const std::vector<Case>& learned = context_.target.learned;
    if (context_.tally.cases() < 100 * learned.size()) {
      std::vector<std::uint8_t> bytes(max_case_bytes);
      for (const Case& input : learned)
        kept_.note(as_text(std::span(bytes).first(encode(input, bytes))));
    }
    finish_(kept_.all());
    _exit(0);
  }

  LaneContext& context_;
  Budget budget_;
  const Finish& finish_;
  std::optional<std::string_view> family_;  // of the case being tried; none for a learned one
  std::size_t resumed_ = 0;
  std::string last_tried_;
  KeptCases kept_;
  Solver solver_{context_.sampler};
  BoundarySearch boundaries_{context_, budget_};
  std::optional<std::uint64_t> outcome_;  // that the case being tried is the first to have
  Case input_;
};

// libFuzzer's callbacks take no context.
Driver* driver = nullptr;

}  // namespace

void run_libfuzzer(LaneContext& context, const Budget& budget, const Finish& finish) {
  static Driver instance(context, budget, finish);
  driver = &instance;
  offer_builtin_coverage(context);

  // The campaign watches for crashes and hangs itself, and a seed of 0 would mean a random one.
  std::vector<std::string> flags{
      "seamfuzz", "-seed=" + std::to_string(context.sampler.random().between(1, INT32_MAX)),
      "-max_len=" + std::to_string(max_case_bytes), "-exact_artifact_path=/dev/null",
      "-purge_allocator_interval=-1"};
  for (const char* off :
       {"verbosity",   "print_funcs", "len_control",  "cross_over",      "reduce_inputs",
        "reload",      "timeout",     "rss_limit_mb", "malloc_limit_mb", "detect_leaks",
        "handle_segv", "handle_bus",  "handle_abrt",  "handle_ill",      "handle_fpe",
        "handle_int",  "handle_term", "handle_xfsz",  "handle_usr1",     "handle_usr2"}) {
    flags.push_back(std::string("-") + off + "=0");
  }
  std::vector<char*> arguments = argv_of(flags);
  int argc = static_cast<int>(flags.size());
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
