// Nothing is cut off at the width of a phone. Usage: node phone_page.mjs REPORT EPSILON_PAGE
/* global document, getComputedStyle */
import assert from "node:assert/strict";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { isInView, withPage } from "./browser.mjs";

const [report, epsilon] = process.argv.slice(2);
await withPage(report, async (page) => {
  const cutOff = (selector) => page.locator(selector).evaluateAll((all) => all
    .filter((item) => item.getBoundingClientRect().right > 390 || item.scrollWidth > item.clientWidth + 1)
    .map((item) => item.outerHTML.slice(0, 80)));
  await page.setViewportSize({ width: 390, height: 700 });
  await page.evaluate(() => document.querySelectorAll("details").forEach((details) => { details.open = true; }));
  await page.locator(".steps").first().waitFor();
  assert.deepEqual(await cutOff("html, .kernel, .kernel > *, td, th, pre, figure"), []);

  for (const picture of ["#live-scene", "#live-map"]) {
    await page.locator(picture).evaluate((element) => element.scrollIntoView({ block: "end" }));
    assert.ok(await isInView(page.locator("#live-signs"), true), `the answers are in view with ${picture}`);
  }

  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await paper();
  await page.emulateMedia({ colorScheme: "dark" });
  assert.notEqual(await paper(), light);

  await page.goto(pathToFileURL(epsilon).href);
  assert.match(await page.textContent("p"), /^An epsilon of 0\.6132813 is proven safe.* 0\.50000006 is enough only if/);
  assert.deepEqual(await cutOff("html, figure, pre"), []);
  const label = page.getByText("proven safe from 0.6132813");
  await label.scrollIntoViewIfNeeded();
  assert.ok(await isInView(label, true));
  assert.ok((await label.boundingBox()).height >= 11, "the label can be read");
});
