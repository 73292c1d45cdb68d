#include "fuzz/process/runner.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <utility>

#include "fuzz/process/shared_memory.hpp"

namespace seamfuzz::fuzz {
namespace {

// Importing a large library can take a while.
constexpr Patience start_patience{.limit = 3, .setup = 30};
constexpr std::size_t max_greeting_lines = 100'000;
// The longest answer is a hull of two million points.
constexpr std::size_t max_line = std::size_t{80} << 20;

}  // namespace

Runner::Runner(const Command& command)
    : shared_(share_with_children<Shared>()), owner_(getpid()), program_(command, [&](int socket) {
        dup2(socket, STDIN_FILENO);
        dup2(socket, STDOUT_FILENO);
        dup2(errors_.descriptor(), STDERR_FILENO);
        setenv("SEAMFUZZ_SIGNATURES", signatures_text().c_str(), 1);
      }) {}

std::string Runner::how_it_ended() {
  return getpid() == owner_ ? describe_end(program_.process().stop_soon()) : "a closed connection";
}

void Runner::await_greeting() {
  if (shared_->has_greeted) return;
  shared_->is_busy = true;
  std::string problem;
  std::size_t lines = 0;
  const Outcome outcome = converse("", start_patience, [&](std::string_view line) {
    try {
      if (++lines > max_greeting_lines) {
        problem = "its greeting is longer than the limit of 100,000 lines";
      } else if (lines == 1 && line != protocol_greeting) {
        problem = "its first line should be '" + std::string(protocol_greeting) + "', not '" +
                  std::string(line.substr(0, 80)) + "'";
      } else if (lines > 1 && line != "ready") {
        hear_greeting(line);
      }
    } catch (const std::runtime_error& error) {
      problem = error.what();
    }
    return problem.empty() && line != "ready";
  });
  if (outcome == Outcome::ended) {
    problem = "it ended with " + how_it_ended() + " before it was ready";
  }
  if (outcome == Outcome::stalled) problem = "it never said that it was ready";
  if (!problem.empty()) throw ToolError(problem, errors_.text());
  *shared_ = {true, false};
}

void Runner::hear_greeting(std::string_view line) {
  const std::string_view rest = line.substr(line.find('\t') + 1);
  if (line.starts_with("note\t")) {
    notes_.emplace_back(rest);
  } else if (line.starts_with("unused\t")) {
    const std::size_t tab = std::min(rest.find('\t'), rest.size());
    unused_.push_back({std::string(rest.substr(0, tab)),
                       std::string(rest.substr(std::min(tab + 1, rest.size())))});
  } else {
    descriptions_.push_back(parse_description(line));
  }
}

Runner::Outcome Runner::converse(std::string_view request, const Patience& patience,
                                 const std::function<bool(std::string_view)>& take) {
  Watchdog watchdog(program_.process().pid(), Watchdog::Counts::descendants);
  was_late_ = false;
  bool is_first = true;
  for (std::uint64_t lines = 0;;) {
    // It may answer before it has read everything, so neither direction may block the other.
    pollfd socket{program_.process().socket(),
                  static_cast<short>(request.empty() ? POLLIN : POLLIN | POLLOUT), 0};
    // A request nearly always fits at once, and a short one spends most of its time in system
    // calls.
    if (std::exchange(is_first, false) && !request.empty()) {
      socket.revents = POLLOUT;
    } else {
      poll(&socket, 1, 20);
    }
    if ((socket.revents & POLLOUT) != 0) {
      const ssize_t sent =
          send(socket.fd, request.data(), request.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
      if (sent > 0) request.remove_prefix(static_cast<std::size_t>(sent));
    }
    const std::size_t known = received_.size();
    if ((socket.revents & (POLLIN | POLLHUP | POLLERR)) != 0 &&
        !receive_some(socket.fd, received_)) {
      return Outcome::ended;
    }
    if (received_.size() > max_line) received_ += '\n';

    std::size_t start = 0;
    bool wants_more = true;
    for (std::size_t end = received_.find('\n', known); wants_more && end != std::string::npos;
         end = received_.find('\n', start)) {
      std::string_view line = std::string_view(received_).substr(start, end - start);
      if (line.ends_with('\r')) line.remove_suffix(1);
      wants_more = take(line);
      start = end + 1;
      ++lines;
    }
    received_.erase(0, start);
    if (!wants_more) return Outcome::finished;
    if (start == 0 && (socket.revents & POLLOUT) == 0) {
      if (watchdog.is_stuck(lines, patience)) return Outcome::stalled;
      was_late_ = watchdog.late_call().has_value();
    }
  }
}

std::optional<Runner::Loss> Runner::ask(const Function& function, Calls& calls, std::size_t first,
                                        std::size_t end, const Patience& patience) {
  await_greeting();
  shared_->is_busy = true;
  // What it prints from now on is of no use, and must not pile up.
  if (asked_++ % 64 == 0)
    static_cast<void>(ftruncate(errors_.descriptor(), 0) +
                      lseek(errors_.descriptor(), 0, SEEK_SET));
  std::size_t next = first;
  std::string what;
  const Outcome outcome =
      converse(request_text(function, calls, first, end), patience, [&](std::string_view line) {
        if (function.is_traced_build && parse_compared(line, calls)) return true;
        if (parse_answer(function, line, calls, next)) return ++next < end;
        what = "nonsense '" + std::string(line.substr(0, 80)) + "'";
        return false;
      });
  if (outcome == Outcome::ended) what = how_it_ended();
  shared_->is_busy = next != end || !received_.empty();
  if (shared_->is_busy) program_.kill_all();
  // A line too many would shift every later answer onto the wrong call.
  if (next == end && !received_.empty()) {
    return Loss{
        first, false,
        "nonsense '" + received_.substr(0, std::min<std::size_t>(received_.find('\n'), 80)) + "'"};
  }
  if (next == end) return std::nullopt;
  return Loss{next, outcome == Outcome::stalled, what};
}

}  // namespace seamfuzz::fuzz
