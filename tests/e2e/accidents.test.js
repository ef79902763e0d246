// Second windows, reloads, failing saves, the clock and other keyboards, where they really happen.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { openPage } from "./support/browser.js";
import { serve } from "./support/host.js";
import { enter, hearScore } from "./support/mastermind.js";
import { findBoard, hearCard } from "./support/memory.js";
import { COLORS, see } from "./support/picture.js";
import { BINARY, emptyFolder, need, until } from "./support/tools.js";
import { openWindow } from "./support/window.js";

async function reload(game) {
  game.narration.skip();
  await game.page.reload();
}

test("page: an older tab catches up, and neither a peg nor N in it costs the other its match", async (t) => {
  const one = await openPage(t, "?mode=two-players");
  await one.narration.next(/^Mastermind/);
  const two = await openPage(t, "?mode=two-players", { context: one.context });
  await two.narration.next(/^Mastermind/);
  await one.page.bringToFront();
  for (const code of ["1234", "1111"]) await enter(one, code);
  await hearScore(one, "1111");

  await two.page.bringToFront();
  await two.narration.next(/^Caught up/);
  await two.narration.next(/Guess 1: 1111/);
  await two.press("5", "n");
  await two.narration.next(/^Start a new game\?/);
  await one.page.bringToFront();
  await one.narration.next(/Pegs: 5\./);
  await reload(one);
  await one.narration.next(/Guess 1: 1111.*Pegs: 5\./);
  one.assertQuiet();
});

test("window: an older window catches up, and shows it, before it writes", async (t) => {
  const args = ["--seed", "7", "--narrate"];
  const one = await openWindow(t, args);
  const board = await findBoard(one);
  const two = await openWindow(t, args, { data: one.data });
  await findBoard(two);
  one.click(board.centre([0, 0]), board.centre([3, 3]));
  await hearCard(one, [3, 3]);
  two.press("l");
  await two.narration.next(/^Caught up/);
  await see(two, "the other window's pair", (picture) => picture.find(COLORS.sky));
  await (await one.restart()).narration.next(/1 of 8 pairs/);
});

test("page: two frames with different links are both playable, before and after a reload", async (t) => {
  const frame = (query) => `<iframe src="game?${query}" width="480" height="600"></iframe>`;
  const game = await openPage(t, "", { url: await serve(t, frame("pegs=3") + frame("pegs=5")) });
  const heardBoth = (...patterns) => until(`${patterns}`, () => patterns.every((pattern) => game.narration.lines.some((line) => pattern.test(line))));
  await heardBoth(/3 pegs/, /5 pegs/);
  for (const [place, code] of [[0, "123"], [1, "12345"], [0, "321"]]) {
    await game.click([440 + 490 * place, 590]);
    await game.press("Escape");
    await enter(game, code);
    await hearScore(game, code);
  }
  await reload(game);
  await heardBoth(/3 pegs.*Guess 2: 321/, /5 pegs.*Guess 1: 12345/);
  assert.deepEqual(game.narration.lines.filter((line) => /Caught up|Which game/.test(line)), []);
});

test("page: a reload of a link keeps newer options and the lesson, and asks nothing", async (t) => {
  const game = await openPage(t, "?size=6x6");
  await game.narration.next(/^Memory, 6 rows/);
  await game.press("o", "2", "Enter", "Enter", "l", "Tab", "Enter");
  await game.narration.next(/^How it works/);
  await reload(game);
  await game.narration.next(/^Memory, 2 rows by 6/);
  await game.press("l");
  await game.narration.next(/^Lesson closed/);
  assert.ok(!game.narration.lines.some((line) => line.startsWith("Which game")));
});

for (const [where, open] of [
  ["window", (t) => openWindow(t, ["tictactoe", "--lesson", "--narrate"])],
  ["page", (t) => openPage(t, "?game=tictactoe&lesson")],
]) {
  test(`${where}: a finished game and its steps are still there after a restart`, async (t) => {
    let game = await open(t);
    await game.narration.next(/^Tic-tac-toe/);
    for (let column = 0; column < 2; column++) await game.press("Enter", "ArrowDown", "Enter", "ArrowUp", "ArrowRight");
    await game.press("Enter");
    await game.narration.next(/^X wins/);
    game = await game.restart();
    await game.narration.next(/^Tic-tac-toe.*X wins/);
    await game.press("b");
    await game.narration.next(/^Click 4 of 5/);
  });
}

