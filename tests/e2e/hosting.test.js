// The page on a course's site: in a frame on a phone, and under a Content-Security-Policy.
import assert from "node:assert/strict";
import { test } from "node:test";

import { LAPTOP, WITH_STORAGE_IN_FRAMES, openPage, startBrowser } from "./support/browser.js";
import { serve, serveAcrossOrigins, stroke } from "./support/host.js";
import { enter } from "./support/mastermind.js";
import { findBoard, hearCard } from "./support/memory.js";
import { COLORS, see } from "./support/picture.js";
import { sleep, until } from "./support/tools.js";

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

async function openCourse(t, query, device, above = "") {
  const body = `<body style="margin:0">${above}<iframe src="game?${query}" style="width:100%;height:720px;border:0"></iframe>
    <button id="after" style="margin-bottom:2000px">after</button>`;
  const game = await openPage(t, "", { device, url: await serve(t, body) });
  await game.narration.next(/^M/);
  return Object.assign(game, { scrolled: () => game.page.evaluate("scrollY") });
}

test("on a phone a swipe scrolls the course, a pinch zooms it, and only taps turn cards", async (t) => {
  const game = await openCourse(t, "seed=7", PHONE);
  const board = await findBoard(game);
  await stroke(game, [board.centre([3, 1]), board.centre([1, 1])]);
  await until("the course to scroll", async () => (await game.scrolled()) > 100);
  await game.page.evaluate("scrollTo(0, 0)");
  await findBoard(game);

  const taps = [[0, 0], [3, 3], [0, 1], [3, 0]];
  await game.click(...taps.map(board.centre));
  for (const cell of taps) await hearCard(game, cell);

  await stroke(game, [board.centre([1, 1]), board.centre([0, 0])], [board.centre([2, 2]), board.centre([3, 3])]);
  await until("the course to zoom", () => game.page.evaluate("visualViewport.scale > 1.2"));
  await game.press("?");
  await game.narration.next(/^How to play/);
  assert.equal(game.narration.lines.filter((line) => line.startsWith("Row")).length, taps.length);
  game.assertQuiet();
});

test("on a phone the rows take the swipes that they can use, and a drag removes no peg", async (t) => {
  const game = await openCourse(t, "trials=20", PHONE);
  const start = await see(game, "the colours", (picture) => picture.find(COLORS.selected) && picture);
  const row = start.find(COLORS.selected);
  await game.click(start.find(COLORS.blue, { above: row.y }).centre);
  const peg = await see(game, "the peg", (picture) => picture.find(COLORS.blue, { below: row.y, above: row.y + row.height }));
  await stroke(game, [peg.centre, [peg.centre[0], peg.centre[1] - 100]]);
  await stroke(game, [[200, 500], [200, 140]]);
  assert.equal(await game.scrolled(), 0);
  await stroke(game, [[200, 500], [200, 300]]);
  await until("the course to scroll, at the end of the rows", game.scrolled);
  await game.press("1");
  await game.narration.next(/^Pegs: 6 1\./);
});

test("on a phone a touch that stops a flick turns no card", async (t) => {
  const game = await openCourse(t, "seed=7", PHONE, `<div style="height:20000px"></div>`);
  // The frame stays under the finger, wherever the course coasts to.
  await game.page.evaluate(`document.querySelector("iframe").style.cssText += "position:fixed;top:0"`);
  const board = await findBoard(game);
  const frame = game.page.frames()[1];
  await frame.evaluate(`addEventListener("touchend", () => (window.hasBraked = isBraking), true)`);
  const devtools = await game.context.newCDPSession(game.page);
  const [x, y] = board.centre([3, 1]);
  const touch = (type, timestamp, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, timestamp, touchPoints });
  let heardBefore = 0;
  await until("a touch to meet the course while it coasts", async () => {
    heardBefore = game.narration.lines.length;
    // Times of its own keep the flick fast on a busy machine.
    const began = Date.now() / 1000;
    await touch("touchStart", began, { x, y });
    for (let step = 1; step <= 5; step++) await touch("touchMove", began + step / 100, { x, y: y - 60 * step });
    await touch("touchEnd", began + 0.055);
    await sleep(50);
    await touch("touchStart", undefined, { x, y });
    await touch("touchEnd");
    await sleep(300);
    return frame.evaluate("window.hasBraked");
  });
  await game.click(board.centre([0, 0]));
  await hearCard(game, [0, 0]);
  assert.deepEqual(game.narration.lines.slice(heardBefore).filter((line) => line.startsWith("Row 4")), []);
});

test("on a phone a swipe leaves the focus where it was, even over 99 empty rows, and a tap takes it", async (t) => {
  const game = await openCourse(t, "game=mastermind&trials=99", PHONE, `<input style="height:30px">`);
  await game.page.focus("input");
  await game.press("1");
  await stroke(game, [[200, 400], [200, 300]]);
  await until("the course to scroll", game.scrolled);
  await game.press("2");
  assert.equal(await game.page.inputValue("input"), "12");
  await game.page.evaluate("scrollTo(0, 0)");
  await game.click([5, 400]);
  await game.press("3");
  await game.narration.next(/^Pegs: 3\./);
});

test("slow turns of a trackpad add up in the rows, and at their end go to the course", async (t) => {
  const game = await openCourse(t, "trials=20");
  await game.page.mouse.move(520, 300);
  const turn = (deltaY, times) => game.page.frames()[1].evaluate(([deltaY, times]) => Array.from({ length: times }, () =>
    !canvas.dispatchEvent(new WheelEvent("wheel", { deltaY, cancelable: true, bubbles: true }))), [deltaY, times]);
  assert.deepEqual(await turn(-2, 1), [false]);
  assert.deepEqual(await turn(2, 15), Array(15).fill(true));
  assert.deepEqual(await turn(-20, 3), [true, true, false]);
  await until("the course to scroll", async () => {
    await game.page.mouse.wheel(0, 100);
    return game.scrolled();
  });
});

