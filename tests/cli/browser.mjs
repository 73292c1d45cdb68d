import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

// Opens a file in headless Chromium for `use`, and fails on any console message, error or request.
export async function withPage(file, use) {
  const installed = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "google-chrome", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? installed,
    args: ["--disable-gpu", "--disable-quic"],
  });
  try {
    const page = await browser.newPage();
    const address = pathToFileURL(file).href;
    const trouble = [];
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("request", (request) => request.url().startsWith(address) || trouble.push(request.url()));
    await page.goto(address);
    await use(page, address);
    assert.deepEqual(trouble, []);
  } finally {
    await browser.close();
  }
}
