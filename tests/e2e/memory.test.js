// Memory, played the same way in a real window and by touch in Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";

import { LAPTOP, PHONE, openPage } from "./support/browser.js";
import { clicker, colorOf, findBoard, hearCard, playComputer } from "./support/memory.js";
import { COLORS, see } from "./support/picture.js";
import { sleep } from "./support/tools.js";
import { openWindow } from "./support/window.js";

const SEED_7 = {
  window: (t) => openWindow(t, ["--seed", "7", "--narrate"]),
  page: (t) => openPage(t, "?seed=7", { device: PHONE }),
};

for (const [where, open] of Object.entries(SEED_7)) {
  test(`${where}: a whole game by clicks`, async (t) => {
    const game = await open(t);
    const board = await findBoard(game);
    const start = await game.picture();
    assert.equal(start.at(...board.point([1, 1], 0, 0.5)), COLORS.line, "a grid line");

    const player = clicker(game, board);
    assert.equal(await player.playTurn(), false);
    await game.narration.next(/^No match\.$/);
    assert.equal(player.faces.get("0,0"), "sky star", "seed 7 deals the same everywhere");
    await sleep(1500);
    const mismatch = await game.picture();
    for (const cell of board.cells) {
      const face = player.faces.get(String(cell));
      assert.equal(board.color(mismatch, cell), face ? colorOf(face) : COLORS.back);
    }

    await game.click([5, 300]);
    await game.narration.next(/^Both cards turned back\.$/);
    player.missed = [];

    await player.win();
    await game.narration.next(new RegExp(`^You won in ${player.turns} turns\\.$`));
    await see(game, "every card's colour", (picture) =>
      board.cells.every((cell) => board.color(picture, cell) === colorOf(player.faces.get(String(cell)))));
    await game.click((await see(game, "the button", (picture) => picture.find(COLORS.accent, { below: 100 }))).centre);
    await findBoard(game);
    game.assertQuiet?.();
  });

  test(`${where}: 100 clicks with no pause all count, in order`, async (t) => {
    const game = await open(t);
    const board = await findBoard(game);
    // With seed 7 neither of these two turns matches, so every click shows a card.
    const cells = Array.from({ length: 100 }, (_, click) => [[0, 0], [1, 2], [0, 1], [3, 3]][click % 4]);
    await game.click(...cells.map(board.centre));
    for (const cell of cells) await hearCard(game, cell);
    await sleep(300);
    assert.equal(game.narration.lines.filter((line) => line.startsWith("Row")).length, 100);
  });

  test(`${where}: keys move a visible cursor, turn cards and open the help`, async (t) => {
    const game = await open(t);
    const board = await findBoard(game);
    await game.press("ArrowDown", "ArrowRight", "ArrowRight", "Enter", "ArrowDown", "Space");
    assert.equal(await hearCard(game, [1, 2]), "yellow triangle");
    await hearCard(game, [2, 2]);
    await see(game, "the cursor", (picture) => picture.at(...board.point([2, 2], 0.5, 0)) === COLORS.accent);
    await game.press("?");
    await game.narration.next(/^How to play Memory/);
    await game.press("Escape");
    await game.narration.next(/^Board\./);
  });
}

const SHARP = {
  window: (t) => openWindow(t, ["--seed", "7", "--size", "4x3", "--opponent", "sharp", "--narrate"]),
  page: (t) => openPage(t, "?seed=7&size=4x3&opponent=sharp"),
};

for (const [where, open] of Object.entries(SHARP)) {
  test(`${where}: a whole game against the computer`, async (t) => {
    const game = await open(t);
    const board = await findBoard(game, 4, 3);
    const { result, player } = await playComputer(game, board);
    assert.match(result, /^(You won, \d to \d|Computer won, \d to \d|A draw, 3 to 3)\.$/);
    assert.ok(game.narration.lines.includes("Computer's turn."));
    await see(game, "every card's colour", (picture) =>
      board.cells.every((cell) => board.color(picture, cell) === colorOf(player.faces.get(String(cell)))));
  });
}

test("the lesson marks the changed cell, and Back turns the card down again", async (t) => {
  const game = await openPage(t, "?seed=7&lesson", { device: { ...LAPTOP, hasTouch: true } });
  const board = await findBoard(game);
  await game.click(board.centre([0, 0]));
  await see(game, "the marked cell", (picture) => {
    const marked = picture.find(COLORS.marked, { above: 250 });
    return marked?.x + marked?.width > board.point([0, 3], 1, 0)[0];
  });
  await game.press("b");
  await game.narration.next(/^Click 0 of 1\./);
  await see(game, "the card's back", (picture) => board.color(picture, [0, 0]) === COLORS.back && !picture.find(COLORS.marked));
});
