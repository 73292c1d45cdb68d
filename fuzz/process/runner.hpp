// A running program that answers calls over its standard input and output, and the lines that pass
// between it and the harness. docs/protocol.md specifies them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "fuzz/functions/calls.hpp"
#include "fuzz/functions/function.hpp"
#include "fuzz/process/program.hpp"
#include "fuzz/process/watchdog.hpp"

namespace seamfuzz::fuzz {

inline constexpr std::string_view protocol_greeting = "seamfuzz 1";

// The value of SEAMFUZZ_SIGNATURES in a runner's environment.
std::string signatures_text();

// A `function` line. Throws std::runtime_error if it is not one.
Description parse_description(std::string_view line);

// Asks the function to make the calls from `first` up to `end`.
std::string request_text(const Function& function, const Calls& calls, std::size_t first,
                         std::size_t end);

// Stores the line as the answer to call i. False if it is no answer that this function can give.
bool parse_answer(const Function& function, std::string_view line, Calls& calls, std::size_t i);

// Stores a line of the comparisons that a traced script has made. False if it is not one.
bool parse_compared(std::string_view line, Calls& calls);

class Runner {
 public:
  // Starts it, and does not wait. A process that is forked later may use it too, one at a time.
  explicit Runner(const Command& command);

  // Reads its greeting, unless some process has. Throws ToolError, with what it printed, if there
  // is none.
  void await_greeting();

  // False while it is busy, and for good once it has lost a call.
  bool is_idle() const { return !shared_->is_busy; }

  const std::vector<Description>& descriptions() const { return descriptions_; }
  const std::vector<std::string>& notes() const { return notes_; }  // for the user

  // A function of the user's whose name is that of no operation.
  struct Unused {
    std::string name;
    std::string style;  // in which its language writes names: snake, camel or pascal
  };
  const std::vector<Unused>& unused() const { return unused_; }

  // Why a call got no answer. The runner has then been ended.
  struct Loss {
    std::size_t call;
    bool stalled;
    std::string what;  // if it did not stall: "SIGKILL", or the line that made no sense
  };

  // Makes the calls from `first` up to `end`, and stores their answers. The patience is for each
  // further answer.
  std::optional<Loss> ask(const Function& function, Calls& calls, std::size_t first,
                          std::size_t end, const Patience& patience);

  // Whether an answer to the last request was late.
  bool was_late() const { return was_late_; }

 private:
  enum class Outcome { finished, ended, stalled };
  // Sends the request, and gives each line that comes back to `take` until it returns false.
  Outcome converse(std::string_view request, const Patience& patience,
                   const std::function<bool(std::string_view)>& take);

  // Throws std::runtime_error for a line that has no place in a greeting.
  void hear_greeting(std::string_view line);

  // "SIGKILL", if this process can know.
  std::string how_it_ended();

  struct Shared {
    bool has_greeted;
    bool is_busy;
  };
  std::shared_ptr<Shared> shared_;
  pid_t owner_;
  CapturedOutput errors_;
  Program program_;
  bool was_late_ = false;
  std::uint64_t asked_ = 0;
  std::string received_;
  std::vector<Description> descriptions_;
  std::vector<std::string> notes_;
  std::vector<Unused> unused_;
};

}  // namespace seamfuzz::fuzz
