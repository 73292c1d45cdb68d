// npm install robust-predicates && seamfuzz run robust_predicates.mjs
// A control: it is exact, so there should be no finding. Its y axis points down, which probing finds.
import { incircle as incircleOf, insphere as insphereOf, orient2d, orient3d as orient3dOf } from "robust-predicates";

export const orient = (a, b, c) => orient2d(a.x, a.y, b.x, b.y, c.x, c.y);
export const incircle = (a, b, c, d) => incircleOf(...a, ...b, ...c, ...d);
export const orient3d = (a, b, c, d) => orient3dOf(...a, ...b, ...c, ...d);
export const insphere = (a, b, c, d, e) => insphereOf(...a, ...b, ...c, ...d, ...e);
