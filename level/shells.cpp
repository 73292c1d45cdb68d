#include "level/shells.hpp"

namespace seamfuzz::level {

std::vector<Shell> shells_of(const Topology& topology) {
  std::vector<Shell> shells;
  // By face: 1 if it winds as its shell's first does, and -1 if not.
  std::vector<int> way(topology.map.faces.size());
  for (Id first = 0; first < way.size(); ++first) {
    if (way[first] != 0) continue;
    way[first] = 1;
    Shell& shell = shells.emplace_back(Shell{{first}, {}});
    std::int64_t balance = 0;
    for (std::size_t i = 0; i < shell.faces.size(); ++i) {
      const Id face = shell.faces[i];
      balance += way[face];
      for (Id corner = 3 * face; corner < 3 * face + 3; ++corner) {
        const Id partner = topology.partner(corner);
        shell.is_closed &= partner != no_id;
        if (partner == no_id || way[partner / 3] != 0) continue;
        way[partner / 3] =
            topology.vertex_at(partner) == topology.vertex_at(corner) ? -way[face] : way[face];
        shell.faces.push_back(partner / 3);
      }
    }
    for (const Id face : shell.faces) {
      if (way[face] == (balance < 0 ? 1 : -1)) shell.flipped.push_back(face);
    }
  }
  return shells;
}

}  // namespace seamfuzz::level
