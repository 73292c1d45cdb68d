// Reading and writing whole files. Errors are std::runtime_error, and name the file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "results/results.hpp"

namespace seamfuzz::app {

inline constexpr std::size_t max_results_bytes = std::size_t{256} << 20;

// Refuses more than `limit` bytes. The path "-" is standard input.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

// A results.json or one finding.
Results read_results(const std::filesystem::path& path);

// An output folder stands for its results.json.
std::filesystem::path results_file(const std::filesystem::path& path);

// A results.json, and nothing less.
Results read_campaign(const std::filesystem::path& path);

// A reader sees the old file or the new one, never a part.
enum class Flush { later, to_disk };
void write_file(const std::filesystem::path& path, std::string_view text,
                Flush flush = Flush::later);

// Makes the folder, checks that it can be written to, and removes the drafts that a killed process
// has left in it. `role` is for the message: "output".
void prepare_folder(const std::filesystem::path& folder, std::string_view role);

// Whether both are there, and are one file by whatever paths and links.
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

// A lock on a folder, or on a file that is made for it. The system lets go of it however its
// process ends. On a file system without locks it excludes no one.
class FileLock {
 public:
  FileLock(const std::filesystem::path& path, double wait_seconds);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

  // Whether another process still had it when the wait ended.
  bool is_taken() const { return is_taken_; }

 private:
  int file_;
  bool is_taken_ = false;
};

// In the folder and below it, sorted.
std::vector<std::filesystem::path> json_files_in(const std::filesystem::path& folder);

}  // namespace seamfuzz::app
