// A student's help in their own project: the lesson, crashes, pictures, `cargo steps` and `cargo hand-in`.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { PHONE, openPage, startBrowser } from "./support/browser.js";
import { KIT_ENV, KIT_TARGET, addFile, board, cargo, edit, folder, pageUrl, writeKit } from "./support/kit.js";
import { COLORS, see } from "./support/picture.js";
import { ROOT, TARGET, emptyFolder, need, until } from "./support/tools.js";
import { openWindow } from "./support/window.js";

const [PAPER, ALARM, MAGENTA] = [0xf7f4ed, 0xfbe0e0, 0xff00ff];
const card = (row, column) => [80 + 120 * column, 80 + 120 * row];
const number = (row, column) => [668 + 64 * column, 112 + 46 * row];
const [BACK, FORWARD, TROUBLE] = [[550, 518], [860, 518], [965, 460]];
const isDown = (picture, row, column) => picture.at(...card(row, column).map((at) => at + 33)) === COLORS.back;

function play(t, ...words) {
  cargo(["build", "--locked"]);
  return openWindow(t, words, { program: path.join(KIT_TARGET, "debug/memory"), title: "Memory", quiet: true });
}

test("the lesson marks what changed, and steps back without changing the game", async (t) => {
  const window = await openWindow(t, ["7"], { program: path.join(TARGET, "debug/examples/student"), title: "Memory", quiet: true });
  await board(window, 1);
  window.click(card(0, 0), card(1, 2));
  await board(window, 3);
  window.press("l");
  const shows = (row, column, isSecondUp) => see(window, `${row}, ${column} marked`, (picture) =>
    picture.width === 1000 && picture.at(...number(row, column)) === COLORS.marked && isDown(picture, 1, 2) !== isSecondUp);
  await shows(1, 2, true);
  window.click(BACK);
  await shows(0, 0, false);
  window.click(FORWARD);
  await shows(1, 2, true);
  window.press("ArrowLeft");
  await shows(0, 0, false);
  // The first of these only leads back to the game.
  window.click(card(3, 3), card(0, 1));
  assert.deepEqual((await board(window, 4)).filter((it) => it < 0), [-2]);
  window.press("l");
  await see(window, "the game alone", (picture) => picture.width === 520 && !isDown(picture, 0, 1));
});

test("the lesson tells of an unwritten step, and the program holds none of the source", async (t) => {
  writeKit("memory", "--steps-done", "6");
  const window = await play(t, "7", "--lesson");
  assert.equal((await board(window, 1))[0], 5);
  await see(window, "the note", (picture) => picture.at(...TROUBLE) === COLORS.marked);
  assert.ok(!readFileSync(path.join(KIT_TARGET, "debug/memory")).includes("Swaps two random cards"));
});

test("a kit's unoptimised build keeps every one of 100 fast clicks, with the lesson open", async (t) => {
  writeKit("memory", "--steps-done", "6");
  const window = await play(t, "7", "--lesson");
  const expected = await board(window, 1);
  // Until step 7 a click turns any card. The last stays down, so that the game goes on.
  const clicks = Array.from({ length: 100 }, (_, click) => (click * 7) % 15);
  window.click(...clicks.map((index) => card(index >> 2, index % 4)));
  for (const [click, index] of clicks.entries()) {
    expected[index] *= -1;
    assert.deepEqual(await board(window, click + 2), expected);
  }
});

/** Memory, in which certain cards lead to certain crashes. Returns the lines that panic. */
function writeFaultyKit() {
  writeKit("memory", "--solution");
  const before = (file, line, fault) => edit(`src/memory/${file}.rs`, line, `${fault} ${line}`);
  edit("src/memory/draw.rs", "row >= board.len()", "row > board.len()");
  before("turn", "Turn::SecondClick { first: cell }", "if cell == (2, 2) { number_at(board, (0, 9)); }");
  before("turn", "Turn::SecondClick { first: cell }", "if cell == (0, 3) { make_move(board, cell); std::hint::black_box(first_click(board, cell)); }");
  return {
    move: before("board", "board[row][column] = -", 'if cell == (1, 1) { todo!("<b>later</b>") }'),
    draw: before("draw", "let rows = board.len();", "if board[3][3] < 0 { std::hint::black_box(board.len() - 5); }"),
  };
}

test("a crash leaves the window open on the last board that could be drawn", async (t) => {
  writeFaultyKit();
  for (const fatal of [card(1, 1), card(3, 3)]) {
    const window = await play(t, "7");
    await board(window, 1);
    window.click(card(0, 0), fatal);
    await see(window, "the crash", (picture) => picture.width === 1000 && picture.at(...TROUBLE) === ALARM && !isDown(picture, 0, 0) && isDown(picture, 3, 3));
    window.click(BACK, BACK);
    await see(window, "the deal", (picture) => isDown(picture, 0, 0));
  }
});

