// Mastermind and saves, in a real window and in Chromium. Seed 7 hides 1253.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { PAGE_URL, PHONE, openPage } from "./support/browser.js";
import { enter, hearScore } from "./support/mastermind.js";
import { findBoard, hearCard } from "./support/memory.js";
import { COLORS, see } from "./support/picture.js";
import { sleep } from "./support/tools.js";
import { openWindow } from "./support/window.js";

const OPEN = {
  window: (t, game, options) =>
    openWindow(t, [game, "--narrate", ...Object.entries(options).map(([name, value]) => `--${name}=${value}`)]),
  page: (t, game, options) => openPage(t, `?${new URLSearchParams({ game, ...options })}`, { device: PHONE }),
};
const PEGS = { 1: "red", 2: "orange", 3: "yellow", 4: "green", 5: "sky", 6: "blue" };

/** Finds the colour disks at the top, and the Test button above New game. */
async function findControls(game) {
  const picture = await see(game, "Mastermind", (seen) => seen.find(COLORS.selected) && seen);
  const row = picture.find(COLORS.selected);
  const newGame = picture.find(COLORS.accent, { below: row.y });
  const disk = (label) => picture.find(COLORS[PEGS[label]], { above: row.y }).centre;
  const disks = Object.fromEntries(Object.keys(PEGS).map((label) => [label, disk(label)]));
  const hidden = picture.find(COLORS.back);
  return { hidden, guess: (code) => game.click(...[...code].map((label) => disks[label]), [row.centre[0], newGame.y - 30]) };
}

for (const [where, open] of Object.entries(OPEN)) {
  test(`${where}: a win by clicks shows the marks and the code`, async (t) => {
    const game = await open(t, "mastermind", { seed: 7 });
    const { hidden, guess } = await findControls(game);
    await guess("1122");
    assert.equal(await hearScore(game, "1122"), "1,1");
    await guess("1253");
    await game.narration.next(/^You won in 2 guesses\.$/);
    const end = await see(game, "the code", (picture) => !picture.find(COLORS.back) && picture);
    const code = [..."1253"].map((label) => end.find(COLORS[PEGS[label]], { below: hidden.y }).x);
    assert.deepEqual(code, code.toSorted((a, b) => a - b));
    const row = end.find(COLORS.selected);
    const red = end.find(COLORS.red, { below: row.y, above: row.y + row.height });
    assert.ok(red.x + red.width > hidden.x + hidden.width + 50, "red marks stand to the right of the pegs");
    game.assertQuiet?.();
  });

  test(`${where}: a half-filled row resumes, and the last trial loses`, async (t) => {
    let game = await open(t, "mastermind", { seed: 7, trials: 2 });
    await game.narration.next(/^Mastermind/);
    await game.press(..."1122", "Enter", ..."466", "Backspace");
    await game.narration.next(/^Pegs: 4 6 6\.$/);
    await game.narration.next(/^Pegs: 4 6\.$/);
    game = await game.restart();
    await game.narration.next(/Guess 1: 1122\. 1 exact, 1 misplaced\..*Pegs: 4 6\.$/);
    await see(game, "the row", (picture) => {
      const row = picture.find(COLORS.selected);
      return row && picture.find(COLORS.green, { below: row.y });
    });
    await enter(game, "44");
    await hearScore(game, "4644");
    await game.narration.next(/^You lost\. The code was 1253\.$/);
  });

  test(`${where}: Memory resumes with its mismatch showing`, async (t) => {
    let game = await open(t, "memory", { seed: 7 });
    const board = await findBoard(game);
    await game.click(board.centre([0, 0]), board.centre([1, 2]));
    await game.narration.next(/^No match/);
    game = await game.restart();
    await see(game, "both cards", (picture) =>
      board.color(picture, [0, 0]) === COLORS.sky && board.color(picture, [1, 2]) === COLORS.yellow);
    await game.click(board.centre([3, 3]), board.centre([0, 0]));
    await game.narration.next(/^Match/);
  });

  for (const size of [{}, { pegs: 10, colors: 12, trials: 99 }]) {
    test(`${where}: Hint alone wins with ${size.pegs ?? 4} pegs`, async (t) => {
      const game = await open(t, "mastermind", { seed: 7, ...size });
      await game.narration.next(/^Mastermind/);
      for (let won = false; !won; ) {
        await game.press("h");
        const [, hint] = await game.narration.next(/^Hint: (\w+)\. /);
        await game.press("Enter");
        won = (await hearScore(game, hint)) === `${hint.length},0`;
      }
      await game.narration.next(size.pegs ? /^You won in/ : /^You won in [1-5] guess/);
    });
  }
}

