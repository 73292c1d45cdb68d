// Builds a map from the lines and polygons that GeoJSON and WKT have in common.
#pragma once

#include "level/map.hpp"

namespace seamfuzz::level {

class Features {
 public:
  // `noun` is what the format calls a feature.
  Features(std::string format, std::string noun)
      : format_(std::move(format)), noun_(std::move(noun)) {}

  // Starts a feature. The title may be empty.
  void begin(std::string title) { titles_.push_back(std::move(title)); }

  void add_vertex(Point2d p) { map_.vertices.push_back(p); }
  void add_vertex(Point2d p, Point<float> single);
  void leave_out_point() { ++points_; }

  // Each takes the vertices since the last one, and gives what is wrong with them, or nothing.
  std::string end_line();
  std::string end_ring(bool is_hole);

  // Features count from `first`. Throws std::runtime_error if none has a line or a ring.
  Level finish(Id first);

 private:
  Id owner() const { return static_cast<Id>(titles_.size() - 1); }

  std::string format_;
  std::string noun_;
  Map map_;
  std::vector<std::string> titles_;
  Id start_ = 0;
  std::size_t points_ = 0;
};

}  // namespace seamfuzz::level
