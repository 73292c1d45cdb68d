// Uses a report as a reader does, in headless Chromium. Usage: node report_page.mjs REPORT KERNEL
// The report has findings of `float` on orient, and of KERNEL.
/* global document, getComputedStyle */
import assert from "node:assert/strict";
import process from "node:process";
import { withPage } from "./browser.mjs";

const [file, kernel] = process.argv.slice(2);
await withPage(file, async (page, address) => {
  const shown = () => page.locator(".finding:visible > summary code").allTextContents();

  assert.match(await page.textContent("h1"), /^FAILED/);
  await page.selectOption("#filters [name=kernel]", `${kernel}:f64`);
  assert.ok((await shown()).length > 0);
  assert.ok((await shown()).every((id) => id.startsWith(`${kernel}:f64/`)));
  await page.click(".finding:visible > summary");
  await page.waitForSelector(".finding[open] svg");
  assert.equal(await page.locator("code b, pre b, dd b").count(), 0, "the kernel's name became markup");

  await page.click('#matrix a[data-kernel="float:f32"][data-class=ordering]');
  await page.fill("#filters [name=text]", "permutation");
  assert.deepEqual(await shown(), ["float:f32/orient/permutation"]);

  // A link opens its finding, whatever the filters were, and the keyboard closes it.
  await page.goto(`${address}#float-f32-orient-wrong-answer`);
  const finding = page.locator("#float-f32-orient-wrong-answer");
  await finding.locator(".steps").waitFor();
  assert.equal(await finding.locator("svg").count(), 2);
  assert.match(await finding.textContent(), /ulps? there.*seamfuzz replay /s);
  await page.keyboard.press("Enter");
  assert.equal(await finding.getAttribute("open"), null);

  // A starts one ulp, 2^-24, above the line y = x, so the cross product is 12 * 2^-24 = 7.2e-7.
  const signs = async () => (await page.locator("#live-signs td:first-of-type").allTextContents()).join(", ");
  assert.equal(await signs(), "✗ collinear (0), left (7.2e-7), left (7.2e-7)");
  await page.focus("#live-map");
  await page.keyboard.press("ArrowRight");
  assert.equal(await signs(), "collinear (0), collinear (0), collinear (0)");
  await page.keyboard.press("ArrowRight");
  assert.equal(await signs(), "✗ collinear (0), right (-7.2e-7), right (-7.2e-7)");
  await page.locator(".handle").first().dragTo(page.locator("#live-scene"), { targetPosition: { x: 40, y: 40 } });
  assert.match(await signs(), /^left .*, left .*, left /);

  await page.setViewportSize({ width: 360, height: 700 });
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360);
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await paper();
  await page.emulateMedia({ colorScheme: "dark" });
  assert.notEqual(await paper(), light);
});
