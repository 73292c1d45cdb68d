// The kernels of a plugin, as functions over doubles.
#pragma once

#include <seamfuzz/abi.hpp>
#include <seamfuzz/values.hpp>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "values/type.hpp"

namespace seamfuzz::plain {

using Case = std::vector<Point<double>>;

struct Reply {
  abi::Answer answer;
  Case corners;  // of a hull
};

struct Subject {
  // Requires values of the type.
  Reply call(const Case& points) const;

  // Whether the range is the whole type, which `seamfuzz run` must be told with --range full.
  bool is_full() const { return low == facts(type).lowest && high == facts(type).highest; }

  // Whether a campaign may use x. Outside the full range, a nonzero float is at least R * u^2.
  bool allows(double x) const;

  std::string name;
  std::string_view operation;
  Type type;
  double low;
  double high;
  const abi::Entry* entry;
  std::string plugin;  // its file name
};

// Throws std::runtime_error if the plugin cannot be loaded.
std::vector<Subject> load(const std::filesystem::path& plugin);

// Throws std::runtime_error if none has that name.
const Subject& named(const std::vector<Subject>& subjects, std::string_view name);

// Reads LO:HI. Throws std::runtime_error unless that holds zero and is within the type.
void set_range(Subject& subject, const std::string& text);

}  // namespace seamfuzz::plain
