#include "input/formula_reader.hpp"

namespace seamfuzz::input {
namespace {

// "ux = bx - ax; uy = ..." for each of the axes.
std::string vector_text(char name, char to, char from, std::string_view axes = "xyz") {
  std::string text;
  for (const char k : axes) text += std::string{name, k, '=', to, k, '-', from, k, ';'};
  return text;
}

std::string cross_text(char name, char u, char v) {
  std::string text;
  for (const std::string_view k : {"xyz", "yzx", "zxy"})
    text += std::string{name, k[0], '=', u, k[1], '*', v, k[2], '-', u, k[2], '*', v, k[1], ';'};
  return text;
}

std::string dot_text(char u, char v) {
  return {u, 'x', '*', v, 'x', '+', u, 'y', '*', v, 'y', '+', u, 'z', '*', v, 'z'};
}

std::string insphere_text() {
  return vector_text('p', 'a', 'e') + vector_text('q', 'b', 'e') + vector_text('r', 'c', 'e') +
         vector_text('s', 'd', 'e') + "p2=" + dot_text('p', 'p') + ";q2=" + dot_text('q', 'q') +
         ";r2=" + dot_text('r', 'r') + ";s2=" + dot_text('s', 's') +
         "; pq = px*qy - qx*py; qr = qx*ry - rx*qy; rs = rx*sy - sx*ry; sp = sx*py - px*sy;"
         "pr = px*ry - rx*py; qs = qx*sy - sx*qy;"
         "pqr = pz*qr - qz*pr + rz*pq; qrs = qz*rs - rz*qs + sz*qr;"
         "rsp = rz*sp + sz*pr + pz*rs; spq = sz*pq + pz*qs + qz*sp;"
         "(r2*spq - s2*pqr) + (p2*qrs - q2*rsp)";
}

}  // namespace

const std::vector<NamedFormula>& named_formulas() {
  static const std::string edge = vector_text('u', 'b', 'a', "xy") + "len = sqrt(ux*ux + uy*uy);";
  static const std::string edges = vector_text('u', 'b', 'a') + vector_text('v', 'c', 'a');
  static const std::string normal = edges + cross_text('n', 'u', 'v');
  static const std::string shot = edges + vector_text('d', 'q', 'p');
  static const std::vector<NamedFormula> table{
      {"cross", "(bx - ax)*(cy - ay) - (by - ay)*(cx - ax)"},
      {"expanded", "ax*by - ay*bx + bx*cy - by*cx + cx*ay - cy*ax"},
      {"line", "A = ay - by; B = bx - ax; C = ax*by - bx*ay; A*cx + B*cy + C"},
      {"distance", edge + "(ux*(cy - ay) - uy*(cx - ax)) / len"},
      {"unit-line", edge + "nx = -uy/len; ny = ux/len; k = nx*ax + ny*ay; nx*cx + ny*cy - k"},
      {"incircle", vector_text('u', 'a', 'd', "xy") + vector_text('v', 'b', 'd', "xy") +
                       vector_text('w', 'c', 'd', "xy") +
                       "(ux*ux + uy*uy)*(vx*wy - wx*vy) + (vx*vx + vy*vy)*(wx*uy - ux*wy) +"
                       "(wx*wx + wy*wy)*(ux*vy - vx*uy)"},
      {"orient3d", normal + vector_text('w', 'd', 'a') + dot_text('n', 'w')},
      {"plane", normal + "k =" + dot_text('n', 'a') + ";" + dot_text('n', 'd') + "- k"},
      {"insphere", insphere_text()},
      {"moller-trumbore",
       shot + cross_text('h', 'd', 'v') + vector_text('s', 'p', 'a') + dot_text('s', 'h'),
       "This is u before it is divided by the determinant, for a shot from p to q. The determinant "
       "is moller-trumbore-det."},
      {"moller-trumbore-det", shot + cross_text('h', 'd', 'v') + dot_text('u', 'h')},
  };
  return table;
}

}  // namespace seamfuzz::input
