// Uses a report as a reader does, in headless Chromium. Usage: node report_page.mjs REPORT KERNEL
// The report has findings of `float` on orient, and of KERNEL.
/* global Event, dispatchEvent, navigator */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import { isInView, withPage } from "./browser.mjs";

const [file, kernel] = process.argv.slice(2);
await withPage(file, async (page, address) => {
  const shown = () => page.locator(".finding:not([hidden]) > summary code").allTextContents();

  assert.match(await page.textContent("h1"), /^FAILED/);
  for (const part of ["h2", ".scene svg", "dd:has-text('on ordinary shapes')", "dt:text('Cure')", "dt:text('Exact code')"])
    assert.ok(await isInView(page.locator(`#first ${part}`).first(), true), `${part} is on the first screen`);
  const drawn = Number((await page.textContent("#first .scene figcaption")).match(/depth of (\S+)\. /)[1]);
  const { diagnoses } = JSON.parse(readFileSync(join(dirname(file), "results.json")));
  const first = await page.textContent("#first .subject code");
  const stored = diagnoses.find(({ id }) => id === first).case.depth;
  assert.ok(stored <= drawn && drawn <= 1.1 * stored, "the figure is that of the case beside it");
  assert.equal(await page.locator(".cure:visible").count(), diagnoses.length);

  await page.selectOption("#filters [name=kernel]", `${kernel}:f64`);
  assert.ok((await shown()).length > 0);
  assert.ok((await shown()).every((id) => id.startsWith(`${kernel}:f64/`)));
  await page.click(".cause:visible > summary");
  await page.click(".finding:visible > summary");
  await page.waitForSelector(".finding[open] svg");
  assert.equal(await page.locator("code b, pre b, .fix b").count(), 0, "the kernel's name became markup");

  // The headline's link works each time, and where a filter hides its cause.
  const cause = page.locator(await page.getAttribute("#first .subject a", "href"));
  for (const text of ["", "", "no such finding"]) {
    await page.fill("#filters [name=text]", text);
    await page.click("#first .subject a");
    assert.ok(await isInView(cause.locator("> .body > .card svg").first()));
    await page.keyboard.press("Enter");
    assert.equal(await cause.getAttribute("open"), null);
  }

  await page.click('#kernels a[data-kernel="float:f32"][data-class=ordering]');
  await page.fill("#filters [name=text]", "permutation");
  assert.deepEqual(await shown(), ["float:f32/orient/permutation"]);

  await page.goto(`${address}#float-f32-orient-wrong-answer`);
  const finding = page.locator("#float-f32-orient-wrong-answer");
  await finding.locator(".steps").waitFor();
  assert.match(await finding.textContent(), /has a depth of.*deepest case.*ulps? there.*seamfuzz replay /s);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await finding.locator(".copy").click();
  await finding.locator(".copy[data-note='Copied.']").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${address}#float-f32-orient-wrong-answer`);

  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(await page.locator(".cause dt:text('Exact code'):visible").count(), diagnoses.length);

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

  // The point of the line BC that is nearest to A lies to the right of the picture.
  const handles = page.locator(".handle");
  for (const [i, x, y] of [[1, 280, 250], [2, 300, 200], [0, 250, 30]])
    await handles.nth(i).dragTo(page.locator("#live-scene"), { targetPosition: { x, y } });
  await page.click("#live-controls [name=align]");
  const exact = await page.textContent("#live-signs tr:last-child td");
  assert.ok(Math.abs(Number(exact.match(/\((.*)\)/)[1])) < 1e-4, exact);
});
