// npm install vhacd-js && seamfuzz run vhacd.mjs --time 60s
// That package is V-HACD 4 as WebAssembly.
import { ConvexMeshDecomposition } from "vhacd-js/lib/vhacd.js";

const vhacd = await ConvexMeshDecomposition.create();

export const seamfuzz = { decomposition3d: { approximate: 0.02 } };

export function decomposition3d(mesh) {
  const positions = Float64Array.from(mesh.flat(2));
  const indices = Uint32Array.from({ length: 3 * mesh.length }, (_, i) => i);
  return vhacd
    .computeConvexHulls({ positions, indices }, { voxelResolution: 50000, maxHulls: 32 })
    .map((hull) => Array.from({ length: hull.positions.length / 3 }, (_, i) => hull.positions.subarray(3 * i, 3 * i + 3)));
}