test("page: full storage is named each time, and the warning goes when there is room", async (t) => {
  const game = await openPage(t, "?pegs=6");
  await game.narration.next(/^Mastermind/);
  for (const code of ["111111", "222222"]) {
    await game.page.evaluate(() => {
      for (let size = 1 << 23; size >= 1; size >>= 1) {
        try {
          localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
        } catch {
          // It is too much. Half may fit.
        }
      }
    });
    await enter(game, code);
    await game.narration.next(/^The game cannot save: the browser’s storage is full\./);
    await see(game, "the warning", (picture) => picture.find(COLORS.marked));
    await game.page.evaluate(() => localStorage.removeItem("filler"));
    await game.press("Delete");
    await game.narration.next(/^Saving works again/);
    await see(game, "no warning", (picture) => !picture.find(COLORS.marked));
  }
  await reload(game);
  await game.narration.next(/Guess 2: 222222/);
});

test("window: under ulimit -f 0 the game goes on, says why it cannot save, and leaves no draft", async (t) => {
  const data = emptyFolder();
  const folder = path.join(data, "pairs-and-pegs");
  mkdirSync(folder);
  writeFileSync(path.join(folder, "memory.json.123.tmp"), "");
  // Mesa's cache would meet the limit before the game does.
  const settings = { program: "sh", data, env: { MESA_SHADER_CACHE_DISABLE: "true" } };
  const game = await openWindow(t, ["-c", 'ulimit -f 0; exec "$0" --narrate', BINARY], settings);
  const board = await findBoard(game);
  game.click(board.centre([0, 0]));
  await game.narration.next(/^The game cannot save: the system limits the size of files\./);
  game.click(board.centre([1, 1]));
  await hearCard(game, [1, 1]);
  assert.deepEqual(readdirSync(folder), ["lock"]);
});

test("page: setting the clock back stops neither the player nor the computer", async (t) => {
  const game = await openPage(t, "?seed=7&opponent=easy");
  const board = await findBoard(game);
  await game.click(board.centre([0, 0]), board.centre([0, 1]), board.centre([2, 2]));
  await game.narration.next(/^Computer's turn/);
  await game.page.evaluate(() => (Date.now = ((now) => () => now() - 3_600_000)(Date.now)));
  await game.narration.next(/Your turn\.$/);
  await until("a click to count", async () => {
    await game.click(board.centre([3, 2]));
    return game.narration.lines.some((line) => line.startsWith("Row 4, column 3"));
  });
});

test("window: Russian, French and Czech keyboards work", async (t) => {
  const game = await openWindow(t, ["mastermind", "--narrate"]);
  await game.narration.next(/^Mastermind/);
  // The codes of keys, whatever they type.
  const [one, two, h, o] = ["10", "11", "43", "32"];
  for (const layout of ["ru", "fr", "cz"]) {
    execFileSync(need("setxkbmap", "x11-xkb-utils"), ["-display", game.display.name, layout]);
    game.press("Delete", one, two);
    await game.narration.next(/^Pegs: 1 2\./);
    game.press(h, ...(layout === "ru" ? ["Tab", "Enter"] : []));
    await game.narration.next(/^Hint/);
    game.press(o);
    await game.narration.next(/^Options/);
    game.press("Escape");
  }
  assert.match(readFileSync(path.join(game.data, "pairs-and-pegs/mastermind.json"), "utf8"), /"practice":true/);
});

test("page: Russian, French and Czech keyboards work", async (t) => {
  const game = await openPage(t, "?game=mastermind");
  await game.narration.next(/^Mastermind/);
  const devtools = await game.context.newCDPSession(game.page);
  for (const [key, code, heard] of [
    ["&", "Digit1", /^Pegs: 1\./], ["ě", "Digit2", /^Pegs: 1 2\./], ["р", "KeyH", /^Take a hint/], ["Escape", "Escape", /^Board/],
    ["щ", "KeyO", /^Options/],
  ]) {
    for (const type of ["keyDown", "keyUp"]) await devtools.send("Input.dispatchKeyEvent", { type, key, code });
    await game.narration.next(heard);
  }
});
