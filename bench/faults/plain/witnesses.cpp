#include "bench/faults/plain/witnesses.hpp"

#include <fstream>
#include <iostream>
#include <map>
#include <sstream>
#include <stdexcept>

#include "bench/faults/plain/verdict.hpp"

namespace seamfuzz::plain {
namespace {

// x,y is a point, and x,y*n is that point n times.
void append(Case& points, const std::string& word) {
  std::istringstream text(word.find('*') == std::string::npos ? word + "*1" : word);
  Point<double> p{};
  char comma = 0;
  char star = 0;
  int count = 0;
  text >> p.x >> comma >> p.y >> star >> count;
  if (!text || !text.eof() || comma != ',' || star != '*' || count < 1 || count > 1000) {
    throw std::runtime_error("'" + word + "' is neither x,y nor x,y*n with n up to 1000");
  }
  points.insert(points.end(), static_cast<std::size_t>(count), p);
}

std::map<std::string, Case> read(const std::filesystem::path& file) {
  std::ifstream text(file);
  if (!text) throw std::runtime_error("cannot read " + file.string());
  std::map<std::string, Case> witnesses;
  std::string name;
  for (std::string line; std::getline(text, line);) {
    if (line.starts_with('#')) continue;
    std::istringstream words(line);
    if (!line.starts_with(' ')) words >> name;
    for (std::string word; words >> word;) append(witnesses[name], word);
  }
  return witnesses;
}

// Empty if the case proves the fault.
std::string_view objection(const Subject& fault, const Subject& twin, const Case& points) {
  const Operation& operation = operation_of(fault);
  if (points.empty()) return "it has no witness";
  if (points.size() < operation.least_points ||
      (points.size() > operation.least_points && !operation.takes_more)) {
    return "its witness has the wrong number of points";
  }
  for (const auto& p : points) {
    if (!fault.allows(p.x) || !fault.allows(p.y)) return "its witness is outside its range or type";
  }
  if (!is_right(twin, operation, points)) return "its twin is wrong on its witness";
  if (is_right(fault, operation, points)) return "it is right on its witness";
  return {};
}

}  // namespace

std::string witness_line(const Subject& subject, const Case& points) {
  std::string line = subject.name;
  for (const auto& p : points) {
    line += " " + shortest_decimal(Type::f64, p.x) + "," + shortest_decimal(Type::f64, p.y);
  }
  return line;
}

bool check_witnesses(const std::filesystem::path& file, const std::vector<Subject>& faults,
                     const std::vector<Subject>& twins) {
  std::map<std::string, Case> witnesses = read(file);
  for (const auto& witness : witnesses) named(faults, witness.first);
  std::size_t proven = 0;
  for (const Subject& fault : faults) {
    const Subject& twin =
        named(twins, "twin-" + std::string(fault.operation) + "-" + std::string(name(fault.type)));
    const std::string_view reason = objection(fault, twin, witnesses[fault.name]);
    if (reason.empty()) {
      ++proven;
    } else {
      std::cout << fault.name << ": " << reason << '\n';
    }
  }
  std::cout << proven << " of " << faults.size() << " faults have a witness\n";
  return proven == faults.size();
}

}  // namespace seamfuzz::plain