test("the page loads pictures, and explains each crash as text over the last board", async (t) => {
  const lines = writeFaultyKit();
  addFile("assets/my cards/É.png", execFileSync(need("convert", "imagemagick"), ["-size", "20x20", "xc:#FF00FF", "png24:-"]));
  edit("src/main.rs", "let mut turns = 0;", 'let mut turns = 0; let picture = load_texture("./assets/my cards/é.png").await.unwrap();');
  edit("src/main.rs", "lesson::watch(", `draw_texture(&picture, 0.0, 0.0, WHITE);
    if is_key_pressed(KeyCode::M) { load_texture("assets/9.png").await.unwrap(); } lesson::watch(`);
  cargo(["web"]);
  const context = await startBrowser(t, { viewport: { width: 520, height: 560 } });
  const game = await openPage(t, "", { context, url: pageUrl });
  for (const [act, expected] of [
    [() => game.click(card(1, 1)), `not yet implemented: <b>later</b>\nsrc/memory/board.rs, line ${lines.move}\nThat is in make_move, of step 3.`],
    [() => game.click(card(3, 3)), `subtract with overflow\nsrc/memory/draw.rs, line ${lines.draw}\nThat is in draw_board, of step 5.`],
    [() => game.click(card(2, 2)), /index out of bounds.*\nsrc\/memory\/turn.rs, line \d+\nThat is in first_click, of step 7\./],
    [() => game.click([80, 530]), /index out of bounds[^]*of step 5, is not on the board/],
    [() => game.press("m"), /assets\/9.png[^]*src\/main.rs, line \d+\n[^]*assets\/9.png is not in this page/],
    [() => game.click(card(0, 3)), "Does a function call itself"],
  ]) {
    await see(game, "the picture", (picture) => picture.at(10, 10) === MAGENTA);
    await act();
    const again = game.page.getByRole("button", { name: "Start again" });
    await again.waitFor();
    const text = await game.page.locator("main").innerText();
    assert.ok(typeof expected === "string" ? text.includes(expected) : expected.test(text), text);
    if (!text.includes("call itself")) await see(game, "the last board", (picture) => picture.find(COLORS.back));
    await again.click();
  }
});

test("a game of their own is won on a phone beside its lesson, and played again", async (t) => {
  writeKit("own");
  assert.ok(!existsSync(path.join(folder, "support/steps.rs")));
  cargo(["web"]);
  const game = await openPage(t, "", { device: PHONE, url: `${pageUrl}?lesson` });
  const lamp = (index) => [100 + 160 * (index % 3), 100 + 160 * Math.floor(index / 3)].map((at) => at * 0.75);
  const all = (color) => (picture) => [...Array(9).keys()].every((index) => picture.at(...lamp(index)) === color);
  await see(game, "dark lamps", all(COLORS.back));
  await game.click(...[0, 2, 4, 6, 8].map((index) => lamp(index).map((at) => at + 20)));
  await see(game, "lit lamps, and their numbers", (picture) => all(COLORS.yellow)(picture) && picture.find(COLORS.marked, { below: 420 }));
  await game.click((await see(game, "the button", (picture) => picture.find(COLORS.accent, { above: 420 }))).centre);
  await see(game, "a new game", (picture) => all(COLORS.back)(picture) && picture.at(326, 385) === PAPER);
  game.assertQuiet();
});

const unzip = (flag, ...names) => execFileSync(need("unzip"), [flag, path.join(folder, "dist/hand-in.zip"), ...names], { encoding: "utf8" });

