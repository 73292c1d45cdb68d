#include "app/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <memory>

#include "results/json.hpp"
#include "values/digest.hpp"

namespace seamfuzz::app {
namespace {

constexpr std::string_view draft_prefix = ".seamfuzz-draft-";

// Of this machine too, since several may share a folder.
std::string own_draft_prefix() {
  std::array<char, 256> host{};
  gethostname(host.data(), host.size() - 1);
  return fmt::format("{}{}-", draft_prefix, digest(host.data()));
}

void remove_stale_drafts(const std::filesystem::path& folder) {
  const std::string prefix = own_draft_prefix();
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename();
    if (name.starts_with(prefix) && kill(std::atoi(name.c_str() + prefix.size()), 0) != 0 &&
        errno == ESRCH) {
      std::filesystem::remove(entry.path(), ignored);
    }
  }
}

[[noreturn]] void fail(std::string_view action, const std::filesystem::path& path,
                       std::string_view cause) {
  throw std::runtime_error(fmt::format("cannot {} {}: {}", action,
                                       path == "-" ? "standard input" : path.string(), cause));
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
      std::fopen(path == "-" ? "/dev/null" : path.c_str(), "rb"), std::fclose);
  if (!file) fail("read", path, std::strerror(errno));
  std::FILE* const stream = path == "-" ? stdin : file.get();
  const std::string too_large = fmt::format("it is larger than the limit of {} MiB", limit >> 20);
  std::string text;
  std::error_code unknown;
  if (const std::uintmax_t size = std::filesystem::file_size(path, unknown); !unknown) {
    if (size > limit) fail("read", path, too_large);
    text.reserve(size);
  }
  std::array<char, 65536> buffer;
  while (const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), stream)) {
    text.append(buffer.data(), size);
    if (text.size() > limit) fail("read", path, too_large);
  }
  if (std::ferror(stream) != 0) fail("read", path, std::strerror(errno));
  return text;
}

Results read_results(const std::filesystem::path& path) {
  const std::string text = read_file(path, max_results_bytes);
  try {
    return results_from_json(text);
  } catch (const std::runtime_error& error) {
    fail("read", path, error.what());
  }
}

std::filesystem::path results_file(const std::filesystem::path& path) {
  return std::filesystem::is_directory(path) ? path / "results.json" : path;
}

Results read_campaign(const std::filesystem::path& path) {
  Results results = read_results(path);
  if (!results.settings.cases && !results.settings.seconds) {
    fail("use", path, "it is not the results.json of a campaign");
  }
  return results;
}

void write_file(const std::filesystem::path& path, std::string_view text, Flush flush) {
  // A link, a pipe or a device such as /dev/stdout is written through, not replaced.
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::symlink_status(path, ignored);
  if (std::filesystem::is_symlink(status) || std::filesystem::is_other(status)) {
    if (!(std::ofstream(path, std::ios::binary) << text << std::flush))
      fail("write", path, std::strerror(errno));
    return;
  }
  const std::filesystem::path draft =
      path.parent_path() / (own_draft_prefix() + std::to_string(getpid()));
  std::FILE* file = std::fopen(draft.c_str(), "wb");
  if (file == nullptr) fail("write", path, std::strerror(errno));
  const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size() &&
                       std::fflush(file) == 0 &&
                       (flush == Flush::later || fsync(fileno(file)) == 0 || errno == EINVAL);
  if (std::fclose(file) == 0 && written && std::rename(draft.c_str(), path.c_str()) == 0) return;
  const int cause = errno;
  std::remove(draft.c_str());
  fail("write", path, std::strerror(cause));
}

void prepare_folder(const std::filesystem::path& folder, std::string_view role) {
  const auto refuse = [&](std::string_view cause) {
    throw std::runtime_error(
        fmt::format("cannot write to the {} folder '{}': {}", role, folder.string(), cause));
  };
  if (folder.empty()) refuse("it has no name");
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) refuse(error.message());
  remove_stale_drafts(folder);
  // Permissions do not tell of a read-only or full disk, so try it.
  const std::filesystem::path probe = folder / (own_draft_prefix() + std::to_string(getpid()));
  const bool written = static_cast<bool>(std::ofstream(probe) << '?' << std::flush);
  const int cause = errno;
  std::filesystem::remove(probe, error);
  if (!written) refuse(std::strerror(cause));
}

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
  std::error_code ignored;
  return std::filesystem::equivalent(a, b, ignored);
}

FileLock::FileLock(const std::filesystem::path& path, double wait_seconds)
    : file_(open(path.c_str(),
                 O_CLOEXEC | (std::filesystem::is_directory(path) ? O_RDONLY : O_RDWR | O_CREAT),
                 0666)) {
  for (int waited = 0; flock(file_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; ++waited) {
    is_taken_ = waited * 0.002 >= wait_seconds;
    if (is_taken_) return;
    usleep(2000);
  }
}

FileLock::~FileLock() { close(file_); }

std::vector<std::filesystem::path> json_files_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".json" || entry.path().extension() == ".JSON")
      files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace seamfuzz::app
