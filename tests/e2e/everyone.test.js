// Playing without sight, colour or motion, and in another browser.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { LAPTOP, PAGE_URL, openPage } from "./support/browser.js";
import { breakCode } from "./support/mastermind.js";
import { Rememberer, findBoard, hearCard } from "./support/memory.js";
import { COLORS, FACES, see } from "./support/picture.js";
import { emptyFolder, need, needPackage, sleep } from "./support/tools.js";
import { openWindow } from "./support/window.js";

test("a blind player wins both games with keys and the live region alone", async (t) => {
  const game = await openPage(t);
  const [, rows, columns] = await game.narration.next(/^Memory, (\d) rows by (\d) columns\./);
  const cells = Array.from({ length: rows * columns }, (_, index) => [Math.floor(index / columns), index % columns]);
  let cursor = [0, 0];
  const player = new Rememberer(cells, async (cell) => {
    for (const [axis, back, on] of [[0, "ArrowUp", "ArrowDown"], [1, "ArrowLeft", "ArrowRight"]]) {
      const distance = cell[axis] - cursor[axis];
      await game.press(...Array(Math.abs(distance)).fill(distance < 0 ? back : on));
    }
    cursor = cell;
    await game.press("Enter");
    return hearCard(game, cell);
  });
  await player.win();
  await game.narration.next(/^You won in \d+ turns\.$/);

  for (let name = ""; !name.startsWith("Mastermind, tab"); [name] = await game.narration.next(/.+/)) await game.press("Tab");
  await game.press("Enter");
  await game.narration.next(/^Mastermind, 6 colours, 4 pegs/);
  const guesses = await breakCode(game);
  await game.narration.next(new RegExp(`^You won in ${guesses} guess`));
  game.assertQuiet();
});

test("axe-core reports nothing, in play or on the failure message", async (t) => {
  const { default: axe } = await needPackage("axe-core");
  const game = await openPage(t, "?size=5");
  const violations = async () => (await game.page.evaluate("axe.run()")).violations.map(({ id }) => id);
  await game.narration.next(/^The link/);
  await game.page.evaluate(axe.source);
  assert.deepEqual(await violations(), []);
  await game.page.evaluate("giveUp('A problem.')");
  assert.deepEqual(await violations(), []);
});

/** The part of a screenshot around a point, as dark and light: every shade of colour is lost. */
function silhouette(picture, [x, y], reach) {
  const grey = (color) => 0.299 * (color >> 16) + 0.587 * ((color >> 8) & 255) + 0.114 * (color & 255);
  const steps = Array.from({ length: 41 }, (_, step) => (step / 20 - 1) * reach);
  const greys = steps.flatMap((down) => steps.map((across) => grey(picture.at(x + across, y + down))));
  return greys.map((value) => Math.abs(value - greys[0]) > 60);
}

function assertAllDiffer(silhouettes) {
  silhouettes.forEach((one, index) => silhouettes.slice(0, index).forEach((other, otherIndex) => {
    const different = one.filter((dark, pixel) => dark !== other[pixel]).length;
    assert.ok(different > 40, `${index} and ${otherIndex} differ in only ${different} of 1681 points`);
  }));
}

test("in greyscale all 32 faces differ", async (t) => {
  const game = await openWindow(t, ["--size", "8", "--print-board"]);
  const board = await findBoard(game, 8, 8);
  const cards = game.narration.lines.slice(0, 8).join(" ").split(" ");
  const order = [...cards.keys()].sort((a, b) => cards[a] - cards[b]).map((index) => board.cells[index]);
  game.click(...order.map(board.centre));
  await see(game, "the win", (picture) => !picture.find(COLORS.back));
  await sleep(600);
  const picture = game.picture();
  assertAllDiffer(order.filter((_, index) => index % 2).map((cell) => silhouette(picture, board.centre(cell), board.side * 0.38)));
});

test("in greyscale all 12 pegs differ, and so do the marks", async (t) => {
  const game = await openWindow(t, ["mastermind", "--colors", "12", "--pegs", "2", "--mode", "two-players", "--narrate"]);
  const start = await see(game, "the colours", (picture) => picture.find(COLORS.selected) && picture);
  const above = start.find(COLORS.selected).y;
  const colors = [...FACES, 0x7a4a28, 0x0b6c75, 0xb5db4c, 0x9aa0ab];
  assertAllDiffer(colors.map((color) => silhouette(start, start.find(color, { above }).centre, 12)));

  game.press(..."45", "Enter", ..."46", "Enter", ..."64", "Enter");
  await game.narration.next(/^Guess 2: 64\. 0 exact, 1 misplaced/);
  await sleep(400);
  const picture = game.picture();
  const exact = picture.find(COLORS.red, { below: above });
  const rowHeight = (picture.find(COLORS.selected).y - above) / 2;
  const marks = [0, 1].map((row) => [exact.centre[0], exact.centre[1] + row * rowHeight]);
  assertAllDiffer([...marks, [marks[0][0] + 21, marks[0][1]]].map((mark) => silhouette(picture, mark, 10)));
});

test("prefers-reduced-motion stops the flip", async (t) => {
  for (const [reducedMotion, faceShowsAtOnce] of [["no-preference", false], ["reduce", true]]) {
    const game = await openPage(t, "?seed=7", { device: { ...LAPTOP, reducedMotion } });
    const board = await findBoard(game);
    // With the clock stopped, the picture stays at the first moment of the flip.
    await game.page.evaluate(() => (performance.now = ((now) => () => now)(performance.now())));
    await game.press("Enter");
    await hearCard(game, [0, 0]);
    assert.equal(board.color(await game.picture(), [0, 0]), faceShowsAtOnce ? COLORS.sky : COLORS.back);
  }
});

test("Firefox plays a whole game, and resumes it after a reload", async (t) => {
  const profile = emptyFolder();
  const preferences = {
    "webgl.force-enabled": true,
    "browser.aboutwelcome.enabled": false,
    "browser.preonboarding.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "termsofuse.bypassNotification": true,
    "browser.startup.homepage_override.mstone": "ignore",
    // The page needs no network, and neither should the browser.
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
  };
  const lines = Object.entries(preferences).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`);
  writeFileSync(path.join(profile, "user.js"), lines.join(""));
  const args = ["--offline", "--no-remote", "--profile", profile, "--width", "1100", "--height", "850", `${PAGE_URL}?seed=7`];
  const game = await openWindow(t, args, { program: need("firefox-esr"), env: { HOME: profile }, quiet: true });
  const board = await findBoard(game);
  const deal = [5, 2, 3, 6, 1, 7, 3, 4, 6, 4, 7, 8, 2, 1, 8, 5];
  const order = [...deal.keys()].sort((a, b) => deal[a] - deal[b]);
  const showing = (count) => (picture) => order.every((index, place) =>
    board.color(picture, board.cells[index]) === (place < count ? FACES[deal[index] - 1] : COLORS.back));
  const click = (indices) => game.click(...indices.map((index) => board.centre(board.cells[index])));

  click(order.slice(0, 5));
  await see(game, "five cards", showing(5));
  game.xdotool("windowfocus", game.id);
  game.press("?");
  await see(game, "the help", (picture) => !picture.find(COLORS.back));
  game.press("F5");
  await see(game, "the same five cards, and no help", showing(5));
  click(order.slice(5));
  await see(game, "the win", showing(16));
});
