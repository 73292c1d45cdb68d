// npm install point-in-polygon && seamfuzz run point_in_polygon.mjs
import inside from "point-in-polygon";

export const pointInPolygon = (p, ring) => inside(p, ring);
