// npm install three && seamfuzz run three.mjs
import { Ray, Vector3 } from "three";

const vector = (p) => new Vector3(...p);

export const rayTriangle = (origin, direction, a, b, c) =>
  new Ray(vector(origin), vector(direction)).intersectTriangle(vector(a), vector(b), vector(c), false, new Vector3());
