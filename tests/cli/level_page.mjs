// Uses a report's drawing of a level. Usage: node level_page.mjs REPORT
// The report has a gap beside a feature named </script><b>&.
import assert from "node:assert/strict";
import process from "node:process";
import { withPage } from "./browser.mjs";

await withPage(process.argv[2], async (page) => {
  const drawing = page.locator("#level svg");
  const view = async () => (await drawing.getAttribute("viewBox")).split(" ").map(Number);
  const whole = await view();
  await page.click("#level [name=in]");
  assert.ok(Math.abs((await view())[2] / whole[2] - 0.5) < 1e-3);
  const [left] = await view();
  await drawing.press("ArrowRight");
  assert.ok((await view())[0] > left);
  await page.click("#level [name=whole]");
  assert.deepEqual(await view(), whole);

  await page.click("#level [name=next]");
  assert.equal(await page.locator("#level .leak.chosen").count(), 1);
  assert.match(await page.textContent("#mark"), /belongs to no face.*feature 0 \(<\/script><b>&\)/);
  await page.click("#mark a");
  await page.waitForSelector(".finding[open] svg");
  assert.equal(await page.locator("#mark b, dd b").count(), 0, "the feature's name became markup");
});
