// Opens the page in Chromium.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";

import { Picture } from "./picture.js";
import { Narration, PAGE, need, needPackage } from "./tools.js";

const { chromium } = await needPackage("playwright-core");
const QUIET = [
  "--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run", "--disable-quic",
];
/** Chromium gives a frame from another site storage of its own, and Playwright turns that off.
 * This list takes the place of Playwright's, and keeps off the features that would use the network. */
export const WITH_STORAGE_IN_FRAMES = `--disable-features=${[
  "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "LensOverlay", "MediaRouter", "OptimizationHints",
  "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch", "PaintHolding", "Translate",
]}`;
export const PAGE_URL = pathToFileURL(PAGE).href;
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true };
export const LAPTOP = { viewport: { width: 1040, height: 720 } };

export async function startBrowser(t, device = LAPTOP, flags = []) {
  const browser = await chromium.launch({ executablePath: need("chromium"), args: [...QUIET, ...flags] });
  t.after(() => browser.close());
  return Object.assign(await browser.newContext(device), { device });
}

/** `before` runs in the page before the game does. */
export async function openPage(t, query = "", { device, context, before, url = PAGE_URL + query } = {}) {
  context ??= await startBrowser(t, device);
  const page = await context.newPage();
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || complaints.push(`request for ${request.url()}`));
  page.on("console", (message) => {
    // The stall is Chromium's remark on its own screenshots.
    if (!message.text().includes("GPU stall")) complaints.push(message.text());
  });

  const game = {
    page, context,
    narration: new Narration(),
    async click(...places) {
      for (const [x, y] of places) await (context.device.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    picture: async () => new Picture(await page.screenshot(), context.device.deviceScaleFactor),
    assertQuiet: () => assert.deepEqual(complaints, []),
    async restart(newUrl = url) {
      game.narration = new Narration();
      await page.goto(newUrl);
      return game;
    },
  };
  // Listens as a screen reader does: to what is added to the live region.
  await page.exposeFunction("heard", (line) => game.narration.lines.push(line));
  await page.addInitScript(() => {
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        if (target.matches?.("[aria-live]")) addedNodes.forEach((node) => window.heard(node.textContent));
      }
    }).observe(document, { childList: true, subtree: true });
  });
  if (before) await page.addInitScript(before);
  await page.goto(url);
  return game;
}
