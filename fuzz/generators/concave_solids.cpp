#include "fuzz/generators/concave_solids.hpp"

#include <set>

#include "fuzz/generators/solids.hpp"

namespace seamfuzz::fuzz {
namespace {

using Block = std::array<int, 3>;
using Blocks = std::set<Block>;

// The blocks of a box for which `has` holds.
template <class Has>
Blocks blocks_where(Block size, Has has) {
  Blocks blocks;
  for (int i = 0; i < size[0] * size[1] * size[2]; ++i) {
    const Block b{i % size[0], i / size[0] % size[1], i / size[0] / size[1]};
    if (has(b[0], b[1], b[2])) blocks.insert(b);
  }
  return blocks;
}

// Blocks that meet only at an edge make a mesh that is refused.
Blocks random_blocks(Random& random) {
  std::vector<Block> grown{{random.between(0, 2), 1, 0}};
  for (int left = random.between(2, 7); left > 0; --left) {
    Block next = random.pick(grown);
    int& place = random.pick(next);
    place = std::clamp(place + random.sign(), 0, 2);
    grown.push_back(next);
  }
  // Without one of them, the others may fall apart.
  if (random.one_in(3)) std::erase(grown, Block(random.pick(grown)));
  return {grown.begin(), grown.end()};
}

std::pair<std::string_view, Blocks> any_blocks(Random& random) {
  switch (random.below(8)) {
    case 0:
      return {"chair", blocks_where({3, 3, 3}, [](int x, int y, int z) {
                return z == 1 || (z == 0 ? x != 1 && y != 1 : y == 0);
              })};
    case 1:
      return {"ring", blocks_where({3, 3, 1}, [](int x, int y, int) { return x != 1 || y != 1; })};
    case 2: return {"stairs", blocks_where({3, 1, 3}, [](int x, int, int z) { return z <= x; })};
    case 3:
    case 4: return {"blocks", random_blocks(random)};
    default:
      return {"l-shape", blocks_where({2, 2, 1}, [](int x, int y, int) { return x * y == 0; })};
  }
}

// Where the blocks' faces lie along one axis, from -1 to 1.
std::array<double, 4> draw_stops(Random& random, bool has_thin_part) {
  std::array<double, 4> stops{};
  const std::size_t thin = has_thin_part ? random.between<std::size_t>(1, 3) : 0;
  const bool is_even = random.one_in(3);
  for (std::size_t i = 1; i < stops.size(); ++i) {
    const double breadth = is_even ? 1 : random.uniform(0.2, 1);
    stops[i] = stops[i - 1] + (i == thin ? random.scale(0x1p-12, 0x1p-4) : breadth);
  }
  for (const double whole = stops.back(); double& stop : stops) stop = 2 * stop / whole - 1;
  return stops;
}

void add_blocks(Sampler& sampler, Case& solid) {
  Random& random = sampler.random();
  sampler.sample<Point3d>(4, 0);
  const auto [name, blocks] = any_blocks(random);
  const bool has_thin_parts = random.one_in(4);
  sampler.rename_family(has_thin_parts ? "thin-parts" : name);
  std::array<std::array<double, 4>, 3> stops{};
  for (auto& own : stops) own = draw_stops(random, has_thin_parts && !random.one_in(3));
  const bool is_turned = random.one_in(3);
  const std::array<Point3d, 3> axes = any_rotation(sampler, is_turned);
  const auto add_corner = [&](const Block& corner) {
    Point3d p{};
    for (std::size_t k = 0; k < 3; ++k)
      p = p + axes[k] * stops[k][static_cast<std::size_t>(corner[k])];
    return solid.add(sampler.at(p * (is_turned ? 0.57 : 1)));
  };
  for (const Block& block : blocks) {
    for (std::size_t side = 0; side < 6; ++side) {
      const std::size_t k = side / 2;
      Block corner = block;
      corner[k] += side % 2 == 0 ? -1 : 1;
      if (blocks.contains(corner)) continue;
      corner[k] = std::max(corner[k], block[k]);
      Indices quad;
      for (std::size_t i = 0; i < 4; ++i) {
        quad.push_back(add_corner(corner));
        corner[(k + 1 + i % 2) % 3] += i < 2 ? 1 : -1;
      }
      if (side % 2 == 0) std::ranges::reverse(quad);
      add_quad(sampler, solid, quad);
    }
  }
}

// A few corners slide along an axis until they are level with others.
void make_ramps(Sampler& sampler, Case& solid) {
  Random& random = sampler.random();
  sampler.rename_family("ramps");
  for (int left = random.between(1, 3); left > 0; --left) {
    const Point3d before = random.pick(solid.xyz());
    Point3d after = before;
    const auto axis = random.pick(axes3d);
    const double level = random.pick(solid.xyz()).*axis;
    after.*axis = random.one_in(2)
                      ? level
                      : sampler.place(along(before, Point3d{level, level, level}, 0.5)).*axis;
    std::ranges::replace(solid.xyz(), before, after);
  }
  std::erase_if(solid.parts, [&](const Indices& part) {
    const Triangle3d face = solid.face(part);
    return face[0] == face[1] || face[1] == face[2] || face[2] == face[0];
  });
}

}  // namespace

void draw_concave_solid(Sampler& sampler, Case& out) {
  Case solid{std::vector<Point3d>()};
  Random& random = sampler.random();
  if (sampler.domain().convex || random.one_in(2)) {
    const Point3d inside = add_solid(sampler, solid);
    if (solid.parts.size() <= 32 && random.one_in(3)) {
      add_shell(sampler, solid, 0, inside);
      sampler.rename_family("hollow");
    }
  } else {
    add_blocks(sampler, solid);
  }
  if (!solid.parts.empty() && random.one_in(3)) make_ramps(sampler, solid);
  add_as_mesh(sampler, solid, out);
}

}  // namespace seamfuzz::fuzz
