// What an adapter may say about one of its functions. Part of adapter.hpp.
#pragma once

#include <cstdio>
#include <map>
#include <string>
#include <utility>

namespace seamfuzz {

// What a yes-or-no function says on the boundary of a shape, or when segments only touch.
enum class Boundary {
  closed,     // yes
  open,       // no
  half_open,  // either, as long as exactly one face of a tiling claims each shared point
};

class Declaration {
 public:
  // Tells this function from the kernel's others for the same operation.
  Declaration& method(std::string name) { return set("method", std::move(name)); }
  // The method is wrong on some input even in exact arithmetic, for this reason.
  Declaration& flawed(std::string reason) { return set("flawed", std::move(reason)); }

  // Conventions.
  Declaration& left_is_positive() { return set("left", "positive"); }
  Declaration& left_is_negative() { return set("left", "negative"); }
  // For the other signs, by the answer that is usually positive: "inside" or "above".
  Declaration& positive_for(const std::string& answer) { return set(answer, "positive"); }
  Declaration& negative_for(const std::string& answer) { return set(answer, "negative"); }
  Declaration& ties_are_collinear() { return set("ties", "collinear"); }
  Declaration& ties_take_a_side() { return set("ties", "either-side"); }
  Declaration& boundary(Boundary rule) {
    if (rule == Boundary::half_open) return set("boundary", "half-open");
    return set("boundary", rule == Boundary::open ? "open" : "closed");
  }
  // For a shot at a triangle, whose front is the side from which it runs counter-clockwise.
  Declaration& two_sided() { return set("culling", "none"); }
  Declaration& culls_back_faces() { return set("culling", "back"); }
  Declaration& culls_front_faces() { return set("culling", "front"); }
  Declaration& ends_count(bool start, bool end) {
    return set("ends", start ? (end ? "both" : "start") : (end ? "end" : "neither"));
  }
  Declaration& coplanar_hits(bool hits) { return set("coplanar", hits ? "hit" : "miss"); }
  Declaration& even_odd_fill() { return set("fill", "even-odd"); }
  Declaration& non_zero_fill() { return set("fill", "non-zero"); }
  Declaration& plain_area() { return set("value", "area"); }
  Declaration& twice_the_area() { return set("value", "doubled"); }
  Declaration& sign_only() { return set("value", "sign"); }
  Declaration& counter_clockwise_hull() { return set("winding", "ccw"); }
  Declaration& clockwise_hull() { return set("winding", "cw"); }
  Declaration& drops_collinear() { return set("collinear", "dropped"); }
  Declaration& keeps_collinear() { return set("collinear", "kept"); }
  Declaration& first_once() { return set("first", "once"); }
  Declaration& repeats_first() { return set("first", "repeated"); }
  Declaration& cuts_along_diagonals() { return set("cuts", "diagonals"); }
  Declaration& cuts_anywhere() { return set("cuts", "anywhere"); }

  // The domain. No case outside it is tried.
  Declaration& convex_only() { return set("shape", "convex"); }
  Declaration& simple_only() { return set("shape", "simple"); }
  Declaration& counter_clockwise_only() { return set("order", "ccw"); }
  Declaration& clockwise_only() { return set("order", "cw"); }
  Declaration& max_vertices(unsigned count) { return set("max-vertices", std::to_string(count)); }
  // A region has one outline, which comes first, and then its holes.
  Declaration& one_outline() { return set("outlines", "one"); }
  Declaration& no_degenerate_input() { return set("degenerate", "excluded"); }
  // Walls and faces have whole coordinates within ±limit; only the query or the shot is fractional.
  Declaration& whole_walls(long long limit = 1LL << 53) {
    return set("whole-walls", std::to_string(limit));
  }

  // What a hull in space or a decomposition promises.
  Declaration& max_faces(unsigned count) { return set("max-faces", std::to_string(count)); }
  // It is right to within this share of the shape's greatest extent on any axis.
  Declaration& approximate(double share) {
    char text[32];
    std::snprintf(text, sizeof text, "%.15g", share);
    return set("approximate", text);
  }
  // No two pieces overlap.
  Declaration& partition() { return set("pieces", "partition"); }

  Declaration& set(const std::string& key, std::string value) {
    properties_[key] = std::move(value);
    return *this;
  }
  const std::map<std::string, std::string>& properties() const { return properties_; }

 private:
  std::map<std::string, std::string> properties_;
};

}  // namespace seamfuzz
