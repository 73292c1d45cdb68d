#include <seamfuzz/games/doom.hpp>
#include <seamfuzz/games/mario64.hpp>

#include "fuzz/builtin/declare.hpp"

namespace seamfuzz::fuzz {

void declare_doom(Registry& registry, const std::string& name, Type /*type*/, double /*epsilon*/) {
  Adapter<Q16> adapter = registry.add<Q16>(name);
  adapter.orient(doom::wall_side)
      .method("wall-side")
      .left_is_positive()
      .ties_take_a_side()
      .whole_walls(INT16_MAX)
      .no_degenerate_input();
  adapter.orient(doom::shot_side)
      .method("shot-side")
      .left_is_positive()
      .ties_take_a_side()
      .no_degenerate_input();
  adapter.intercept(doom::intercept)
      .boundary(Boundary::half_open)
      .whole_walls(INT16_MAX)
      .no_degenerate_input();
}

void declare_mario64(Registry& registry, const std::string& name, Type /*type*/,
                     double /*epsilon*/) {
  using mario64::to_cell;
  registry.add<float>(name)
      .point_in_triangle([](auto p, auto a, auto b, auto c) {
        return mario64::is_on_floor(p, {to_cell(a), to_cell(b), to_cell(c)});
      })
      .boundary(Boundary::closed)
      .whole_walls(INT16_MAX)
      .clockwise_only();
}

}  // namespace seamfuzz::fuzz
