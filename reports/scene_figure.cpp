#include <fmt/format.h>

#include <utility>

#include "reports/explain.hpp"
#include "reports/figures.hpp"
#include "reports/projection.hpp"
#include "reports/templates.hpp"
#include "reports/text.hpp"

namespace seamfuzz::reports {
namespace {

constexpr std::size_t max_named_points = 16;

std::string path(const std::vector<Point2d>& pixels, const Indices& points) {
  std::string text;
  for (const int index : points) {
    if (index < 0 || index >= std::ssize(pixels)) continue;
    const Point2d p = pixels[static_cast<std::size_t>(index)];
    text += fmt::format("{}{} {}", text.empty() ? "M" : " ", p.x, p.y);
  }
  return text;
}

std::string arrowhead(Point2d from, Point2d to) {
  const double length = std::hypot(to.x - from.x, to.y - from.y);
  if (length == 0) return "";
  const Point2d back{(from.x - to.x) / length, (from.y - to.y) / length};
  return fmt::format("M{:.0f} {:.0f} {} {} {:.0f} {:.0f}", to.x + 15 * back.x - 6 * back.y,
                     to.y + 15 * back.y + 6 * back.x, to.x, to.y, to.x + 15 * back.x + 6 * back.y,
                     to.y + 15 * back.y - 6 * back.x);
}

void add_shapes(const std::vector<Figure>& shapes, const Projection& view, Fields& fields) {
  const std::vector<Point2d>& pixels = view.pixels;
  const bool is_spatial = !view.model.empty();
  int faces = 0;
  int walls = 0;
  for (const Figure& shape : shapes) {
    std::string outline = path(pixels, shape.points);
    std::string style;
    if (shape.is_polygon() || shape.role == Figure::Role::mark) outline += "z";
    for (const Indices& hole : shape.holes) outline += path(pixels, hole) + "z";
    if (shape.role == Figure::Role::face) {
      style = fmt::format("face c{}", faces++ % 6);
    } else if (shape.role == Figure::Role::model) {
      style = is_spatial ? "model" : "truth";
    } else if (shape.role == Figure::Role::piece) {
      style = fmt::format("{} c{}", is_spatial ? "piece" : "face", shape.colour % 6);
    } else if (shape.role == Figure::Role::mark) {
      style = "witness";
    } else if (shape.role == Figure::Role::wall) {
      style = fmt::format("wall c{}", walls++ % 6);
    } else if (shape.role == Figure::Role::shot) {
      style = "shot";
      outline += arrowhead(pixels[0], pixels[1]);
    }
    if (style.empty()) continue;
    Fields& item = fields.add("paths").set("style", style).set("d", outline);
    if (is_spatial) item.set("of", joined(shape.points, " "));
  }
}

void add_hulls(const Finding& finding, const std::vector<Point2d>& pixels, Fields& fields) {
  if (finding.function.signature().returns != Returns::points || finding.smallest.calls.empty())
    return;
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

// Which way x, y and z run, in a corner.
void add_axes(const std::vector<Point2d>& axes, const std::array<const char*, 3>& names,
              Fields& fields) {
  constexpr Point2d origin{30, scene_side - 24};
  for (std::size_t k = 0; k < axes.size(); ++k) {
    const Point2d name = origin + axes[k] * 27 + Point2d{0, 4};
    fields.add("paths")
        .set("style", "axis")
        .set("d", fmt::format("M{} {}l{:.0f} {:.0f}", origin.x, origin.y, 18 * axes[k].x,
                              18 * axes[k].y));
    fields.add("axes")
        .set("x", fmt::format("{:.0f}", name.x))
        .set("y", fmt::format("{:.0f}", name.y))
        .set("text", names[k]);
  }
}

// Points that fall together share a label.
void add_names(const Projection& view, std::size_t count, bool has_direction, Fields& fields) {
  const auto place = [&](std::size_t i) {
    return view.model.empty() ? in_space(view.pixels[i]) : view.model[i];
  };
  std::vector<std::pair<std::size_t, std::string>> labels;
  for (std::size_t i = 0; i < count; ++i) {
    if (has_direction && i == 1) continue;
    const auto near = std::ranges::find_if(
        labels, [&](const auto& label) { return length(place(label.first) - place(i)) < 14; });
    if (near == labels.end()) {
      labels.emplace_back(i, point_name(i));
    } else {
      near->second += " " + point_name(i);
    }
  }
  for (const auto& [i, text] : labels) {
    const Point2d at = view.pixels[i];
    fields.add("names")
        .set("of", view.model.empty() ? "" : std::to_string(i))
        .set("x", fmt::format("{}", at.x))
        .set("y", fmt::format("{}", at.y + (at.y > scene_side / 2 ? 26 : -15)))
        .set("text", text);
  }
}

void add_square(const Projection& view, std::size_t point, Fields& fields) {
  const Point2d at = view.pixels[point];
  fields.set("zoomed", std::to_string(point))
      .set("zoom", fmt::format("M{} {}h18v18h-18z", at.x - 9, at.y - 9));
}

// A drawing of very many faces keeps the witnesses, and the faces that are nearest to the first.
std::vector<Figure> shapes_to_draw(const Finding& finding, const Projection& view) {
  constexpr std::size_t most = 2400;
  std::vector<Figure> shapes = shapes_of(finding, finding.smallest);
  if (shapes.size() <= most || view.model.empty()) return shapes;
  const auto at = [&](const Figure& shape) {
    return view.model[static_cast<std::size_t>(shape.points[0])];
  };
  const Point3d focus = at(shapes.back());
  std::ranges::stable_sort(shapes, std::greater(), [&](const Figure& shape) {
    return shape.role == Figure::Role::mark ? -1 : length(at(shape) - focus);
  });
  return {shapes.end() - most, shapes.end()};
}

Fields fields_of(const Projection& view, const std::array<const char*, 3>& axis_names) {
  Fields fields;
  for (const Point3d& p : view.model)
    fields.texts["model"] +=
        fmt::format("{}{:.1f} {:.1f} {:.1f}", &p == view.model.data() ? "" : ",", p.x, p.y, p.z);
  if (!view.axes.empty())
    fields.set("yaw", fmt::format("{:.3f}", std::atan2(view.axes[1].x, view.axes[0].x)));
  add_axes(view.axes, axis_names, fields);
  return fields;
}

Projection view_of(const Finding& finding) {
  return project(finding.function.signature(), positions_in(finding), finding.scene == "flight");
}

}  // namespace

std::string scene_caption(const Finding& finding) {
  const Signature& signature = finding.function.signature();
  const Projection view = view_of(finding);
  std::string caption;
  if (signature.returns == Returns::points) caption += " The true hull is dashed.";
  if (signature.builds_collider()) {
    if (signature.returns == Returns::pieces)
      caption += view.model.empty() ? " The ring is dashed." : " The mesh is grey.";
    caption += " What came back is in colour, and a red dot marks each flaw that has a place.";
  }
  if (view.radius > 0)
    caption += view.model.empty() ? " The circle through A, B and C is dashed."
                                  : " The sphere through A, B, C and D is dashed.";
  if (signature.is_direction(1)) caption += " B is the ray's direction.";
  if (view.is_shortened) caption += " The shot is longer than it is drawn.";
  return finding.illustration.map ? caption + " The square marks the zoom." : caption;
}

std::string scene_svg(const Finding& finding) {
  const Signature& signature = finding.function.signature();
  const Projection view = view_of(finding);
  const std::vector<Point2d>& pixels = view.pixels;
  Fields fields = fields_of(view, {"x", "y", "z"});
  if (view.radius > 0)
    fields.set("circle", fmt::format(R"(cx="{:.1f}" cy="{:.1f}" r="{:.1f}")", view.centre.x,
                                     view.centre.y, view.radius));
  add_shapes(shapes_to_draw(finding, view), view, fields);
  add_hulls(finding, pixels, fields);
  std::string dots;
  for (const Point2d p : pixels) dots += fmt::format("M{} {}h0", p.x, p.y);
  const std::size_t given = finding.smallest.points.size();
  fields.set("dots", dots).flag("fine", signature.builds_collider());
  if (given <= max_named_points) add_names(view, given, signature.is_direction(1), fields);
  if (const std::optional<PointMap>& map = finding.illustration.map)
    add_square(view, map->point, fields);
  return render("scene.svg.mustache", fields);
}

std::string sketch_svg(std::vector<Coordinates> positions, const std::vector<Figure>& shapes,
                       std::optional<int> squared, bool has_z_up) {
  for (Coordinates& p : positions) p = has_z_up ? p : Coordinates{p[2], p[0], p[1]};
  const Projection view = project(FunctionName{}.signature(), positions, false);
  Fields fields = fields_of(view, has_z_up ? std::array{"x", "y", "z"} : std::array{"z", "x", "y"});
  add_shapes(shapes, view, fields);
  if (squared) add_square(view, static_cast<std::size_t>(*squared), fields);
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
