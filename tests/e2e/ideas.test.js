// The handouts' recipes, and a student's own ideas, in the window and on the page.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { openPage } from "./support/browser.js";
import { KIT_ENV, KIT_TARGET, addFile, cargo, edit, folder, pageUrl, writeKit } from "./support/kit.js";
import { COLORS, see } from "./support/picture.js";
import { need } from "./support/tools.js";
import { openWindow } from "./support/window.js";

const [MAGENTA, CYAN, LIME, NAVY, OLIVE] = [0xff00ff, 0x00ffff, 0x00ff00, 0x000080, 0x808000];
const read = (file) => readFileSync(path.join(folder, file), "utf8");
const tryCargo = (...words) => spawnSync("cargo", words, { cwd: folder, env: KIT_ENV, encoding: "utf8" });

/** Puts each block of Rust in a handout where its first line says. */
function followRecipes(handout) {
  for (const [, comment, code] of read(handout).matchAll(/^```rust\n(.*)\n([^`]*)```/gm)) {
    const [, file, where, anchor] = comment.match(/^\/\/ In (\S+), (.*?)(?: `(.*)`)?:$/) ?? assert.fail(`Where does this go? ${comment}`);
    if (where === "which is a new file") {
      addFile(file, code);
      continue;
    }
    const start = where === "at the start of" ? `pub fn ${anchor}(` : anchor;
    const lines = read(file).split("\n");
    const index = lines.findIndex((line) => line.trim().startsWith(start));
    assert.ok(index >= 0, comment);
    if (where === "in place of the line that begins") lines[index] = code;
    else lines[index] += `\n${code}`;
    addFile(file, lines.join("\n"));
  }
}

/** A statement for a piece of code in a sentence, or nothing if it is only a name. */
function asStatement(code) {
  if (/^(for|match) /.test(code)) return code.startsWith("for") ? `${code} {}` : `${code} { _ => {} }`;
  if (/=> .*,$/.test(code)) return `let _ = match number { ${code} _ => todo!() };`;
  if (code.startsWith("return ")) return `|| -> ${code.includes("None") ? "Option<Cell>" : "Turn"} { ${code} };`;
  if (code.endsWith(";")) return code;
  return /[([]|::.* /.test(code) && !code.startsWith("//") ? `let _ = ${code};` : "";
}

/** Adds a function that holds every piece of code in the handout's sentences. */
function addSentences(module) {
  const prose = read("README.md").replace(/^```[^]*?^```/gm, "").replaceAll("\n", " ");
  const statements = [...prose.matchAll(/`([^`]+)`/g)].map(([, code]) => asStatement(code)).filter(Boolean);
  assert.ok(statements.length > 0);
  const files = ["board", "draw", "shapes", "turn"].map((name) => `use super::${name}::*;`).join(" ");
  addFile(`src/${module}/sentences.rs`, `#![allow(warnings)]\nuse macroquad::prelude::*; ${files}
    fn all(board: &mut Board, area: Rect, place: Rect, turn: Turn, mut numbers: Vec<i32>, number: i32, mut count: i32) {
      let (rows, columns, row, column): (usize, usize, usize, usize) = (4, 4, 0, 0);
      let mut dice = <::rand::rngs::Xoshiro256PlusPlus as ::rand::SeedableRng>::seed_from_u64(0); use ::rand::RngExt;
      let ([cell, first, second], [x1, y1, x2, y2]) = ([(row, column); 3], [0.0; 4]);
      ${statements.map((statement) => `{ let mut numbers = numbers.clone(); ${statement} }`).join("\n")}
    }`);
  edit("src/lib.rs", "pub mod board;", "pub mod board; mod sentences;");
}

function addPictures() {
  const picture = execFileSync(need("convert", "imagemagick"), ["-size", "30x20", "xc:#FF00FF", "png24:-"]);
  for (let number = 1; number <= 8; number++) addFile(`assets/${number}.png`, picture);
}

for (const game of ["tictactoe", "connect-four", "own", "memory"]) {
  test(`every recipe that comes with ${game} compiles`, () => {
    writeKit(game, ...(game === "own" ? [] : ["--solution"]));
    followRecipes("README.md");
    followRecipes("IDEAS.md");
    addSentences(game.replace("-", "_"));
    const { status, stderr } = tryCargo("check", "--locked");
    assert.equal(status, 0, stderr);
  });
}

test("pictures on the cards keep the points of step 5, and ones that hide the colour wait", () => {
  writeKit("memory", "--solution");
  followRecipes("README.md");
  assert.match(tryCargo("test").stdout, /Points: 100 of 100\.\s+Every step passes/);
  edit("src/memory/draw.rs", "number.abs()), middle)", "number.abs()), place)");
  assert.match(tryCargo("test", "step_5").stdout, /cannot look inside a PNG file[^]*Step 5 +waiting/);
});

/** Each idea paints a colour of its own when it has worked. */
function writeIdeas() {
  writeKit("memory", "--solution");
  addPictures();
  edit("src/memory/draw.rs", "draw_face(place, -number, number_to_color(number));", `draw_face(place, -number, number_to_color(number));
    window::draw_picture(&format!("assets/{}.png", -number), place);`);
  edit("src/memory/draw.rs", "draw_back(place);", `draw_back(place);
    if place.contains(macroquad::input::mouse_position().into()) { draw_rectangle(place.x, place.y, place.w, place.h, Color::from_hex(${CYAN})); }`);
  edit("src/main.rs", "let mut turns = 0;", `let (mut turns, mut frames, mut has_l) = (0, 0, false);
    let (start, date) = (std::time::Instant::now(), std::time::SystemTime::now());`);
  edit("src/main.rs", "lesson::watch(", `let mark = |x, hex| draw_rectangle(screen_width() - x, 510.0, 40.0, 40.0, Color::from_hex(hex));
    has_l |= is_key_pressed(KeyCode::L);
    if start.elapsed().as_secs() >= 2 && date.elapsed().is_ok() { frames += 1; }
    if frames > 5 { mark(50.0, ${LIME}); }
    if has_l { mark(100.0, ${NAVY}); }
    if screen_height() == 560.0 { mark(150.0, ${OLIVE}); }
    lesson::watch(`);
}

/** The picture is 1040 by 560, so that the game's x is 260 less than the real one. */
async function playIdeas(game, moveTo) {
  await see(game, "the timer's end, with no input", (picture) => picture.at(750, 530) === LIME && picture.at(650, 530) === OLIVE);
  await moveTo(340, 200);
  await see(game, "the card under the pointer", (picture) => picture.at(340, 200) === CYAN);
  await game.click([340, 80]);
  await see(game, "a picture in its own proportions", (picture) => picture.at(340, 50) === MAGENTA && picture.at(340, 33) !== MAGENTA);
  await game.press("l");
  await see(game, "the game's L, and no lesson", (picture) => picture.at(700, 530) === NAVY);
  await game.press("F1");
  await see(game, "the lesson", (picture) => picture.find(COLORS.marked));
}

test("a timer, the mouse, a picture and the L key work in a resized window", async (t) => {
  writeIdeas();
  cargo(["build", "--locked"]);
  const settings = { program: path.join(KIT_TARGET, "debug/memory"), title: "Memory", quiet: true, env: { CARGO_MANIFEST_DIR: folder } };
  const window = await openWindow(t, ["7"], settings);
  window.resize(1040, 560);
  await playIdeas(window, (x, y) => window.xdotool(...window.moveTo([x, y])));
});

test("they work on the page too", async (t) => {
  writeIdeas();
  cargo(["web"]);
  const game = await openPage(t, "", { device: { viewport: { width: 1040, height: 560 }, deviceScaleFactor: 2 }, url: pageUrl });
  await playIdeas(game, (x, y) => game.page.mouse.move(x, y));
  game.assertQuiet();
});

test("an emoji stops the build, with its line and one sentence", () => {
  writeKit("own");
  const line = edit("src/main.rs", "Light every lamp.", "Light every 💡");
  const { status, stderr } = tryCargo("check", "--locked");
  assert.match(stderr, new RegExp(`src/main.rs, line ${line}: the game's font has no 💡`));
  assert.equal(status, 101);
});
