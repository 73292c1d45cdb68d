import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import playwright from "playwright-core";

const installed = (...names) => process.env.PATH.split(delimiter)
  .flatMap((folder) => names.map((name) => join(folder, name)))
  .find(existsSync);

const launchers = {
  chromium: () => playwright.chromium.launch({
    executablePath: process.env.CHROMIUM ?? installed("chromium", "google-chrome", "chromium-browser"),
    args: ["--disable-gpu", "--disable-quic"],
  }),
  // Playwright's own Firefox is patched. This drives a stock one, over WebDriver BiDi.
  firefox: () => playwright._bidiFirefox.launch({
    executablePath: process.env.FIREFOX ?? installed("firefox", "firefox-esr"),
  }),
};

// Opens a file in a headless browser for `use`, and fails on any console message, error or request for
// anything but a file.
export async function withPage(file, use, name = "chromium") {
  const browser = await launchers[name]();
  try {
    const page = await browser.newPage();
    const address = pathToFileURL(file).href;
    const trouble = [];
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("request", (request) => /^(file|data):/.test(request.url()) || trouble.push(request.url()));
    await page.goto(address);
    await use(page, address);
    assert.deepEqual(trouble, []);
  } finally {
    await browser.close();
  }
}

// Whether the element starts on the screen, or with `whole` lies all on it.
export function isInView(locator, whole = false) {
  return locator.evaluate((element, all) => {
    const { top, bottom, left, right, height } = element.getBoundingClientRect();
    const view = element.ownerDocument.documentElement;
    return element.checkVisibility() && height > 0 && top >= -1 && (all ? bottom : top) < view.clientHeight &&
      left >= 0 && right <= view.clientWidth;
  }, whole);
}
