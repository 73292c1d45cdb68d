// Fills the Mustache templates among the assets.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace seamfuzz::reports {

// A file of reports/assets.
std::string_view asset(std::string_view name);

// What a template is filled with. A section is shown for a flag that is set, for a text that is not
// empty, and for each item of a list.
struct Fields {
  Fields& set(const std::string& name, std::string_view text) {
    texts[name] = text;
    return *this;
  }
  Fields& flag(const std::string& name, bool on = true) { return set(name, on ? "true" : ""); }
  // Appends an item to a list, and gives that item.
  Fields& add(const std::string& list) { return lists[list].emplace_back(); }

  std::map<std::string, std::string> texts;
  std::map<std::string, std::vector<Fields>> lists;
};

// {{name}} is escaped for HTML and XML, and {{{name}}} is not.
std::string render(std::string_view name, const Fields& fields);

}  // namespace seamfuzz::reports
