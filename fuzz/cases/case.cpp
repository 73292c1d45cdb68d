#include "fuzz/cases/case.hpp"

#include <algorithm>
#include <stdexcept>

namespace seamfuzz::fuzz {
namespace {

std::optional<int> neighbour_of(const Case& input, int index) {
  for (const Indices& part : input.parts) {
    const auto place = std::ranges::find(part, index);
    if (place != part.end()) return place + 1 == part.end() ? *(place - 1) : *(place + 1);
  }
  return std::nullopt;
}

// Replaces `index` with `heir`. A face that is left with two vertices, or a wall with one, is
// emptied.
void collapse(Indices& part, int index, int heir) {
  const std::size_t least = std::min<std::size_t>(part.size(), 3);
  if (std::ranges::count(part, heir) > 0) std::erase(part, index);
  std::ranges::replace(part, index, heir);
  if (part.size() < least) part.clear();
}

void drop_unused_points(Case& input, int fixed) {
  for (int index = static_cast<int>(input.points.size()) - 1; index >= fixed; --index) {
    const auto uses = [&](const Indices& part) { return std::ranges::count(part, index) > 0; };
    if (std::ranges::any_of(input.parts, uses)) continue;
    input.points.erase(index);
    for (Indices& part : input.parts) {
      for (int& other : part) other -= other > index ? 1 : 0;
    }
  }
}

}  // namespace

Case case_of(const Example& example, std::string_view scene) {
  const std::optional<Scene> known = scene_named(scene);
  if (!known) throw std::runtime_error("unknown scene '" + std::string(scene) + "'");
  Case result{{}, *known, example.parts};
  const std::size_t dimension = example.points.at(0).size();
  double* next = result.points.reset(dimension, example.points.size()).data();
  for (const Coordinates& point : example.points) {
    if (point.size() != result.points.dimension())
      throw std::runtime_error("the points of a case need two coordinates each, or three each");
    next = std::ranges::copy(point, next).out;
  }
  return result;
}

Case between(const Case& from, const Case& to, double t) {
  Case result = from;
  for (auto end = to.points.coordinates().begin(); double& x : result.points.coordinates())
    x += (*end++ - x) * t;
  return result;
}

double greatest_change(const Case& from, const Case& to) {
  double most = 0;
  for (auto end = to.points.coordinates().begin(); const double x : from.points.coordinates())
    most = std::max(most, std::abs(*end++ - x));
  return most;
}

std::optional<std::size_t> face_across(const Case& input, int from, int to) {
  for (std::size_t f = 0; f < input.parts.size(); ++f) {
    const Indices& face = input.parts[f];
    int previous = face.back();
    for (const int vertex : face) {
      if (previous == to && vertex == from) return f;
      previous = vertex;
    }
  }
  return std::nullopt;
}

void remove_point(Case& input, int index, int fixed) {
  if (index < fixed) return;
  if (input.scene == Scene::none) {
    input.points.erase(index);
    return;
  }
  if (const std::optional<int> heir = neighbour_of(input, index)) {
    for (Indices& part : input.parts) collapse(part, index, *heir);
    std::erase(input.parts, Indices{});
  }
  drop_unused_points(input, fixed);
}

}  // namespace seamfuzz::fuzz
