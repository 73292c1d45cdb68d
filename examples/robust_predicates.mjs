// npm install robust-predicates && seamfuzz run robust_predicates.mjs
// A control: it is exact, so there should be no finding. Its y axis points down, which probing finds.
import { orient2d } from "robust-predicates";

export const orient = (a, b, c) => orient2d(a.x, a.y, b.x, b.y, c.x, c.y);
