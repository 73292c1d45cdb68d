// Links, reloading and Back. Usage: node history_page.mjs REPORT BROWSER
// The report has findings of `float` on orient, and of another kernel.
/* global document, history, location */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import process from "node:process";
import { setTimeout } from "node:timers/promises";
import { isInView, withPage } from "./browser.mjs";

const [file, browser] = process.argv.slice(2);
writeFileSync(`${file}.elsewhere.html`, "<!DOCTYPE html><title>Elsewhere</title>");

await withPage(file, async (page, address) => {
  const hash = () => page.evaluate(() => location.hash);
  const state = () => page.evaluate(() => ({
    chosen: document.getElementById("filters")?.kernel.value,
    listed: [...new Set([...document.querySelectorAll(".finding:not([hidden])")].map(({ dataset }) => dataset.kernel))],
  }));
  const filtered = { chosen: "float:f32", listed: ["float:f32"] };
  // A page that comes back from the browser's cache has no load event to wait for.
  async function goBackTo(expected) {
    await page.evaluate(() => history.back());
    for (let tries = 0; tries < 200 && await hash().catch(() => "") !== expected; ++tries) await setTimeout(50);
    assert.equal(await hash(), expected);
  }

  await page.selectOption("#filters [name=kernel]", "float:f32");
  assert.equal(await hash(), "#?kernel=float%3Af32");

  const finding = page.locator("#float-f32-orient-permutation");
  await page.click("#cause_float-f32-orient-rounding > summary");
  await finding.locator("summary").click();
  const link = "#float-f32-orient-permutation?kernel=float%3Af32";
  assert.equal(await hash(), link);
  await finding.locator(".copy").click();
  await page.reload();
  await finding.locator("svg").first().waitFor();
  assert.equal(await hash(), link);
  assert.deepEqual(await state(), filtered);
  assert.ok(await isInView(finding));

  await page.evaluate(() => document.querySelector('nav [href="#tried"]').click());
  assert.ok(!await isInView(finding));
  await goBackTo(link);
  assert.ok(await isInView(finding));

  await page.goto(`${address}.elsewhere.html`);
  await goBackTo(link);
  await setTimeout(500);
  assert.deepEqual(await state(), filtered);
}, browser);
