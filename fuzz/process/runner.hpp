// A running program that answers calls over its standard input and output.
#pragma once

#include <functional>
#include <optional>

#include "fuzz/functions/calls.hpp"
#include "fuzz/functions/function.hpp"
#include "fuzz/process/child.hpp"

namespace seamfuzz::fuzz {

class Runner {
 public:
  // Starts it and reads its greeting. Throws ToolError, with what it printed, if there is none.
  explicit Runner(const Command& command);
  ~Runner();
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;

  const std::vector<Description>& descriptions() const { return descriptions_; }

  // Why a call got no answer. The runner is then of no more use.
  struct Loss {
    std::size_t call;
    bool stalled;
    std::string what;  // if it did not stall: "SIGKILL", or the line that made no sense
  };

  // Makes the calls from `first` up to `end`, and stores their answers. It has stalled once it has
  // used `limit` seconds of processor time, or waited ten times as long, without a further answer.
  std::optional<Loss> ask(const Function& function, Calls& calls, std::size_t first,
                          std::size_t end, double limit);

 private:
  enum class Outcome { finished, ended, stalled };
  // Sends the request, and gives each line that comes back to `take` until it returns false.
  Outcome converse(std::string_view request, double limit,
                   const std::function<bool(std::string_view)>& take);

  Transcript errors_;
  Child child_;
  pid_t group_;
  std::string received_;
  std::vector<Description> descriptions_;
};

}  // namespace seamfuzz::fuzz
