// The names of the files in findings/ and diagnoses/.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "results/results.hpp"

namespace seamfuzz {

// Lower-case letters, digits and single hyphens, so that it is safe in any shell and file system.
inline std::string safe_name(std::string_view text) {
  std::string safe;
  for (char c : text) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
      safe += c;
    } else if (!safe.empty() && safe.back() != '-') {
      safe += '-';
    }
  }
  return safe;
}

// In the order of the items. Ids that come to the same name are numbered.
template <class Item>
std::vector<std::string> file_names(const std::vector<Item>& items) {
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (Item item : items) {
    for (std::string* text : {&item.function.kernel, &item.function.method}) {
      *text = safe_name(*text).substr(0, 64);
    }
    const std::string stem = safe_name(item.id());
    std::string name = stem + ".json";
    for (int copy = 2; !taken.insert(name).second; ++copy) {
      name = stem + "-" + std::to_string(copy) + ".json";
    }
    names.push_back(name);
  }
  return names;
}

}  // namespace seamfuzz
