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
  const std::string file = functions.front().source->file;
  std::ostringstream contents;
  if (!file.empty()) contents << std::ifstream(file, std::ios::binary).rdbuf();
  const std::string text = contents.str();
  const std::string sum = file.empty() ? "" : digest(text);
  for (Function& function : functions) {
    if (is_script && function.defined_in.empty()) {
      function.defined_in = file;
      function.line = line_in_script(text, function.name.op);
    }
    function.source->digest = sum;
    if (function.defined_in.empty()) continue;
    function.source->defined_in = as_named_here(function.defined_in);
    function.source->line = function.line;
  }
}

}  // namespace seamfuzz::fuzz
