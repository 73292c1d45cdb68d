#include "app/case_files.hpp"

#include <fmt/format.h>

#include <set>

#include "app/files.hpp"
#include "results/diagnoses.hpp"
#include "results/file_names.hpp"
#include "results/json.hpp"
#include "values/digest.hpp"

namespace seamfuzz::app {
namespace {

namespace fs = std::filesystem;

constexpr std::array case_folders{"findings", "diagnoses"};
constexpr std::string_view checksum_key = ",\n  \"checksum\": ";
constexpr std::string_view object_end = "\n}\n";

// A finding, or the case of a diagnosis in the same form.
struct CaseFile {
  std::string name;  // below the output folder
  Finding finding;
  std::string text;
};

std::vector<CaseFile> case_files(const Results& results) {
  std::vector<CaseFile> files;
  const auto add = [&](const std::string& name, const Finding& finding) {
    files.push_back({name, finding, finding_to_json(finding, *results.run_of(finding))});
  };
  for (std::size_t i = 0; const std::string& name : file_names(results.findings))
    add("findings/" + name, results.findings[i++]);
  const std::vector<Diagnosis> diagnoses = diagnoses_of(results);
  for (std::size_t i = 0; const std::string& name : file_names(diagnoses))
    add("diagnoses/" + name, diagnoses[i++].as_finding());
  return files;
}

// `body` is a JSON object without its end.
std::string with_checksum(const std::string& name, const std::string& body) {
  return fmt::format("{}{}\"{}\"{}", body, checksum_key, digest(name + body), object_end);
}

std::string with_checksum(const CaseFile& file) {
  return with_checksum(file.name, file.text.substr(0, file.text.size() - object_end.size()));
}

// Empty for anything but a file that could be ours.
std::string text_in(const fs::path& file) {
  std::error_code error;
  const bool is_plain = fs::is_regular_file(fs::symlink_status(file, error)) &&
                        fs::file_size(file, error) <= max_results_bytes;
  return is_plain ? read_file(file, max_results_bytes) : "";
}

}  // namespace

CaseFiles::CaseFiles(fs::path folder, const std::optional<Results>& earlier, Warn warn)
    : folder_(std::move(folder)), warn_(std::move(warn)) {
  for (const char* name : case_folders) prepare_folder(folder_ / name, "output");
  if (!earlier) return;
  for (const CaseFile& file : case_files(*earlier)) {
    if (text_in(folder_ / file.name) == file.text)
      write_file(folder_ / file.name, with_checksum(file));
  }
}

bool CaseFiles::is_unedited(const std::string& name) const {
  const std::string text = text_in(folder_ / name);
  return text == with_checksum(name, text.substr(0, text.rfind(checksum_key)));
}

std::vector<Finding> CaseFiles::write(const Results& results) {
  std::vector<Finding> changed;
  std::set<std::string> current;
  for (const CaseFile& file : case_files(results)) {
    current.insert(file.name);
    const bool is_first = !written_.contains(file.name);
    if (!is_first && written_.at(file.name) == digest(file.text)) continue;
    const fs::path path = folder_ / file.name;
    if (!fs::exists(fs::symlink_status(path)) || is_unedited(file.name)) {
      write_file(path, with_checksum(file));
    } else if (is_first) {
      warn_(fmt::format(
          "note: {} has been edited, and is left as it is; this run's case is in results.json",
          path.string()));
    }
    written_[file.name] = digest(file.text);
    if (file.name.starts_with("findings/")) changed.push_back(file.finding);
  }
  for (const char* below : case_folders) {
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / below)) {
      const std::string name = below / entry.path().filename();
      const bool is_spent =
          !current.contains(name) && (written_.erase(name) > 0 || !results.cut_short);
      if (is_spent && is_unedited(name)) fs::remove(entry.path());
    }
  }
  return changed;
}

}  // namespace seamfuzz::app