test("window: the number pad and capitals add pegs", async (t) => {
  const game = await OPEN.window(t, "mastermind", { colors: 12 });
  await game.narration.next(/^Mastermind/);
  game.press("Num_Lock", "KP_End", "KP_Prior", "A", "c", "KP_Enter");
  await hearScore(game, "19AC");
});

test("rows scroll by the wheel in the window, and by a finger on a 320 px page", async (t) => {
  const currentRow = async (game) => (await see(game, "the current row", (picture) => picture.find(COLORS.selected))).y;
  const pinnedAbove = (game, y) => see(game, "the rows to scroll", (picture) => picture.find(COLORS.selected)?.y < y - 20);

  const desktop = await OPEN.window(t, "mastermind", { trials: 99 });
  const device = { ...PHONE, viewport: { width: 320, height: 480 } };
  const phone = await openPage(t, "?pegs=10&colors=12&trials=99", { device });
  for (const [game, code] of [[desktop, "1111"], [phone, "1111111111"]]) {
    await game.narration.next(/^Mastermind/);
    await enter(game, code);
    await hearScore(game, code);
    await sleep(300);
  }
  let y = await currentRow(desktop);
  desktop.xdotool(...desktop.moveTo([520, 400]), "click", "--repeat", 3, 5);
  await pinnedAbove(desktop, y);

  y = await currentRow(phone);
  const devtools = await phone.context.newCDPSession(phone.page);
  for (const [type, ...touchPoints] of [["touchStart", { x: 160, y: 320 }], ["touchMove", { x: 160, y: 220 }], ["touchEnd"]]) {
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await pinnedAbove(phone, y);
});

test("window: kill -9 in a storm of moves always leaves a whole save", async (t) => {
  let game = await OPEN.window(t, "memory", { seed: 7 });
  const board = await findBoard(game);
  const cells = Array.from({ length: 200 }, (_, click) => [[0, 0], [1, 2], [0, 1], [3, 3]][click % 4]);
  let saved = 0;
  for (let round = 0; round < 4; round++) {
    await game.narration.next(/^Memory/);
    game.click(...cells.map(board.centre));
    await game.narration.next(/^Row/);
    const killed = game;
    game = await game.restart();
    const heard = killed.narration.lines.filter((line) => line.startsWith("Row")).length;
    const folder = path.join(game.data, "pairs-and-pegs");
    const { moves } = JSON.parse(readFileSync(path.join(folder, "memory.json")));
    assert.ok(moves.length >= saved + heard, "every move that was announced is saved");
    assert.deepEqual(readdirSync(folder).filter((name) => name.includes("damaged")), []);
    saved = moves.length;
  }
});

test("page: a damaged save is kept aside, and blocked storage is mentioned once", async (t) => {
  const game = await openPage(t);
  await game.narration.next(/^Memory/);
  await game.page.evaluate(() => localStorage.setItem("pairs-and-pegs/memory.json", '{"version":1,"é'));
  await game.restart();
  await game.narration.next(/kept as memory\.damaged-1\.json/);
  assert.equal(await game.page.evaluate(() => localStorage.getItem("pairs-and-pegs/memory.damaged-1.json")), '{"version":1,"é');

  const before = () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });
  const blocked = await openPage(t, "", { before });
  const board = await findBoard(blocked);
  await blocked.click(board.centre([0, 0]), board.centre([1, 1]));
  await hearCard(blocked, [1, 1]);
  assert.equal(blocked.narration.lines.filter((line) => line.includes("cannot save")).length, 1);
  blocked.assertQuiet();
});

test("page: two tabs keep each other's best scores, and a link to another game asks", async (t) => {
  const one = await openPage(t, "?game=mastermind&seed=7");
  await one.narration.next(/^Mastermind/);
  const two = await openPage(t, "?pegs=3&seed=7", { context: one.context });
  await two.narration.next(/^Mastermind/);
  for (const [game, code] of [[one, "1253"], [two, "125"]]) {
    await game.page.bringToFront();
    await enter(game, code);
    await game.narration.next(/^You won/);
    await sleep(300);
  }
  const { best } = JSON.parse(await two.page.evaluate(() => localStorage.getItem("pairs-and-pegs/records.json")));
  assert.deepEqual(best, { "mastermind 3 pegs 6 colors": 1, "mastermind 4 pegs 6 colors": 1 });

  await two.press("n", "1");
  await two.narration.next(/^Pegs: 1\./);
  await two.restart(`${PAGE_URL}?pegs=5`);
  await two.narration.next(/^Which game\?/);
});
