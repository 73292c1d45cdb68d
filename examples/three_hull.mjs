// npm install three && seamfuzz run three_hull.mjs
import { Vector3 } from "three";
import { ConvexHull } from "three/addons/math/ConvexHull.js";

export const hull3d = (points) =>
  new ConvexHull()
    .setFromPoints(points.map((p) => new Vector3(...p)))
    .faces.map((face) => [0, 1, 2].map((i) => face.getEdge(i).head().point));
