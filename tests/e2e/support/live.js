// Runs `cargo live` in the student's project, and plays on its page.
import { spawn } from "node:child_process";
import { once } from "node:events";

import { KIT_ENV, folder } from "./kit.js";
import { until } from "./tools.js";

/** Its browser is a program that does nothing. `t.after` stops it. */
export async function startLive(t, variables = {}) {
  const env = { ...KIT_ENV, BROWSER: "true", ...variables };
  const child = spawn("cargo", ["live"], { cwd: folder, env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  async function stop() {
    child.kill();
    await exited;
  }
  t.after(stop);
  let said = "";
  child.stdout.on("data", (text) => (said += text));
  const [url] = await until(() => `an address after ${said}`, () => said.match(/http:\/\/127\.0\.0\.1:\d+/), 300);
  return { url, stop, pid: child.pid };
}

/** The build whose game is on the page, if there is one. */
export const shownBuild = (page) => page.locator("#game").getAttribute("data-build");

/** Calls `save`, and waits until its game is on the page. */
export async function nextGame(page, save = () => {}) {
  const before = await shownBuild(page);
  save();
  await page.waitForFunction((old) => (document.getElementById("game").dataset.build ?? null) !== old, before, { timeout: 300_000 });
}

/** Where a point of the game is on the page. With its lesson, the game is `width` by 560 pixels. */
export async function onPage(page, [x, y], width = 1000) {
  const box = await page.locator("#game").boundingBox();
  const scale = Math.min(box.width / width, box.height / 560);
  return [box.x + box.width / 2 + (x - width / 2) * scale, box.y + box.height / 2 + (y - 280) * scale];
}

export async function click(page, ...points) {
  for (const point of points) await page.mouse.click(...(await onPage(page, point)));
}

/** Waits until a part of the page says something, and returns all that it says. */
export async function says(page, selector, pattern, seconds = 120) {
  let text;
  await until(() => `${pattern} in ${selector}, which says:\n${text}`, async () => {
    text = await page.locator(selector).innerText();
    return pattern.test(text);
  }, seconds);
  return text;
}
