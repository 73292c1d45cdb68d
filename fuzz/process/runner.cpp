#include "fuzz/process/runner.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>

#include "fuzz/process/protocol.hpp"
#include "fuzz/process/watchdog.hpp"

namespace seamfuzz::fuzz {
namespace {

// Importing a large library can take a while.
constexpr double start_seconds = 6;
// The longest answer is a hull of two million points.
constexpr std::size_t max_line = std::size_t{80} << 20;

}  // namespace

Runner::Runner(const Command& command)
    : child_([&](int socket) {
        setpgid(0, 0);
        dup2(socket, STDIN_FILENO);
        dup2(socket, STDOUT_FILENO);
        dup2(errors_.descriptor(), STDERR_FILENO);
        become(command);
      }),
      group_(child_.pid()) {
  std::string problem;
  bool greeted = false;
  const Outcome outcome = converse("", start_seconds, [&](std::string_view line) {
    try {
      if (greeted && line != "ready") descriptions_.push_back(parse_description(line));
      if (!greeted && line != protocol_greeting) {
        problem = "its first line should be '" + std::string(protocol_greeting) + "', not '" +
                  std::string(line.substr(0, 80)) + "'";
      }
    } catch (const std::runtime_error& error) {
      problem = error.what();
    }
    greeted = true;
    return problem.empty() && line != "ready";
  });
  if (outcome == Outcome::ended) {
    problem = "it ended with " + describe_end(child_.stop_soon()) + " before it was ready";
  }
  if (outcome == Outcome::stalled) problem = "it never said that it was ready";
  if (!problem.empty()) {
    kill(-group_, SIGKILL);
    throw ToolError(problem, errors_.text());
  }
}

// Its own children go too.
Runner::~Runner() { kill(-group_, SIGKILL); }

Runner::Outcome Runner::converse(std::string_view request, double limit,
                                 const std::function<bool(std::string_view)>& take) {
  Watchdog watchdog(child_.pid());
  for (std::uint64_t lines = 0;;) {
    // It may answer before it has read everything, so neither direction may block the other.
    pollfd socket{child_.socket(), static_cast<short>(request.empty() ? POLLIN : POLLIN | POLLOUT),
                  0};
    poll(&socket, 1, 20);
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
    if (socket.revents == 0 || start == 0) {
      if (watchdog.is_stuck(lines, limit)) return Outcome::stalled;
    }
  }
}

std::optional<Runner::Loss> Runner::ask(const Function& function, Calls& calls, std::size_t first,
                                        std::size_t end, double limit) {
  // What it prints from now on is of no use, and must not pile up.
  static_cast<void>(ftruncate(errors_.descriptor(), 0) + lseek(errors_.descriptor(), 0, SEEK_SET));
  std::size_t next = first;
  std::string what;
  const Outcome outcome =
      converse(request_text(function.number, calls, first, end), limit, [&](std::string_view line) {
        if (parse_answer(function, line, calls, next)) return ++next < end;
        what = "nonsense '" + std::string(line.substr(0, 80)) + "'";
        return false;
      });
  if (outcome == Outcome::ended) what = describe_end(child_.stop_soon());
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
