// What a kit is beside its checks: tidy at every stage, a window that works, and a page to show.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { PHONE, openPage } from "./support/browser.js";
import { KIT_TARGET, board, cargo, folder, pageUrl, writeKit } from "./support/kit.js";
import { COLORS, see } from "./support/picture.js";
import { BINARY, TARGET, emptyFolder, sleep, until } from "./support/tools.js";
import { cpuShare, openWindow } from "./support/window.js";

const example = (name) => path.join(TARGET, "debug/examples", name);

/** `changed[K]` is the cell whose number a click at row 1, column 1 changes, with K steps done. */
const GAMES = [
  { name: "memory", title: "Memory", rows: 4, columns: 4, width: 520, changed: [-1, -1, -1, 0, 0, 5, 5, 5] },
  { name: "tictactoe", title: "Tic-tac-toe", rows: 3, columns: 3, width: 520, changed: [-1, -1, 0, 0, 4, 4, 4] },
  { name: "connect-four", title: "Connect Four", rows: 6, columns: 7, width: 600, changed: [-1, -1, 35, 35, 36, 36, 36, 36] },
];
const [MEMORY, TICTACTOE, CONNECT_FOUR] = GAMES;

/** The middle of a cell, in a window or page of any size. */
function middleOf({ rows, columns, width }, index, size = [width, 560]) {
  const scale = Math.min(size[0] / width, size[1] / 560);
  const x = 20 + (((index % columns) + 0.5) * (width - 40)) / columns;
  const y = 20 + ((Math.floor(index / columns) + 0.5) * 480) / rows;
  return [size[0] / 2 + (x - width / 2) * scale, size[1] / 2 + (y - 280) * scale];
}

for (const game of GAMES) {
  for (const [done, changed] of game.changed.entries()) {
    test(`${game.name} with ${done} steps done is tidy, and a click does what the handout says`, async (t) => {
      writeKit(game.name, "--steps-done", String(done));
      cargo(["fmt", "--check"]);
      cargo(["clippy", "--locked", "--all-targets"]);
      cargo(["build", "--locked"]);
      const window = await openWindow(t, [], { program: path.join(KIT_TARGET, "debug", game.name), title: game.title, quiet: true });
      const before = await board(window, 1);
      window.click(middleOf(game, game.columns + 1));
      const after = await board(window, 2);
      assert.equal(after.findIndex((number, index) => number !== before[index]), changed);
      await sleep(100);
      assert.equal(window.child.exitCode, null);
    });
  }

  test(`${game.name}: cargo web writes a page that plays by touch, from disk`, async (t) => {
    writeKit(game.name, "--solution");
    cargo(["web"], path.join(folder, "src"));
    const file = path.join(folder, "dist/index.html");
    const html = readFileSync(file, "utf8");
    for (const text of [`<title>${game.title}</title>`, "macroquad v", "rand v", "ProggyClean"]) assert.ok(html.includes(text), text);

    const page = await openPage(t, "", { device: PHONE, url: pageUrl });
    const place = (index) => middleOf(game, index, [PHONE.viewport.width, PHONE.viewport.height]);
    const colorIn = (picture, index) => picture.at(place(index)[0] + (game === MEMORY ? 33 : 0), place(index)[1]);
    const empty = game === MEMORY ? COLORS.back : 0xffffff;
    const last = game.rows * game.columns - 1;
    await see(page, "the board", (picture) => picture.at(1, 1) === 0xf7f4ed && picture.at(...place(last)) === empty);
    await page.click(place(last));
    const shown = await see(page, "the move", (picture) => colorIn(picture, last) !== empty && picture);
    for (let index = 0; index < last; index++) assert.equal(colorIn(shown, index), empty, `cell ${index}`);
    page.assertQuiet();
  });
}

