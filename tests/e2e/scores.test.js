// Best scores and the lesson, as docs/playing.md describes them.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, openPage } from "./support/browser.js";
import { clicker, findBoard, hearCard } from "./support/memory.js";
import { sleep } from "./support/tools.js";

async function win(game) {
  await clicker(game, await findBoard(game, 2, 2)).win();
  await game.narration.next(/^You won/);
}

async function assertScored(game) {
  await win(game);
  const records = JSON.parse(await game.page.evaluate(`localStorage.getItem("pairs-and-pegs/records.json")`));
  assert.ok(records.best["memory 2x2"] <= 3, JSON.stringify(records));
}

test("on a phone a tap on the best score lists the best scores", async (t) => {
  const game = await openPage(t, "?size=2x2", { device: PHONE });
  await win(game);
  await sleep(600);
  await game.click([310, 28]);
  await game.narration.next(/^Best scores\. Memory 2x2: [23]\./);
  game.assertQuiet();
});

test("after a win, L and then N give a scored game", async (t) => {
  // The first game is practice, so only the second can set the score.
  const game = await openPage(t, "?size=2x2&seed=7&lesson");
  await game.narration.next(/^Memory/);
  await game.press("l");
  await game.narration.next(/^Lesson closed/);
  await win(game);
  await game.press("l", "n");
  await game.narration.next(/^How it works/);
  await game.narration.next(/^Memory/);
  await assertScored(game);
});

test("a look at the lesson before the first move leaves a scored game", async (t) => {
  const game = await openPage(t, "?size=2x2");
  await game.narration.next(/^Memory/);
  await game.press("l", "l");
  await game.narration.next(/^The lesson showed that deal, so this is a new one\./);
  await assertScored(game);
});

test("the lesson asks before it shows a deal that the player named", async (t) => {
  const game = await openPage(t, "?size=2x2&seed=7");
  await game.narration.next(/^Memory/);
  await game.press("l");
  await game.narration.next(/^Open the lesson\? .* would become practice/);
  await game.press("Escape");
  await assertScored(game);
});

test("the lesson says when the keyboard chose the card", async (t) => {
  const game = await openPage(t, "?seed=7&lesson");
  await game.narration.next(/^Memory/);
  await game.press("ArrowDown", "Enter");
  await hearCard(game, [1, 0]);
  await game.press("b", "f");
  await game.narration.next(/Not called: the keyboard chose: board\[1\]\[0\]\./);
});
