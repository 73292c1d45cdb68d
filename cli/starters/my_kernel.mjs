// Your geometry, for seamfuzz. Export any of: orient(a, b, c), segments(a, b, c, d),
// intercept(from, to, a, b), pointInTriangle(p, a, b, c), pointInPolygon(p, ring), area(ring) and
// hull(points). A point is an array [x, y], which also has .x and .y. Those in 3D, such as
// rayTriangle(origin, direction, a, b, c), have z too. `seamfuzz list` has all the operations.

// Optional: a name, a type, the range, and each function's conventions and domain.
export const seamfuzz = { range: 1000, pointInTriangle: { order: "ccw" } };

export function orient(a, b, c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

export function pointInTriangle(p, a, b, c) {
  return orient(a, b, p) >= 0 && orient(b, c, p) >= 0 && orient(c, a, p) >= 0;
}
