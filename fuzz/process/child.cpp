#include "fuzz/process/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <new>
#include <system_error>

namespace seamfuzz::fuzz {
namespace {

void detach_from(pid_t parent) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(1);
  // A kernel is to see std::bad_alloc.
  std::set_new_handler(nullptr);
  prctl(PR_SET_DUMPABLE, 0);
  // That is undone by exec, and this is not.
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  const int nothing = open("/dev/null", O_RDWR);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nothing, stream);
  if (nothing > STDERR_FILENO) close(nothing);
}

}  // namespace

Child::Child(const std::function<void(int)>& body) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot connect a worker");
  }
  // A kernel that calls exit() would write the parent's buffered output a second time.
  std::fflush(nullptr);
  const pid_t parent = getpid();
  pid_ = fork();
  if (pid_ == 0) {
    close(ends[0]);
    detach_from(parent);
    try {
      body(ends[1]);
    } catch (...) {
      _exit(1);
    }
    _exit(0);
  }
  const int cause = errno;
  close(ends[1]);
  if (pid_ < 0) {
    close(ends[0]);
    throw std::system_error(cause, std::generic_category(), "cannot start a worker");
  }
  socket_ = ends[0];
}

int Child::stop() {
  if (pid_ >= 0) kill(pid_, SIGKILL);
  return wait();
}

int Child::stop_soon() {
  for (int waited = 0; pid_ >= 0 && waited < 1000; ++waited) {
    siginfo_t state{};
    if (waitid(P_PID, static_cast<id_t>(pid_), &state, WEXITED | WNOHANG | WNOWAIT) != 0 ||
        state.si_pid != 0) {
      break;
    }
    usleep(1000);
  }
  return stop();
}

int Child::wait() {
  if (pid_ < 0) return status_;
  while (waitpid(pid_, &status_, 0) < 0 && errno == EINTR) {
  }
  close(socket_);
  pid_ = -1;
  return status_;
}

Survivor::Survivor(const std::function<void()>& action)
    : child_([&, owner = getpid()](int) {
        sigset_t all;
        sigfillset(&all);
        sigprocmask(SIG_BLOCK, &all, nullptr);
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        // So that `pkill seamfuzz` spares it.
        prctl(PR_SET_NAME, "clean-up");
        setpgid(0, 0);
        while (getppid() == owner) sigwaitinfo(&all, nullptr);
        action();
      }) {
  setpgid(child_.pid(), 0);
}

bool send_all(int socket, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return false;
    if (sent > 0) bytes.remove_prefix(static_cast<std::size_t>(sent));
  }
  return true;
}

bool receive_some(int socket, std::string& bytes) {
  std::array<char, 16384> buffer;
  ssize_t received = 0;
  do {
    received = read(socket, buffer.data(), buffer.size());
  } while (received < 0 && errno == EINTR);
  if (received <= 0) return false;
  bytes.append(buffer.data(), static_cast<std::size_t>(received));
  return true;
}

bool is_readable(int socket, int milliseconds) {
  pollfd request{socket, POLLIN, 0};
  return poll(&request, 1, milliseconds) > 0;
}

std::string describe_end(int wait_status) {
  if (!WIFSIGNALED(wait_status)) return "exit " + std::to_string(WEXITSTATUS(wait_status));
  const char* name = sigabbrev_np(WTERMSIG(wait_status));
  return name != nullptr ? std::string("SIG") + name
                         : "signal " + std::to_string(WTERMSIG(wait_status));
}

}  // namespace seamfuzz::fuzz
