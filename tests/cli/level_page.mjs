// Uses a report's drawing of a level. Usage: node level_page.mjs REPORT
// The report has a gap beside a feature named </script><b>&.
import assert from "node:assert/strict";
import process from "node:process";
import { isInView, withPage } from "./browser.mjs";

await withPage(process.argv[2], async (page) => {
  const drawing = page.locator("#maps svg");
  const view = async () => (await drawing.getAttribute("viewBox")).split(" ").map(Number);
  for (const part of ["#maps svg", "#mark h2"]) assert.ok(await isInView(page.locator(part), true), `it opens on ${part}`);
  const whole = await view();
  await page.click("#level [name=in]");
  assert.ok(Math.abs((await view())[2] / whole[2] - 0.5) < 1e-3);
  const [left] = await view();
  await drawing.press("ArrowRight");
  assert.ok((await view())[0] > left);
  await page.click("#level [name=whole]");
  assert.deepEqual(await view(), whole);

  const shapes = async () => new Set(await page.locator(".mark:not([hidden])").evaluateAll(
    (marks) => marks.map((mark) => mark.getAttribute("href"))));
  assert.ok((await shapes()).size > 1);
  await page.selectOption("#filters [name=class]", "ordering");
  assert.deepEqual(await shapes(), new Set(["#mark_ordering"]));
  await page.click("#filters [name=clear]");

  await page.fill("#filters [name=text]", "feature 77");
  assert.equal((await shapes()).size, 0);
  await page.fill("#filters [name=text]", "gap feature 0 </script>");
  assert.deepEqual(await shapes(), new Set(["#mark_gap"]));
  await page.click("#level [name=next]");
  assert.match(await page.textContent("#mark"), /feature 0 \(<\/script><b>&\).*belongs to no face/);
  assert.ok(await isInView(page.locator(".mark.chosen")));
  assert.match(await page.getAttribute(".near", "d"), /^M/, "the edges at the mark are picked out");
  const place = await page.textContent("#mark h2");

  for (let times = 0; times < 2; ++times) {
    await page.click("#mark a");
    assert.ok(await isInView(page.locator(".finding[open] .own-places")));
  }
  await page.reload();
  assert.ok((await page.textContent(".finding[open] .own-places")).startsWith(`The chosen place is ${place}`));
  await page.click(".finding[open] .places button");
  assert.ok(await isInView(drawing, true));
  assert.equal(await page.locator("#mark h2 b, .places b, dd b").count(), 0, "the feature's name became markup");
});