for (const [dpi, size] of [[96], [144], [192], [96, [900, 300]]]) {
  test(`the student's Memory keeps every fast click, at ${dpi} dpi and ${size?.join(" x ") ?? "its own size"}`, async (t) => {
    const window = await openWindow(t, ["7"], { program: example("student"), title: "Memory", dpi, quiet: true });
    const cards = await board(window, 1);
    assert.equal(cards.join(" "), "5 2 3 6 1 7 3 4 6 4 7 8 2 1 8 5");
    if (size) window.resize(...size);
    await see(window, "all the cards", (picture) => cards.every((_, index) => picture.at(...middleOf(MEMORY, index, size)) === COLORS.back));
    window.click(...[...cards.keys()].sort((a, b) => cards[a] - cards[b]).map((index) => middleOf(MEMORY, index, size)));
    assert.deepEqual(await board(window, 17), cards.map((card) => -card));
    await see(window, "no card face down", (picture) => !picture.find(COLORS.back) && picture.find(COLORS.pink));
  });
}

test("the student's window rests, and still takes a click", async (t) => {
  const window = await openWindow(t, [], { program: example("student"), title: "Memory", quiet: true });
  await see(window, "cards", (picture) => picture.find(COLORS.back));
  await until("the window to rest", async () => (await cpuShare(window, () => sleep(1000))) === 0);
  window.click(middleOf(MEMORY, 0));
  await see(window, "the first card's face", (picture) => picture.at(...middleOf(MEMORY, 0)) !== COLORS.back);
});

for (const [game, what, clicks, expected] of [
  [TICTACTOE, "X wins", [0, 0, 3, 4, 5, 8], [1, 0, 0, -1, 1, -1, 0, 0, 1]],
  [CONNECT_FOUR, "a diagonal wins", [0, 1, 1, 2, 2, 3, 2, 3, 3, 6, 3], [0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 1, -1, 0, 0, 0, 1, -1, -1, -1, 0, 0, -1]],
]) {
  test(`the ${game.name} example: ${what}, and then clicks do nothing but on "Play again"`, async (t) => {
    const window = await openWindow(t, [], { program: example(game.name), title: game.title });
    await board(window, 1);
    window.click(...[...clicks, 2].map((index) => middleOf(game, index)));
    assert.deepEqual((await board(window, clicks.length + 1)).slice(-expected.length), expected);
    await see(window, "the last piece", (picture) => picture.at(...middleOf(game, game === TICTACTOE ? 8 : 17)) === COLORS.red);
    await sleep(300);
    assert.equal(window.narration.lines.length, (clicks.length + 1) * (game.rows + 1));
    window.click((await see(window, "the button", (picture) => picture.find(COLORS.accent, { below: 505 }))).centre);
    assert.deepEqual(await board(window, clicks.length + 2), Array(game.rows * game.columns).fill(0));
  });
}

test("with no display the student's program prints its seed and explains, and it refuses a bad seed", () => {
  const run = (...words) => spawnSync(example("student"), words, { env: { ...process.env, DISPLAY: undefined }, encoding: "utf8" });
  assert.match(run("7").stderr, /^Seed 7\..*\n.*no display[^]*cargo test[^]*cargo web/);
  assert.match(run().stderr, /^Seed (\d+)\..*cargo run -- \1\n/);
  assert.doesNotMatch(run().stderr, /panicked/);
  assert.equal(run().status, 1);
  for (const words of [["seven"], ["-1"], ["7", "8"], ["1.5"], [""]]) {
    assert.match(run(...words).stderr, /^".*" is not a seed.*\n$/);
    assert.equal(run(...words).status, 2);
  }
});

test("starter takes a game's name as people type it, and refuses another game or a step too many", () => {
  const starter = (...flags) => {
    const kit = emptyFolder();
    const { status, stderr } = spawnSync(BINARY, ["starter", kit, ...flags], { encoding: "utf8" });
    return status === 0 ? readFileSync(path.join(kit, "README.md"), "utf8").split("\n")[0] : `${status} ${readdirSync(kit).length} ${stderr}`;
  };
  assert.equal(starter(), "# Memory");
  assert.equal(starter("--game", "Tic-Tac-Toe"), "# Tic-tac-toe");
  assert.equal(starter("--game", "connect_four"), "# Connect Four");
  assert.match(starter("--game", "chess"), /^2 0 .*memory, tictactoe, connect-four/);
  assert.match(starter("--game", "tictactoe", "--steps-done", "7"), /^2 0 .*from 0 to 6/);
});
