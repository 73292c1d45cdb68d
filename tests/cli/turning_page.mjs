// Turns a leak between two triangles, and saves it as case.obj. Usage: node turning_page.mjs REPORT
import assert from "node:assert/strict";
import process from "node:process";
import { withPage } from "./browser.mjs";

await withPage(process.argv[2], async (page, address) => {
  const id = "#float-f32-segment-triangle-moller-trumbore-ray-leak-edge";
  await page.goto(address + id);
  const scene = page.locator(`${id} [data-model]`).first();
  const numbers = async (part) => (await scene.locator(part).first().getAttribute("d")).match(/-?[\d.]+(e-\d+)?/g).map(Number);
  const moved = (from, to) => Math.max(...from.map((x, i) => Math.abs(x - to[i])));

  const still = await numbers(".dots");
  await scene.press("ArrowLeft");
  assert.ok(moved(still, await numbers(".dots")) > 5);
  await page.keyboard.press("ArrowRight");
  assert.ok(moved(still, await numbers(".dots")) < 1, "the script draws what the page came with");
  await scene.dragTo(scene, { sourcePosition: { x: 50, y: 50 }, targetPosition: { x: 150, y: 90 } });
  assert.ok(moved(still, await numbers(".dots")) > 5);
  await scene.dblclick();
  const shot = await numbers(".shot");
  assert.ok(moved(shot.slice(0, 2), shot.slice(2, 4)) < 0.01, "the shot is seen end on");
  assert.match(await page.textContent(id), /Seen along the shot/);

  const [download] = await Promise.all([page.waitForEvent("download"), page.click(`${id} .save`)]);
  await download.saveAs("case.obj");
});
