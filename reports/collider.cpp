#include "reports/collider.hpp"

#include "reports/figures.hpp"
#include "reports/templates.hpp"

namespace seamfuzz::reports {
namespace {

constexpr std::size_t pieces_listed = 10;

std::string spot_text(const Spot& spot, double size) {
  return fmt::format("{} ({}% of the model's size) at ({:.6g}, {:.6g}, {:.6g})",
                     depth_text(spot.depth), depth_text(100 * spot.depth / size), spot.at.x,
                     spot.at.y, spot.at.z);
}

// `fault_of` gives what is wrong with a piece and how badly, or no text. The worst come first.
template <class FaultOf>
std::string pieces_text(const ColliderSurvey& survey, const std::string& head,
                        const std::string& none, FaultOf fault_of) {
  std::vector<std::pair<double, std::string>> rows;
  for (std::size_t i = 0; i < survey.pieces.size(); ++i) {
    const auto [gravity, text] = fault_of(survey.pieces[i]);
    const std::string& name = survey.pieces[i].name;
    if (!text.empty())
      rows.emplace_back(-gravity, fmt::format("piece {}{}: {}", i + 1,
                                              name.empty() ? "" : ", " + printable(name), text));
  }
  if (rows.empty()) return paragraph(head, none);
  std::ranges::stable_sort(rows, {}, &std::pair<double, std::string>::first);
  std::string out = paragraph(head, fmt::format("{} of {}", count_text(rows.size()),
                                                plural(survey.pieces.size(), "piece")));
  const std::string indent(width(head), ' ');
  for (std::size_t i = 0; i < std::min(rows.size(), pieces_listed); ++i)
    out += paragraph(indent, rows[i].second);
  if (rows.size() > pieces_listed)
    out += paragraph(indent,
                     "and " + count_text(rows.size() - pieces_listed) + " more; --json lists all");
  return out;
}

class Sketch {
 public:
  explicit Sketch(const ColliderSurvey& survey) : has_z_up_(survey.has_z_up) {
    for (const Triangle3d& face : survey.model_drawn) add(Figure::Role::model, face, 0);
    for (int i = 0; const ColliderPiece& piece : survey.pieces) {
      for (const Triangle3d& face : piece.drawn) add(Figure::Role::piece, face, i);
      ++i;
    }
  }

  // Marks those that are at least a quarter as deep as the first, which also gets a square.
  std::string with(const std::vector<Spot>& spots) const {
    Sketch marked = *this;
    for (const Spot& spot : spots) {
      if (4 * spot.depth >= spots[0].depth) marked.add(Figure::Role::mark, {&spot.at, 1}, 0);
    }
    const std::optional<int> deepest =
        spots.empty() ? std::nullopt : std::optional(marked.numbers_.at(spots[0].at));
    return sketch_svg(marked.positions_, marked.shapes_, deepest, has_z_up_);
  }

 private:
  void add(Figure::Role role, Points3d points, int colour) {
    Figure& shape = shapes_.emplace_back(Figure{role, {}, colour});
    for (const Point3d p : points) {
      const auto [entry, is_new] = numbers_.emplace(p, positions_.size());
      if (is_new) positions_.push_back({p.x, p.y, p.z});
      shape.points.push_back(entry->second);
    }
  }

  bool has_z_up_;
  std::map<Point3d, int> numbers_;
  std::vector<Coordinates> positions_;
  std::vector<Figure> shapes_;
};

}  // namespace

std::string collider_text(const ColliderSurvey& survey, const Style& style) {
  const auto head = [](std::string_view text) { return pad_right("  " + std::string(text), 14); };
  std::size_t most = 0;
  for (const ColliderPiece& piece : survey.pieces) most = std::max(most, piece.triangles);
  std::string out =
      paragraph("", fmt::format("{}: {} of up to {}, for {}, which has {} and is {:.4g} across",
                                style.bold(printable(survey.collider_file)),
                                plural(survey.pieces.size(), "piece"), plural(most, "triangle"),
                                printable(survey.model_file), count_text(survey.model_triangles),
                                survey.size)) +
      "\n";
  out += pieces_text(survey, head("not convex"), "none", [&](const ColliderPiece& piece) {
    if (piece.is_flat) return std::pair<double, std::string>(0, "it is flat, and covers nothing");
    return piece.dent
               ? std::pair(piece.dent->depth, "a dent of " + spot_text(*piece.dent, survey.size))
               : std::pair<double, std::string>();
  });
  out += pieces_text(
      survey, head("over limit"),
      survey.max_faces ? fmt::format("none has over {} triangles", *survey.max_faces)
                       : "not checked; --max-faces gives the limit, which in Unity is 255",
      [&](const ColliderPiece& piece) {
        return std::pair(static_cast<double>(piece.triangles),
                         piece.is_over_limit
                             ? fmt::format("{}, and the limit is {}",
                                           plural(piece.triangles, "triangle"), *survey.max_faces)
                             : "");
      });
  const auto deepest = [&](const std::vector<Spot>& spots, const std::string& what) {
    return spots.empty() ? "none found" : what + " by " + spot_text(spots[0], survey.size);
  };
  out += paragraph(head("uncovered"), deepest(survey.uncovered, "the model is outside all pieces"));
  out += paragraph(head("overshoot"), survey.overshoot
                                          ? deepest(*survey.overshoot, "empty space is blocked")
                                          : "not checked, since the model is too open");
  out += "\n";
  for (const std::string& remark : survey.remarks) out += paragraph("", printable(remark));
  return out +
         paragraph("",
                   fmt::format("Each piece counts as the hull of its vertices. Depths up to {} are "
                               "left out. Each point is decided exactly, but they are found by "
                               "sampling, so the true depths may be greater.",
                               depth_text(survey.least_depth)));
}

std::string collider_html(const ColliderSurvey& survey) {
  Fields fields;
  fields.set("mark", collider_page_mark)
      .set("css", std::string(asset("page.css")).append(asset("figures.css")))
      .set("script", asset("turning.js"))
      .set("collider", printable(survey.collider_file))
      .set("model", printable(survey.model_file))
      .set("text", collider_text(survey, {}));
  const Sketch sketch(survey);
  const auto add = [&](std::string_view title, const std::vector<Spot>& spots) {
    fields.add("figures")
        .set("title", title)
        .set("svg", sketch.with(spots))
        .set("caption",
             spots.empty()
                 ? "Nowhere that was found."
                 : "The square marks the deepest: " + spot_text(spots[0], survey.size) + ".");
  };
  add("Where the model sticks out", survey.uncovered);
  if (survey.overshoot) add("Where empty space is blocked", *survey.overshoot);
  std::vector<Spot> dents;
  for (const ColliderPiece& piece : survey.pieces) {
    if (piece.dent) dents.push_back(*piece.dent);
  }
  std::ranges::sort(dents, std::greater(), &Spot::depth);
  if (!dents.empty()) add("Where pieces are dented", dents);
  return render("collider.html.mustache", fields);
}

}  // namespace seamfuzz::reports