test("the thumb follows the mouse to the last row, where the wheel goes to the course", async (t) => {
  const game = await openCourse(t, "trials=20");
  const { mouse } = game.page;
  const rows = await see(game, "the current row", (picture) => picture.find(COLORS.selected));
  const x = rows.x + rows.width;
  const thumb = (picture) => Array.from({ length: picture.height }, (_, y) => y).filter((y) => picture.at(x, y) === COLORS.thumb);
  const top = thumb(await game.picture())[0];
  await mouse.move(x, top + 20);
  await mouse.down();
  await mouse.move(x, top + 120, { steps: 3 });
  await see(game, "the thumb to follow", (picture) => Math.abs(thumb(picture)[0] - top - 100) <= 2);
  await mouse.move(x, 715, { steps: 3 });
  await mouse.up();
  await see(game, "the thumb at its end", (picture) => thumb(picture)[0] > top + 150);

  await mouse.move(x - 100, 300);
  await mouse.wheel(0, 100);
  await until("one turn to scroll the course", game.scrolled);
});

test("on a phone a tap on a row stops the computer for its reason, and Next goes on by one guess", async (t) => {
  const game = await openCourse(t, "mode=computer", PHONE);
  await game.click([5, 400]);
  await enter(game, "3632");
  await game.narration.next(/^Guess 1: 1122/);
  await game.click([195, 95]);
  await game.narration.next(/^For guess 1, it tried 1122\. 1296 codes fit\./);
  const [, y] = (await see(game, "Next", (picture) => picture.find(COLORS.accent, { below: 600 }))).centre;
  for (const reason of [/ 1344\. 256 codes fit\./, / 3526\. 44 codes fit\./]) {
    await sleep(500);
    await game.click([190, y]);
    await game.narration.next(reason);
  }
});

test("Tab goes round a sheet, and leaves the game without naming a control", async (t) => {
  const game = await openCourse(t, "");
  await game.click([5, 400]);
  await game.press("?", ...Array(5).fill("Tab"), "Escape");
  await game.narration.next(/^Board/);
  await until("Tab to leave", async () => {
    await game.press("Tab");
    return (await game.page.evaluate("document.activeElement.id")) === "after";
  });
  assert.equal(await game.page.frames()[1].locator("#narration p").last().textContent(), "Help, button.");
});

test("in a frame from another origin the game plays, saves, and traps neither Tab nor the wheel", async (t) => {
  const context = await startBrowser(t, LAPTOP, [WITH_STORAGE_IN_FRAMES]);
  const game = await openPage(t, "", { context, url: await serveAcrossOrigins(t, "seed=7") });
  const [course, frame] = game.page.frames().map((one) => new URL(one.url()).origin);
  assert.notEqual(frame, course);
  const board = await findBoard(game);
  await game.click(board.centre([0, 0]), board.centre([3, 3]));
  await game.narration.next(/^Match/);
  await game.press("ArrowUp", "Enter");
  await hearCard(game, [2, 3]);
  await until("Tab to leave", async () => {
    await game.press("Tab");
    return (await game.page.evaluate("document.activeElement.id")) === "after";
  });
  await game.page.evaluate("scrollTo(0, 0)");
  await game.page.mouse.wheel(0, 200);
  await until("the course to scroll", () => game.page.evaluate("scrollY > 100"));
  await game.restart();
  await game.narration.next(/1 of 8 pairs/);
  game.assertQuiet();
});

test("in a frame from another origin a swipe scrolls the course, and a tap turns a card", async (t) => {
  const game = await openPage(t, "", { device: PHONE, url: await serveAcrossOrigins(t, "seed=7") });
  const board = await findBoard(game);
  await stroke(game, [board.centre([3, 1]), board.centre([1, 1])]);
  await until("the course to scroll", () => game.page.evaluate("scrollY > 100"));
  await game.page.evaluate("scrollTo(0, 0)");
  await game.click((await findBoard(game)).centre([0, 0]));
  await hearCard(game, [0, 0]);
  assert.equal(game.narration.lines.filter((line) => line.startsWith("Row")).length, 1);
});

test("in a sandboxed frame, which has no storage, the game says so and plays on", async (t) => {
  const game = await openPage(t, "", { url: await serveAcrossOrigins(t, "seed=7", `sandbox="allow-scripts"`) });
  await game.narration.next(/^The game cannot save: the browser blocks its storage/);
  await game.click((await findBoard(game)).centre([0, 0]));
  await hearCard(game, [0, 0]);
  game.assertQuiet();
});

test("under a Content-Security-Policy the page plays, or says what the host must allow", async (t) => {
  const open = async (policy, context) =>
    openPage(t, "", { context, url: `${await serve(t, "", { "content-security-policy": policy })}game` });
  const game = await open("default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:");
  await game.click((await findBoard(game)).centre([0, 0]));
  await hearCard(game, [0, 0]);
  game.assertQuiet();

  for (const [policy, advice] of [
    ["default-src 'self'", /must allow 'unsafe-inline' and 'wasm-unsafe-eval' in script-src,\s+and 'unsafe-inline' in style-src\.$/],
    ["default-src 'self' 'unsafe-inline'", /must allow 'wasm-unsafe-eval' in script-src\.$/],
    ["default-src 'self'; script-src 'unsafe-inline' 'wasm-unsafe-eval'", /must allow 'unsafe-inline' in style-src\.$/],
  ]) {
    const { page } = await open(policy, game.context);
    assert.match(await page.getByRole("alert").innerText(), advice);
  }
});
