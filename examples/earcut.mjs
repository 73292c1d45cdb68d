// npm install earcut && seamfuzz run earcut.mjs
import earcut from "earcut";

export const seamfuzz = { decomposition: { pieces: "partition" } };

export const decomposition = (ring) => earcut(ring.flat());
