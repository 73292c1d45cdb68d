// A forked process with a socket to its parent.
#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <string_view>

namespace seamfuzz::fuzz {

// The child has no terminal streams, leaves no core file, and dies with its parent.
class Child {
 public:
  // Runs body(socket) in the child, which then exits without running destructors.
  // Throws std::system_error if no process can be made.
  explicit Child(const std::function<void(int socket)>& body);
  ~Child() { stop(); }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  pid_t pid() const { return pid_; }
  int socket() const { return socket_; }

  // Ends the child if it has not ended by itself, and gives its wait status.
  int stop();
  // The same for a child that has closed its socket, and so gets a moment to end in its own way.
  int stop_soon();
  // Waits for as long as it takes.
  int wait();

 private:
  pid_t pid_ = -1;
  int socket_ = -1;
  int status_ = 0;
};

// A process that waits, in a process group of its own, and acts if this one dies first. That
// includes a death by SIGKILL, which no handler can see.
class Survivor {
 public:
  explicit Survivor(const std::function<void()>& action);

  pid_t group() const { return child_.pid(); }

 private:
  Child child_;
};

// False if the other end is gone.
bool send_all(int socket, std::string_view bytes);

// Waits for bytes and appends them. False at the end of the stream.
bool receive_some(int socket, std::string& bytes);

// Whether receive_some would return at once, or will within that many milliseconds.
bool is_readable(int socket, int milliseconds);

// "SIGABRT", or "exit 3".
std::string describe_end(int wait_status);

}  // namespace seamfuzz::fuzz
