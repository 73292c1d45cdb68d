// Finds where each of a user's functions is declared.
#include <fstream>
#include <iterator>
#include <sstream>

#include "fuzz/sources/sources.hpp"
#include "input/text.hpp"
#include "values/digest.hpp"

namespace seamfuzz::fuzz {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> words_of(std::string line) {
  std::erase_if(line, [](char c) { return c == '_' || c == '-'; });
  for (char& c : line) c = std::isalnum(static_cast<unsigned char>(c)) != 0 ? c : ' ';
  std::istringstream stream(input::lower_case(line));
  return {std::istream_iterator<std::string>(stream), {}};
}

// The first line that starts as a definition does and names the operation, or 0.
std::uint64_t line_in_script(const std::string& text, const std::string& op) {
  constexpr std::array starts{"def", "function", "export", "exports", "const", "public", "static"};
  const std::string name = words_of(op).front();
  std::istringstream lines(text);
  std::uint64_t number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    const std::vector<std::string> words = words_of(line.substr(0, line.find_first_of("(=#/")));
    if (std::ranges::count(words, name) > 0 && std::ranges::count(starts, words.front()) > 0) {
      return number;
    }
  }
  return 0;
}

}  // namespace

std::string as_named_here(const fs::path& file) {
  const fs::path relative =
      fs::absolute(file).lexically_normal().lexically_relative(fs::current_path());
  return relative.empty() || *relative.begin() == ".." ? file.lexically_normal() : relative;
}

void add_origins(std::vector<Function>& functions, bool is_script) {
  std::vector<std::string> files = functions.front().source->other_files;
  files.insert(files.begin(), functions.front().source->file);
  std::vector<std::string> texts;
  for (const std::string& file : files) {
    std::ostringstream contents;
    if (!file.empty()) contents << std::ifstream(file, std::ios::binary).rdbuf();
    texts.push_back(contents.str());
  }
  for (Function& function : functions) {
    // Of several files, a kernel's own is the one with its class.
    const auto has_class = [&](const std::string& text) {
      const std::vector<std::string> words = words_of(text);
      const std::vector<std::string> wanted = words_of("class " + function.name.kernel);
      return std::search(words.begin(), words.end(), wanted.begin(), wanted.end()) != words.end();
    };
    const std::size_t own =
        files.size() == 1
            ? 0
            : static_cast<std::size_t>(std::ranges::find_if(texts, has_class) - texts.begin()) %
                  files.size();
    Source& source = *function.source;
    source.file = files[own];
    source.other_files = files;
    std::erase(source.other_files, source.file);
    if (is_script && function.defined_in.empty()) {
      function.defined_in = source.file;
      function.line = line_in_script(texts[own], function.name.op);
    }
    source.digest = source.file.empty() ? "" : digest(texts[own]);
    if (function.defined_in.empty()) continue;
    source.defined_in = as_named_here(function.defined_in);
    source.line = function.line;
  }
}

}  // namespace seamfuzz::fuzz
