// Reading and writing whole files. Errors are std::runtime_error, and name the file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "results/results.hpp"

namespace seamfuzz::cli {

inline constexpr std::size_t max_results_bytes = std::size_t{256} << 20;

// Refuses more than `limit` bytes. The path "-" is standard input.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

// A results.json or one finding.
Results read_results(const std::filesystem::path& path);

// An output folder stands for its results.json.
std::filesystem::path results_file(const std::filesystem::path& path);

// A results.json, and nothing less.
Results read_campaign(const std::filesystem::path& path);

// To the file if there is one, or else to standard output. It never replaces `source`.
void deliver(std::string_view text, const std::optional<std::string>& file,
             const std::filesystem::path& source);

// A reader sees the old file or the new one, never a part.
enum class Flush { later, to_disk };
void write_file(const std::filesystem::path& path, std::string_view text,
                Flush flush = Flush::later);

// Makes the folder, checks that it can be written to, and removes the drafts that a killed process
// has left in it. `role` is for the message: "output".
void prepare_folder(const std::filesystem::path& folder, std::string_view role);

// In the folder and below it, sorted.
std::vector<std::filesystem::path> json_files_in(const std::filesystem::path& folder);

}  // namespace seamfuzz::cli
