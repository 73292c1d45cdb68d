// Wavefront OBJ. The libraries for it round decimals their own way, and so would move vertices.
#include <algorithm>
#include <array>
#include <stdexcept>

#include "fuzz/level/readers/coordinate.hpp"
#include "oracle/depth.hpp"

namespace seamfuzz::fuzz {
namespace {

// The faces and lines as the file has them, before a direction is chosen to look from.
struct Mesh {
  struct Element {
    Id first;
    Id size;
    std::size_t offset;  // in the text
    Id line;
    bool is_face;
  };
  std::vector<std::array<Coordinate, 3>> vertices;
  std::vector<Id> indices;
  std::vector<Element> elements;
  std::size_t curves = 0;
};

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text) {}

  Mesh read() {
    for (; at_ < text_.size(); ++at_, ++line_) {
      const std::string_view keyword = word();
      if (keyword == "v") read_vertex(keyword);
      if (keyword == "f" || keyword == "l") read_element(keyword);
      if (keyword == "surf" || keyword == "curv") ++mesh_.curves;
      if (mesh_.indices.size() + mesh_.vertices.size() > max_level_corners) {
        refuse_word(text_, keyword,
                    "there are more vertices and corners than the limit of 50,000,000");
      }
      while (!word().empty()) {
      }
    }
    // A face may come before its vertices.
    for (const Mesh::Element& element : mesh_.elements) {
      const Id most =
          std::ranges::max(std::span(mesh_.indices).subspan(element.first, element.size));
      if (most >= mesh_.vertices.size()) {
        refuse_at(text_, element.offset,
                  "vertex " + std::to_string(most + 1) + " is out of range: the file has " +
                      std::to_string(mesh_.vertices.size()));
      }
    }
    return std::move(mesh_);
  }

 private:
  char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\n';
  }
  bool is_continued() const { return peek() == '\\' && peek(1) == '\n' && at_ + 1 < text_.size(); }

  // The statement's next word, or an empty one at its end.
  std::string_view word() {
    for (; peek() == ' ' || peek() == '\t' || is_continued(); ++at_) {
      if (peek() != '\\') continue;
      ++at_;
      ++line_;
    }
    if (peek() == '#') at_ = std::min(text_.find('\n', at_), text_.size());
    const std::size_t start = at_;
    while (peek() != ' ' && peek() != '\t' && peek() != '\n' && peek() != '#' && !is_continued())
      ++at_;
    return text_.substr(start, at_ - start);
  }

  void read_vertex(std::string_view keyword) {
    for (Coordinate& coordinate : mesh_.vertices.emplace_back()) {
      const std::string_view number = word();
      if (number.empty()) refuse_word(text_, keyword, "a vertex needs three numbers");
      coordinate = read_coordinate(text_, number);
    }
  }

  Id read_index(std::string_view item) const {
    const std::string_view digits = item.substr(0, item.find('/'));
    std::int64_t index = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), index);
    if (error == std::errc::invalid_argument || end != digits.data() + digits.size()) {
      refuse_word(text_, item, in_quotes(item) + " is not the number of a vertex");
    }
    if (index < 0) index += std::ssize(mesh_.vertices) + 1;
    if (index <= 0 || index > INT32_MAX) {
      refuse_word(text_, item,
                  "vertex " + in_quotes(digits) + " is out of range: they count from 1, and " +
                      std::to_string(mesh_.vertices.size()) + " come before this line");
    }
    return static_cast<Id>(index - 1);
  }

  void read_element(std::string_view keyword) {
    Mesh::Element element{static_cast<Id>(mesh_.indices.size()), 0,
                          static_cast<std::size_t>(keyword.data() - text_.data()), line_,
                          keyword == "f"};
    for (std::string_view item = word(); !item.empty(); item = word(), ++element.size)
      mesh_.indices.push_back(read_index(item));
    if (element.size < (element.is_face ? 3 : 2)) {
      refuse_word(text_, keyword,
                  element.is_face ? "a face needs three vertices or more"
                                  : "a line needs two vertices or more");
    }
    mesh_.elements.push_back(element);
  }

  std::string_view text_;
  std::size_t at_ = 0;
  Id line_ = 1;
  Mesh mesh_;
};

