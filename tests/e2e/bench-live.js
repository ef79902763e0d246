// Times a save under `cargo live` beside the least that it could take, and its CPU when idle. It asserts nothing.
// The least is an incremental debug build of the same kit for the web, and one load of a bare page that runs it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";

import { startBrowser } from "./support/browser.js";
import { KIT_ENV, KIT_TARGET, edit, folder, writeKit } from "./support/kit.js";
import { click, nextGame, says, startLive } from "./support/live.js";
import { sleep } from "./support/tools.js";

const ROUNDS = Number(process.argv[2] ?? 9);
const MOVES = 10;
const IDLE_SECONDS = 10;
const WASM = "wasm32-unknown-unknown";
/** The title changes once the first frame has been drawn. */
const BARE_PAGE = `<canvas id="glcanvas" style="width: 820px; height: 460px"></canvas><script src="loader.js"></script><script>
  WebAssembly.instantiateStreaming(fetch("game.wasm"), importObject).then(({ instance }) => {
    [wasm_exports, wasm_memory] = [instance.exports, instance.exports.memory];
    wasm_exports.main();
    wasm_exports.frame();
    document.title = "drawn";
  });</script>`;

const cleanUps = [];
const t = { after: (cleanUp) => cleanUps.push(cleanUp) };
const cargo = (...words) => execFileSync("cargo", words, { cwd: folder, env: KIT_ENV, stdio: "pipe", maxBuffer: 1e9 });
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

let saves = 0;
function save() {
  edit("src/memory/turn.rs", `black_box(${saves});`, `black_box(${++saves});`);
}

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

async function serveBarePage() {
  const { packages } = JSON.parse(cargo("metadata", "--format-version=1", "--filter-platform", WASM));
  const loader = path.join(packages.find(({ name }) => name === "miniquad").manifest_path, "../js/gl.js");
  const server = createServer(({ url }, response) => {
    if (url === "/loader.js") return response.end(readFileSync(loader));
    if (url !== "/game.wasm") return response.setHeader("Content-Type", "text/html").end(BARE_PAGE);
    response.setHeader("Content-Type", "application/wasm").end(readFileSync(path.join(KIT_TARGET, WASM, "debug/memory.wasm")));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Linux counts in hundredths of a second. */
function cpuOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

async function browserCpu(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

try {
  writeKit("memory", "--solution");
  edit("src/memory/turn.rs", "if number_at(board, first) ==", "std::hint::black_box(0); if number_at(board, first) ==");
  cargo("build", "--target", WASM);
  const [bareUrl, live] = [await serveBarePage(), await startLive(t)];
  const context = await startBrowser(t, { viewport: { width: 1400, height: 800 } });
  const [barePage, page] = [await context.newPage(), await context.newPage()];
  const checked = () => page.waitForSelector('#checks[aria-busy="false"] table', { timeout: 300_000 });
  await page.goto(live.url);
  await checked();
  await page.waitForSelector("#game[data-build]");
  await click(page, ...Array.from({ length: MOVES }, (_, index) => [80 + 120 * (index % 4), 80 + 120 * (index >> 2)]));
  await says(page, "#move", new RegExp(`of ${MOVES}`));

  // Both take up the same save, one after the other, so a machine that grows busier favours neither.
  const [ours, least] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await seconds(() => nextGame(page, save)));
    await checked();
    least.push(await seconds(async () => {
      cargo("build", "--target", WASM);
      await barePage.goto(bareUrl);
      await barePage.waitForFunction(() => document.title === "drawn");
    }));
    await barePage.goto("about:blank");
  }
  const ratios = ours.map((time, round) => time / least[round]);
  console.log(`Save to game, with ${MOVES} moves played again: ${median(ours).toFixed(2)} s`);
  console.log(`A debug build and one page load: ${median(least).toFixed(2)} s`);
  console.log(`Ratio: ${median(ratios).toFixed(2)} (median of ${ROUNDS}, from ${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)})`);

  await sleep(2000);
  const before = [cpuOf(live.pid), await browserCpu(context)];
  await sleep(IDLE_SECONDS * 1000);
  const after = [cpuOf(live.pid), await browserCpu(context)];
  const [command, browser] = after.map((time, index) => ((100 * (time - before[index])) / IDLE_SECONDS).toFixed(1));
  console.log(`Idle: the command ${command}% of a core, the browser ${browser}%`);
} finally {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
}
