// npm install earcut robust-predicates && seamfuzz run earcut_holes.mjs
// A point is in a region if one of earcut's triangles holds it. That test is exact, so each finding
// is in the triangles.
import earcut, { flatten } from "earcut";
import { orient2d } from "robust-predicates";

function holds(p, corners) {
  const sides = corners.map((a, i) => orient2d(...a, ...corners.at(i - 1), ...p));
  const isFlat = sides.every((side) => side === 0);
  return !isFlat && (sides.every((side) => side >= 0) || sides.every((side) => side <= 0));
}

export const pointInRegion = (p, rings) =>
  rings.polygons.some((polygon) => {
    const { vertices, holes } = flatten(polygon);
    const points = polygon.flat();
    const corners = earcut(vertices, holes).map((index) => points[index]);
    return corners.some((_, i) => i % 3 === 0 && holds(p, corners.slice(i, i + 3)));
  });
