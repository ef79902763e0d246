// `cargo live`: a student edits their kit, and the page follows with no reload.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, renameSync, utimesSync } from "node:fs";
import { request } from "node:http";
import path from "node:path";
import { test } from "node:test";

import { Stopwatch } from "../../src/kit/support/tools/live/page/trouble.js";
import { startBrowser } from "./support/browser.js";
import { addFile, edit, folder, writeKit } from "./support/kit.js";
import { click, nextGame, onPage, says, startLive } from "./support/live.js";
import { COLORS, Picture } from "./support/picture.js";
import { need, sleep, until } from "./support/tools.js";

const TURN = "src/memory/turn.rs";
const RIGHT = "if number_at(board, first) == number_at(board, second) {";
const card = (index) => [80 + 120 * (index % 4), 80 + 120 * Math.floor(index / 4)];

async function open(t, url) {
  const page = await (await startBrowser(t, { viewport: { width: 1400, height: 800 } })).newPage();
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("load", () => complaints.push("a load"));
  await page.goto(url);
  await page.waitForSelector("#game[data-build]", { timeout: 300_000 });
  return { page, assertLoadedOnce: () => assert.deepEqual(complaints, ["a load"]) };
}

async function colorAt(page, point) {
  return new Picture(await page.screenshot()).at(...(await onPage(page, point)));
}

/** Waits until the picture has these cards face up, and no others. */
async function showsFaceUp(page, wanted) {
  const corners = await Promise.all([...Array(16).keys()].map((index) => onPage(page, card(index).map((at) => at + 33))));
  let faceUp;
  await until(() => `cards ${wanted} face up, and not ${faceUp}`, async () => {
    const picture = new Picture(await page.screenshot());
    faceUp = [...corners.keys()].filter((index) => picture.at(...corners[index]) !== COLORS.back);
    return String(faceUp) === String(wanted.toSorted((a, b) => a - b));
  });
}

/** The sixteen numbers that `print_board` printed first. */
async function deal(page) {
  const [board] = (await says(page, "#printed", /(\d \d \d \d\n){3}/)).match(/(\d \d \d \d\s?){4}/);
  return board.trim().split(/\s/).map(Number);
}

test("the deal and the clicks outlive a wrong answer, a compile error, a crash and an endless loop", async (t) => {
  writeKit("memory", "--solution");
  let answer = RIGHT;
  function answerWith(text) {
    const line = edit(TURN, answer, text);
    answer = text;
    return line;
  }
  const line = answerWith("if number_at(board, first) != number_at(board, second) {");
  const { page, assertLoadedOnce } = await open(t, (await startLive(t)).url);
  const numbers = await deal(page);
  const [one, twin, two, three] = [numbers.indexOf(1), numbers.lastIndexOf(1), numbers.indexOf(2), numbers.indexOf(3)];

  // The wrong answer turns a pair back.
  await click(page, card(one), card(twin), card(two));
  await showsFaceUp(page, [two]);
  await says(page, "#checks", /Next is step 7[^]*Hint[^]*Points:\D*\d\d of 100/, 300);

  answerWith('if "<img src=x>" == number_at(board, second) {');
  await says(page, "#errors", new RegExp(`src/memory/turn.rs, line ${line}[^]*<img src=x>`));
  await click(page, card(three));
  await showsFaceUp(page, [two, three]);

  // The replay meets these at its second move. The loop is compare's, though number_at takes its time.
  answerWith(`while number_at(board, first) < 0 { println!("<b>again</b>"); } ${RIGHT}`);
  await says(page, "#trouble", /at move 2\s+compare \(src\/memory\/turn.rs, line \d+\) has not returned/);
  await says(page, "#printed", /<b>again<\/b>/);
  await says(page, "#move", /Move 1 of 4/);
  await showsFaceUp(page, [one]);
  assert.equal(await page.locator("#errors").innerText(), "");
  answerWith(`let _ = board[9][0]; ${RIGHT}`);
  await says(page, "#trouble", new RegExp(`at move 2[^]*index out of bounds.*\nsrc/memory/turn.rs, line ${line}\n`));
  answerWith(`if board.len() == 4 { return compare(board, first, second); } ${RIGHT}`);
  await says(page, "#trouble", /compare .* calls itself for ever/);

  // Some editors save by renaming, and a backup that is put back is older than the last build.
  addFile("src/memory/.turn.rs.new", readFileSync(path.join(folder, TURN), "utf8").replace(answer, RIGHT));
  utimesSync(path.join(folder, "src/memory/.turn.rs.new"), 1e9, 1e9);
  renameSync(path.join(folder, "src/memory/.turn.rs.new"), path.join(folder, TURN));
  await says(page, "#move", /Move 4 of 4/);
  await showsFaceUp(page, [one, twin, two, three]);
  assert.deepEqual(await deal(page), numbers);
  assert.equal(await page.locator("#trouble").innerText(), "");
  await says(page, "#checks", /Points: 100 of 100/);

  // After Back a save keeps that move. Of two saves the second counts, though a build has begun.
  await page.getByRole("button", { name: "Back" }).click();
  await showsFaceUp(page, [one, twin, two]);
  edit(TURN, RIGHT, `dbg!("first save"); ${RIGHT}`);
  await says(page, "#status", /Building/);
  edit(TURN, "first save", "second save");
  await says(page, "#printed", /second save/);
  await says(page, "#move", /Move 3 of 4/);
  await page.getByRole("button", { name: "Forward" }).click();
  await showsFaceUp(page, [one, twin, two, three]);
  await page.getByRole("button", { name: "New deal" }).click();
  await showsFaceUp(page, []);
  await until("another deal", async () => String(await deal(page)) !== String(numbers));
  assertLoadedOnce();
});