test("cargo hand-in zips sources and pictures, and says whose they are and what they earn", () => {
  writeKit("memory", "--steps-done", "2");
  const litter = ["assets/.DS_Store", "assets/Thumbs.db", "target/big", "src/memory/.board.rs.swp", "src/memory/board.rs~", "src/#main.rs#"];
  for (const file of ["assets/deep/1.png", ...litter]) addFile(file, "x");
  const lock = path.join(folder, "src/memory/.#board.rs");
  symlinkSync("student@computer.1234", lock);
  const blank = cargo(["hand-in"]);
  rmSync(lock);
  assert.match(blank, /^Points: at least 0 of 75\.\n {2}Step 3, turn a card over: 0 of 5\n[^]*Warning: it carries no names/m);
  assert.ok(blank.trim().split("\n").length <= 9, blank);
  const names = unzip("-Z1").trim().split("\n");
  assert.deepEqual(names.filter((name) => !/^src\/[\w/]+\.rs$/.test(name)), ["Cargo.toml", "assets/deep/1.png", "hand-in.txt"]);

  // As if they were copied in from elsewhere, with their dates.
  edit("src/memory/turn.rs", "// Names:", "// Names: Test A, Tést B");
  edit("src/memory/board.rs", "// TODO step 3: write this function. See README.md.", "board[cell.0][cell.1] *= -1;");
  for (const name of ["turn", "board"]) utimesSync(path.join(folder, `src/memory/${name}.rs`), 1e9, 1e9);
  const said = cargo(["hand-in"], path.join(folder, "src"));
  assert.match(said, /^Points: at least 5 of 75\.[^]*^Names: Test A, Tést B$/m);
  assert.doesNotMatch(said, /Warning/);
  for (const file of ["src/main.rs", "src/memory/board.rs"]) assert.equal(unzip("-p", file), readFileSync(path.join(folder, file), "utf8"));
  assert.match(unzip("-p", "hand-in.txt"), /^game: memory\nstarts: yes\npromised: 5\nstep: 1 is worth 10, and came done$[^]*^check: 3 passed /m);

  const marks = emptyFolder();
  const env = { ...process.env, PAIRS_AND_PEGS_CACHE: path.join(TARGET, "tmp/grade-cache") };
  const words = [path.join(folder, "dist/hand-in.zip"), "--steps-done", "2", "--out", marks, "--no-play"];
  execFileSync("cargo", ["grade", ...words], { cwd: ROOT, env, stdio: "pipe" });
  assert.match(readFileSync(path.join(marks, "marks.csv"), "utf8"), /,"Test A, Tést B",5,/);

  edit("src/main.rs", "let mut turns = 0;", "let mut turns = 0");
  addFile("assets/photo.png", Buffer.alloc(5e6));
  const broken = cargo(["hand-in"]);
  assert.match(broken, /Warning: your game does not compile, so it does not start[^]*photo.png is over 4 MB[^]*Wrote/);
  assert.doesNotMatch(broken, /Points/);
  assert.match(unzip("-p", "hand-in.txt"), /^starts: no\npromised: 0$/m);
});

test("cargo hand-in says what the marker could not build or play in a game of their own", () => {
  writeKit("own");
  edit("src/own/board.rs", "// Names:", "// Names: Test A");
  for (const file of ["assets/cat.png", "src/own/fox.png", "dog.png", "cards/1.png"]) addFile(file, "x");
  const withCode = (code) => edit("src/main.rs", "fn main() {", `fn main() {\n${code}`);
  withCode('let _ = ("./assets/cat.png", "cat.png", include_bytes!("own/fox.png"), format!("assets/{}.png", 1));');
  assert.doesNotMatch(cargo(["hand-in"]), /Warning|Points/);

  withCode('let _ = ("dog.png", format!("cards/{}.png", 1)); unsafe {}');
  edit("Cargo.toml", "[dependencies]", '[dependencies]\nmarking = { path = "support/marking" }');
  const said = cargo(["hand-in"]);
  for (const warning of [/will not build.*main\.rs, line \d+: `unsafe`/, /will not build.*`marking` was added/, /names "dog\.png"/, /names "cards\/\{\}\.png"/]) {
    assert.match(said, warning);
  }
});

test("cargo steps shows the first failing step, and checks again at each save", async (t) => {
  writeKit("memory", "--steps-done", "2");
  const child = spawn("cargo", ["steps"], { cwd: folder, env: KIT_ENV, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => child.kill());
  let said = "";
  child.stdout.on("data", (text) => (said += text));
  async function next() {
    await until(() => `a verdict after ${said}`, () => said.includes("Save a file"), 600);
    return [said, (said = "")][0];
  }
  const first = await next();
  assert.match(first, /make_move[^]*Hint: /);
  assert.doesNotMatch(first, /number_to_color|step.?4/i);
  edit("src/memory/board.rs", "// TODO step 3: write this function. See README.md.", "board[cell.0][cell.1] *= ;");
  assert.match(await next(), /error[^]*board\.rs/);
  edit("src/memory/board.rs", "board[cell.0][cell.1] *= ;", "board[cell] *= -1;");
  assert.match(await next(), /board\.rs, line \d+:\nA cell is a pair[^]*For example:[^]*error\[E0277\]/);
  edit("src/memory/draw.rs", "// TODO step 4: write this function. See README.md.", "number + 1;");
  edit("src/memory/board.rs", "board[cell] *= -1;", "board[cell.0][cell.1] == -1;");
  let warned = await next();
  // The two saves may be checked one at a time.
  if (warned.includes("E0277")) warned = await next();
  assert.match(warned, /Hint: [^]*warning that may explain step 3[^]*`==` only asks/);
  assert.doesNotMatch(warned, /draw\.rs/);
  edit("src/memory/board.rs", "== -1;", "*= -1;");
  assert.match(await next(), /number_to_color[^]*Hint: /);
});
