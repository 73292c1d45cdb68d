
#include <array>
#include <utility>

#include "fuzz/generators/layouts.hpp"
#include "oracle/oracle.hpp"

namespace seamfuzz::fuzz {
namespace {

using Vertices = std::vector<Point2d>;

// Each shape appends about n vertices, within the square from -1 to 1.

void convex(Random& random, int n, Vertices& out) {
  for (int i = 0; i < n; ++i) out.push_back(on_circle((i + 0.9 * random.unit()) / n));
}

void star(Random& random, int n, Vertices& out) {
  const double hollow = random.scale(0x1p-10, 0.75);
  convex(random, n, out);
  for (std::size_t i = 1; i < out.size(); i += 2) {
    out[i] = out[i] * (hollow * (1 + random.unit() / 4));
  }
}

// Pointed teeth, whose tips are level with each other and so are their roots.
void comb(Random& random, int n, Vertices& out) {
  const int steps = std::max(2, (n - 3) / 2 * 2);
  const double root = random.between(-3, 2) / 4.0;
  out = {{-1, -1}, {1, -1}};
  for (int i = 0; i <= steps; ++i) out.push_back({1 - 2.0 * i / steps, i % 2 == 0 ? 1 : root});
}

// A band that winds inward and comes back.
void spiral(Random& random, int n, Vertices& out) {
  const int steps = std::max(3, n / 2);
  const double pace = 1.0 / random.between(4, 9);
  const double pitch = 1 / (steps * pace + 1);
  const auto at = [&](int i, double inset) {
    return on_circle(i * pace) * (1 - (i * pace + inset) * pitch);
  };
  for (int i = 0; i < steps; ++i) out.push_back(at(i, 0));
  for (int i = steps - 1; i >= 0; --i) out.push_back(at(i, 0.4));
}

// Columns of different heights above and below a spine.
void rectilinear(Random& random, int n, Vertices& out) {
  const int columns = std::max(1, n / 4);
  for (const int side : {-1, 1}) {
    for (int i = 0; i < columns; ++i) {
      const double height = side * random.between(1, 4) / 4.0;
      for (const int edge : {i, i + 1}) {
        const Point2d corner{side * (1 - 2.0 * edge / columns), height};
        if (out.empty() || out.back() != corner) out.push_back(corner);
      }
    }
  }
}

// Crosses itself, where the even-odd and non-zero rules part.
void tangled(Random& random, int n, Vertices& out) {
  for (int i = 0; i < n; ++i) out.push_back({random.signed_unit(), random.signed_unit()});
}

struct RingShape {
  std::string_view name;
  void (*outline)(Random& random, int n, Vertices& out);
};

constexpr std::array<RingShape, 6> ring_shapes{{{"convex", convex},
                                                {"star", star},
                                                {"comb", comb},
                                                {"spiral", spiral},
                                                {"rectilinear", rectilinear},
                                                {"tangled", tangled}}};

void draw_shape(Sampler& sampler, Vertices& ring) {
  Random& random = sampler.random();
  sampler.sample(2, 0);
  const RingShape& shape = sampler.domain().convex ? ring_shapes.front() : random.pick(ring_shapes);
  sampler.rename_family(shape.name);
  const auto wanted =
      static_cast<std::size_t>(random.one_in(16) ? random.scale(16, 400) : random.uniform(3, 16));
  shape.outline(random, static_cast<int>(std::min(wanted, sampler.domain().max_vertices)), ring);
  const Point2d turn =
      random.one_in(3) ? on_circle(random.unit()) * 0.7 : on_circle(random.between(0, 3) / 4.0);
  const double squash = random.one_in(6) ? random.scale(0x1p-20, 1) : 1;
  for (Point2d& p : ring) p = sampler.at(turned({p.x, p.y * squash}, turn));
}

// Gives a point of the family's line that is left out of the ring.
Point2d draw_on_line(Sampler& sampler, Vertices& ring) {
  Random& random = sampler.random();
  const std::size_t on_line = 3 + random.below(3);
  const Sampled2d& sampled =
      sampler.sample(on_line, on_line > 3 && random.one_in(3) ? 0 : 1 + random.below(2));
  ring = sampled.locus;
  const auto spare = ring.begin() + random.between<std::ptrdiff_t>(1, std::ssize(ring) - 2);
  const Point2d query = sampler.query(*spare, *(spare - 1), *(spare + 1));
  ring.erase(spare);
  for (const Point2d p : sampled.free) {
    ring.push_back(sampler.on_side(p, sampled.locus.front(), sampled.locus.back(), Turn::left));
  }
  return query;
}

void insert_after(Vertices& ring, std::size_t i, Point2d p) {
  ring.insert(ring.begin() + static_cast<std::ptrdiff_t>(i) + 1, p);
}

// Rounding dents a convex ring, so for a function that needs one, its hull stands in.
void make_convex(Vertices& ring) {
  Vertices corners;
  for (const std::size_t i : oracle::hull(ring)) corners.push_back(ring[i]);
  ring = corners;
}

// A stretch of the ring is walked again backwards. It adds exactly nothing to the area, whatever
// its coordinates, and if it is the whole ring then none is left.
void retrace(Random& random, Vertices& ring) {
  const Vertices path = ring;
  const std::size_t last = path.size() - 1;
  const std::size_t first = random.one_in(2) ? 0 : random.below(last);
  for (std::size_t i = last; i-- > std::max<std::size_t>(first, 1);) ring.push_back(path[i]);
}

void sometimes_pad(Sampler& sampler, Case& out, std::size_t lead, bool is_ring) {
  if (out.points.size() > 12 || out.points.size() < lead + 3 || !sampler.random().one_in(24))
    return;
  pad_ring(sampler, out, lead, lead + large_size(sampler), is_ring);
}

// Gives the family's own query, if it has one.
std::optional<Point2d> fill_ring(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  Vertices& ring = out.xy();
  std::optional<Point2d> query;
  if (random.one_in(2)) {
    query = draw_on_line(sampler, ring);
  } else {
    draw_shape(sampler, ring);
  }
  if (sampler.domain().convex) make_convex(ring);
  if (!sampler.domain().convex && !sampler.domain().simple && ring.size() > 2 && ring.size() < 32 &&
      random.one_in(12))
    retrace(random, ring);
  while (random.one_in(5) && ring.size() < max_generated_points - 32) {
    const std::size_t i = random.below(ring.size());
    insert_after(ring, i,
                 random.one_in(3)
                     ? ring[i]
                     : sampler.place(along(ring[i], Points2d(ring).after(i), sampler.fraction())));
  }
  std::rotate(ring.begin(), ring.begin() + random.between<std::ptrdiff_t>(0, std::ssize(ring) - 1),
              ring.end());
  if (random.one_in(2)) std::reverse(ring.begin(), ring.end());
  wind_ring(sampler.domain(), out, 0);
  return query;
}

}  // namespace

Point2d draw_query(Sampler& sampler, Points2d ring) {
  Random& random = sampler.random();
  const std::size_t i = random.below(ring.size());
  const auto axis = random.one_in(4) ? &Point2d::x : &Point2d::y;
  Point2d p = sampler.any_point();
  switch (random.below(8)) {
    case 0: return p;
    case 1: return sampler.near(ring[i]);
    case 2: p.*axis = ring[i].*axis; return p;
    case 3:
      p = random.pick(ring);
      p.*axis = ring[i].*axis;
      return random.one_in(2) ? p : sampler.near(p);
    case 4: {
      const auto [least, most] =
          std::ranges::minmax(ring, {}, random.one_in(2) ? &Point2d::x : &Point2d::y);
      p = random.one_in(2) ? least : most;
      if (random.one_in(2)) p.*axis = sampler.any_point().*axis;
      return sampler.near(p);
    }
    default: return sampler.beside(ring[i], ring.after(i));
  }
}

void draw_ring(Sampler& sampler, Case& out) {
  fill_ring(sampler, out);
  sometimes_pad(sampler, out, 0, true);
}

void draw_simple_ring(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  draw_ring(sampler, out);
  Vertices& ring = out.xy();
  for (int tries = ring.size() > 3 && random.one_in(2) ? 4 : 0; tries > 0; --tries) {
    Point2d& moved = random.pick(ring);
    const Point2d from = random.pick(ring);
    const Point2d to = random.pick(ring);
    const Point2d before = std::exchange(moved, sampler.place(sampler.beside(from, to)));
    if (!oracle::is_simple(ring)) moved = before;
  }
}

void draw_ring_and_point(Sampler& sampler, Case& out) {
  const std::optional<Point2d> own = fill_ring(sampler, out);
  const Point2d query = own && sampler.random().one_in(2) ? *own : draw_query(sampler, out.xy());
  out.xy().insert(out.xy().begin(), query);
  sometimes_pad(sampler, out, 1, true);
}

void draw_cloud(Sampler& sampler, Case& out) {
  Random& random = sampler.random();
  const std::optional<Point2d> own = fill_ring(sampler, out);
  const Vertices ring = out.xy();
  if (own) out.add(sampler.space().snap(*own));
  for (int extra = random.between(0, 3); extra > 0; --extra) {
    out.add(sampler.space().snap(draw_query(sampler, ring)));
  }
  sometimes_pad(sampler, out, 0, false);
  // Code takes short cuts on input that is sorted, or looks it.
  switch (random.below(8)) {
    case 0:
    case 1: break;
    case 2:
      std::ranges::sort(out.xy(), {}, [by_x = !random.one_in(4)](Point2d p) {
        return by_x ? std::pair(p.x, p.y) : std::pair(p.y, p.x);
      });
      if (random.one_in(2)) {
        const auto stray =
            out.xy().begin() + random.between<std::ptrdiff_t>(0, std::ssize(out.xy()) - 1);
        std::rotate(stray, stray + 1,
                    random.one_in(2)
                        ? out.xy().end()
                        : stray + random.between(std::ptrdiff_t{1}, out.xy().end() - stray));
      }
      break;
    default: random.shuffle(out.xy());
  }
}

}  // namespace seamfuzz::fuzz
