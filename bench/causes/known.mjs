// JavaScript functions with known causes of failure. known.json lists the causes.

export const seamfuzz = {
  name: "known-js",
  orient: { left: "positive", ties: "collinear" },
  segments: { boundary: "closed" },
  pointInPolygon: { boundary: "half-open", fill: "even-odd" },
  incircle: { inside: "positive", ties: "collinear" },
  orient3d: { above: "positive", ties: "collinear" },
};

const cross = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

// The points pass through a Float32Array, and the cross product has a tolerance.
export function orient(a, b, c) {
  const value = cross(...[a, b, c].map((p) => Float32Array.from(p)));
  return Math.abs(value) < 1e-6 ? 0 : value;
}

// Rounds, and says that any two segments on one line meet.
export function segments(a, b, c, d) {
  const straddles = (p, q, r, s) => Math.sign(cross(p, q, r)) * Math.sign(cross(p, q, s)) <= 0;
  return straddles(a, b, c, d) && straddles(c, d, a, b);
}

// Only rounds.
export function pointInPolygon(p, ring) {
  const crossed = ring.filter((a, i) => {
    const b = ring[(i + 1) % ring.length];
    if (a.y > p.y === b.y > p.y) return false;
    return b.y > a.y ? cross(a, b, p) > 0 : cross(a, b, p) < 0;
  });
  return crossed.length % 2 === 1;
}

// Lifts the points by their squared distance from the origin.
export function incircle(a, b, c, d) {
  const lift = (p) => p.x * p.x + p.y * p.y - (d.x * d.x + d.y * d.y);
  return lift(a) * cross(d, b, c) + lift(b) * cross(d, c, a) + lift(c) * cross(d, a, b);
}

// Has a tolerance in proportion to the lengths of the three edges at a.
export function orient3d(a, b, c, d) {
  const [u, v, w] = [b, c, d].map((p) => [p.x - a.x, p.y - a.y, p.z - a.z]);
  const value =
    w[0] * (u[1] * v[2] - u[2] * v[1]) +
    w[1] * (u[2] * v[0] - u[0] * v[2]) +
    w[2] * (u[0] * v[1] - u[1] * v[0]);
  const size = Math.hypot(...u) * Math.hypot(...v) * Math.hypot(...w);
  return Math.abs(value) <= 1e-8 * size ? 0 : value;
}
