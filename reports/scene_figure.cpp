#include <fmt/format.h>

#include <utility>

#include "reports/explain.hpp"
#include "reports/figures.hpp"
#include "reports/shapes.hpp"
#include "reports/templates.hpp"
#include "reports/text.hpp"

namespace seamfuzz::reports {
namespace {

// In the units of the templates' viewBox.
constexpr double side = 330;
constexpr double margin = 36;
constexpr std::size_t max_named_points = 16;

struct Pixel {
  double x;
  double y;
};

// Fits the points to the square, at one scale on both axes. Long doubles cannot overflow here.
std::vector<Pixel> project(const std::vector<Coordinates>& points) {
  std::array<long double, 2> middle{};
  long double extent = 0;
  for (const std::size_t axis : {0U, 1U}) {
    const auto [low, high] =
        std::ranges::minmax(points, {}, [&](const Coordinates& p) { return p[axis]; });
    middle[axis] = (static_cast<long double>(low[axis]) + high[axis]) / 2;
    extent = std::max(extent, static_cast<long double>(high[axis]) - low[axis]);
  }
  const long double scale = extent > 0 ? (side - 2 * margin) / extent : 0;
  std::vector<Pixel> pixels;
  pixels.reserve(points.size());
  for (const Coordinates& p : points) {
    pixels.push_back({std::rint(static_cast<double>(side / 2 + (p[0] - middle[0]) * scale)),
                      std::rint(static_cast<double>(side / 2 - (p[1] - middle[1]) * scale))});
  }
  return pixels;
}

std::string path(const std::vector<Pixel>& pixels, const Indices& points) {
  std::string text;
  for (const int index : points) {
    if (index < 0 || index >= std::ssize(pixels)) continue;
    const Pixel p = pixels[static_cast<std::size_t>(index)];
    text += fmt::format("{}{} {}", text.empty() ? "M" : " ", p.x, p.y);
  }
  return text;
}

std::string arrowhead(Pixel from, Pixel to) {
  const double length = std::hypot(to.x - from.x, to.y - from.y);
  if (length == 0) return "";
  const Pixel back{(from.x - to.x) / length, (from.y - to.y) / length};
  return fmt::format("M{:.0f} {:.0f} {} {} {:.0f} {:.0f}", to.x + 15 * back.x - 6 * back.y,
                     to.y + 15 * back.y + 6 * back.x, to.x, to.y, to.x + 15 * back.x + 6 * back.y,
                     to.y + 15 * back.y - 6 * back.x);
}

void add_shapes(const Finding& finding, const std::vector<Pixel>& pixels, Fields& fields) {
  int faces = 0;
  int walls = 0;
  for (const Shape& shape : shapes_of(finding, finding.smallest)) {
    std::string outline = path(pixels, shape.points);
    std::string style;
    if (shape.role == Shape::Role::face) {
      style = fmt::format("face c{}", faces++ % 6);
      outline += "z";
    } else if (shape.role == Shape::Role::wall) {
      style = fmt::format("wall c{}", walls++ % 6);
    } else if (shape.role == Shape::Role::shot) {
      style = "shot";
      outline += arrowhead(pixels[0], pixels[1]);
    }
    if (!style.empty()) fields.add("paths").set("style", style).set("d", outline);
  }
  if (finding.function.op != "hull" || finding.smallest.calls.empty()) return;
  const Call& call = finding.smallest.calls.back();
  for (const auto& [reply, style] :
       {std::pair(&call.got, "face c1"), std::pair(&call.exact, "truth")}) {
    Indices corners;
    for (const int i : reply->indices.value_or(Indices{})) {
      if (i >= 0 && i < std::ssize(call.points))
        corners.push_back(call.points[static_cast<std::size_t>(i)]);
    }
    if (!corners.empty())
      fields.add("paths").set("style", style).set("d", path(pixels, corners) + "z");
  }
}

// Points that fall together share a label.
void add_names(const std::vector<Pixel>& pixels, Fields& fields) {
  std::vector<std::pair<Pixel, std::string>> labels;
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    const auto near = std::ranges::find_if(labels, [&](const auto& label) {
      return std::hypot(label.first.x - pixels[i].x, label.first.y - pixels[i].y) < 14;
    });
    if (near == labels.end()) {
      labels.emplace_back(pixels[i], point_name(i));
    } else {
      near->second += " " + point_name(i);
    }
  }
  for (const auto& [at, text] : labels) {
    fields.add("names")
        .set("x", fmt::format("{}", at.x))
        .set("y", fmt::format("{}", at.y + (at.y > side / 2 ? 26 : -15)))
        .set("text", text);
  }
}

}  // namespace

std::string scene_svg(const Finding& finding) {
  const std::vector<Pixel> pixels = project(finding.smallest.points);
  Fields fields;
  add_shapes(finding, pixels, fields);
  std::string dots;
  for (const Pixel p : pixels) dots += fmt::format("M{} {}h0", p.x, p.y);
  fields.set("dots", dots);
  if (pixels.size() <= max_named_points) add_names(pixels, fields);
  if (const std::optional<PointMap>& map = finding.illustration.map) {
    fields.set("zoom", fmt::format("M{} {}h18v18h-18z", pixels[map->point].x - 9,
                                   pixels[map->point].y - 9));
  }
  return render("scene.svg.mustache", fields);
}

std::string finding_svg(const Finding& finding) {
  Fields fields;
  fields.set("css", asset("figures.css"))
      .set("id", printable(finding.id()))
      .set("short_id", cut_to(printable(finding.id()), 80))
      .set("headline", capitalised(headline(finding)))
      .set("scene", scene_svg(finding));
  std::vector<std::string> points;
  for (std::size_t i = 0; i < std::min<std::size_t>(finding.smallest.points.size(), 10); ++i) {
    points.push_back(point_name(i) + " " +
                     point_text(finding.function.type, finding.smallest.points[i]));
  }
  double y = 432;
  std::string line;
  for (std::size_t i = 0; i < points.size(); ++i) {
    line += points[i] + "   ";
    if (i + 1 < points.size() && line.size() + points[i + 1].size() <= 46) continue;
    fields.add("points").set("y", fmt::format("{}", y)).set("text", std::exchange(line, ""));
    y += 17;
  }
  if (finding.illustration.map) {
    fields.set("map", map_svg(finding)).set("caption", map_caption(finding));
    y = std::max(
        y, 445 + 20 * std::ceil(static_cast<double>(finding.illustration.map->answers.size() + 2) /
                                2));
  }
  return render(
      "finding.svg.mustache",
      fields.set("caption_y", fmt::format("{}", y)).set("height", fmt::format("{}", y + 18)));
}

}  // namespace seamfuzz::reports