// Whether the face has an area, and shows under a ten-thousandth of it from above. Rounding tilts a
// wall by about that much.
bool is_upright(const Map& map, std::span<const Id> ring) {
  const auto from_first = [&](Id id) {
    const P p = map.vertices[id];
    const P first = map.vertices[ring[0]];
    return std::array{p.x - first.x, p.y - first.y, map.heights[id] - map.heights[ring[0]]};
  };
  std::array<double, 3> normal{};
  for (std::size_t i = 2; i < ring.size(); ++i) {
    const auto a = from_first(ring[i - 1]);
    const auto b = from_first(ring[i]);
    for (std::size_t k = 0; k < 3; ++k)
      normal[k] += a[(k + 1) % 3] * b[(k + 2) % 3] - a[(k + 2) % 3] * b[(k + 1) % 3];
  }
  return std::abs(normal[2]) < 1e-4 * std::max(std::abs(normal[0]), std::abs(normal[1]));
}

Map seen_from_above(const Mesh& mesh, Up up) {
  const std::size_t across = up == Up::y ? 2 : 1;
  Map map;
  for (const std::array<Coordinate, 3>& v : mesh.vertices) {
    map.vertices.push_back({v[0].wide, v[across].wide});
    map.singles.push_back({v[0].single, v[across].single});
    map.heights.push_back(v[3 - across].wide);
  }
  std::vector<Id> lines;
  for (const Mesh::Element& element : mesh.elements) {
    const std::span<const Id> ids = std::span(mesh.indices).subspan(element.first, element.size);
    if (!element.is_face) {
      for (std::size_t i = 1; i < ids.size(); ++i)
        map.walls.push_back({ids[i - 1], ids[i], element.line});
      continue;
    }
    lines.push_back(element.line);
    if (is_upright(map, ids)) {
      ++map.upright_faces;
    } else {
      map.add_face(ids, static_cast<Id>(lines.size()));
    }
  }
  // In x and z, a face that looks up along y is clockwise.
  map.winding = up == Up::y ? Turn::right : Turn::left;
  map.winding = usual_winding(map);
  map.first_vertex_number = 1;
  map.wall_name = [](Id line) { return "the wall of line " + std::to_string(line); };
  map.face_name = [lines = std::move(lines)](Id face) {
    return "face " + std::to_string(face) + " (line " + std::to_string(lines[face - 1]) + ")";
  };
  return map;
}

// Whether so many faces are upright or upside down that this is hardly a view from above.
bool looks_wrong(const Map& map) {
  const auto is_usual = [&](const Face& face) {
    return oracle::winding(map.ring_of(face)) == map.winding;
  };
  const auto usual = static_cast<std::uint64_t>(std::ranges::count_if(map.faces, is_usual));
  return map.faces.size() >= 8 && 4 * usual < 3 * map.faces.size();
}

}  // namespace

Level read_obj(std::string_view text, std::optional<Up> up) {
  const Mesh mesh = Parser(text).read();
  if (mesh.elements.empty()) throw std::runtime_error("it has no face");
  Level level{"OBJ", {}};
  Map& map = level.maps.emplace_back(seen_from_above(mesh, up.value_or(Up::y)));
  const auto is_level_with_first = [&](P p) { return p.y == map.vertices[0].y; };
  const bool is_edge_on = map.faces.empty() && map.upright_faces > 0;
  if (!up && (is_edge_on || std::ranges::all_of(map.vertices, is_level_with_first))) {
    Map other = seen_from_above(mesh, Up::z);
    if (other.faces.size() >= map.faces.size()) {
      map = std::move(other);
      level.remarks.emplace_back("Seen along y it is all upright, so z is taken as up.");
    }
  } else if (!up && looks_wrong(map)) {
    level.remarks.emplace_back(
        "Many faces look down along y. Unless they are ceilings, pass --up z.");
  }
  if (map.faces.empty() && map.walls.empty())
    throw std::runtime_error("every face is upright; --up chooses between y and z");
  if (mesh.curves > 0) level.remarks.emplace_back("Its curves and curved surfaces are left out.");
  return level;
}

}  // namespace seamfuzz::fuzz