/** The status of the answer to one request. */
function statusOf(url, settings) {
  return new Promise((resolve, reject) => {
    request(url, settings, (response) => resolve(response.resume().statusCode)).on("error", reject).end();
  });
}

test("a frame that is late is stopped only if the student's own code runs on", (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const [OWN, LIBRARY] = [1, 2];
  const functions = { [OWN]: { name: "compare", file: TURN, line: 1 } };
  const stopwatch = new Stopwatch();
  /** Each tick takes a hundredth of a millisecond. */
  function isStopped(index, ticks) {
    for (let tick = 0; tick < ticks; tick++, now += 0.01) {
      if (stopwatch.tick(index, functions)) return true;
    }
    return false;
  }
  stopwatch.start(2);
  assert.ok(!isStopped(LIBRARY, 1_000_000) && !isStopped(OWN, 10_000), "ten seconds to read a picture");
  stopwatch.start(2);
  assert.ok(isStopped(OWN, 300_000), "a loop of their own");
  stopwatch.start(2);
  assert.ok(isStopped(LIBRARY, 2_000_000), "a loop in an iterator");
});

test("a game of their own keeps its keys and pictures, and the server keeps to its page", async (t) => {
  writeKit("own");
  addFile("assets/É.png", execFileSync(need("convert", "imagemagick"), ["-size", "20x20", "xc:#FF00FF", "png24:-"]));
  edit("src/main.rs", "let mut turn = ", 'let picture = load_texture("assets/é.png").await.unwrap(); let start = std::time::Instant::now(); let mut turn = ');
  edit("src/main.rs", "lesson::watch(", `draw_texture(&picture, 0.0, 0.0, WHITE); window::draw_picture("assets/É.png", Rect::new(500.0, 0.0, 20.0, 20.0));
    if is_mouse_button_pressed(MouseButton::Left) { info!("macroquad heard it, late: {}", start.elapsed() > std::time::Duration::from_secs(1)); }
    if is_key_pressed(KeyCode::M) { println!("M after {} moves", turn.moves); }
    if is_key_pressed(KeyCode::X) { (1_u64..).filter(|number| *number == 0).for_each(drop); } lesson::watch(`);
  const codespace = { CODESPACE_NAME: "kit", GITHUB_CODESPACES_PORT_FORWARDING_DOMAIN: "example.test" };
  const live = await startLive(t, codespace);
  const { page } = await open(t, live.url);
  await sleep(1500);
  await click(page, [100, 100]);
  await says(page, "#move", /Move 1 of 1/);
  await page.keyboard.press("m");
  await says(page, "#printed", /M after 1 moves/);
  await page.keyboard.press("x");
  await says(page, "#trouble", /at move 3\s+play \(src\/main.rs, line \d+\) has not returned/);
  await says(page, "#move", /Move 2 of 3/);
  await nextGame(page, () => edit("src/main.rs", "(1_u64..)", "(1_u64..9)"));
  await says(page, "#move", /Move 3 of 3/);
  await page.reload();
  await says(page, "#printed", /Move 1\s+macroquad heard it, late: true\s+Move 2\s+M after 1 moves/);
  for (const point of [[10, 10], [510, 10]]) await until("a picture", async () => (await colorAt(page, point)) === 0xff00ff);

  const { port } = new URL(live.url);
  for (const host of [`localhost:${port}`, "127.0.0.1:9000", `kit-${port}.example.test`]) {
    assert.equal(await statusOf(live.url, { headers: { host } }), 200, host);
  }
  for (const host of ["example.test", `localhost.example.test:${port}`, `other-${port}.example.test`]) {
    assert.equal(await statusOf(live.url, { headers: { host } }), 403, host);
  }
  for (const path of ["/Cargo.toml", "/src/main.rs", "/../Cargo.toml", "/assets/%C3%89.png", "/asset/0/0", "/state/x"]) {
    assert.equal(await statusOf(live.url, { path }), 404, path);
  }
  assert.equal(await statusOf(live.url, { method: "POST" }), 405);
  const second = await startLive(t);
  assert.notEqual(second.url, live.url);
  await live.stop();
  await says(page, "#status", /cargo live has stopped/);
});
