// Builds the starter kit at every stage, and with each mistake that students really make.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { COLORS, see } from "./support/picture.js";
import { BINARY, TARGET, emptyFolder, sleep, until } from "./support/tools.js";
import { openWindow } from "./support/window.js";

const KIT_TARGET = path.join(TARGET, "kit");

function writeKit(...flags) {
  const folder = path.join(emptyFolder(), "mi memoria é");
  execFileSync(BINARY, ["starter", folder, ...flags]);
  return folder;
}

function cargo(folder, ...words) {
  const env = { ...process.env, CARGO_TARGET_DIR: KIT_TARGET };
  const result = spawnSync("cargo", [...words, "--locked"], { cwd: folder, env, encoding: "utf8" });
  assert.doesNotMatch(result.stderr, /could not compile|failed to/);
  return result;
}

/** The steps with a failing test. Each failure must teach. */
function failingSteps(folder) {
  const { stdout } = cargo(folder, "test", "--test", "steps");
  const steps = (verdict) => [...stdout.matchAll(new RegExp(`^test step_(\\d)\\w+ \\.\\.\\. ${verdict}`, "gm"))].map((match) => +match[1]);
  assert.equal(new Set(steps("")).size, 7, stdout);
  assert.equal(stdout.match(/Tried: .+\n +Got: .+\n +Expected: .+\n +Hint: .+/g)?.length ?? 0, steps("FAILED").length);
  return [...new Set(steps("FAILED"))].sort();
}

function solutionWith(file, ...edits) {
  const folder = writeKit("--solution");
  const name = path.join(folder, "src/memory", file);
  let source = readFileSync(name, "utf8");
  for (const [right, wrong] of edits) {
    assert.notEqual(source.replace(right, wrong), source, `${file} no longer holds ${right}`);
    source = source.replace(right, wrong);
  }
  writeFileSync(name, source);
  return folder;
}

const middleOf = (index) => [80 + (index % 4) * 120, 80 + Math.floor(index / 4) * 120];

for (let done = 0; done <= 7; done++) {
  test(`with ${done} steps done: no warning, exactly those pass, and the window survives clicks`, async (t) => {
    const folder = writeKit(...(done ? ["--steps-done", String(done)] : []));
    assert.doesNotMatch(cargo(folder, "build", "--all-targets").stderr, /warning/);
    assert.deepEqual(failingSteps(folder), [1, 2, 3, 4, 5, 6, 7].slice(done));

    const game = await openWindow(t, [], { program: path.join(KIT_TARGET, "debug/memory"), title: "Memory" });
    if (done >= 5) await see(game, "cards", (picture) => picture.find(COLORS.back));
    await until("the first board", () => game.narration.lines.length >= 5);
    game.click(middleOf(5));
    await until("the board after a click", () => game.narration.lines.length >= 10);
    const cards = game.narration.lines.slice(5, 9).join(" ").split(" ");
    assert.equal(cards.findIndex((card) => card < 0), done >= 5 ? 5 : done >= 3 ? 0 : -1);
    await sleep(100);
    assert.equal(game.child.exitCode, null);
  });
}

const IGNORE_FACE_UP = /if number_at\(board, cell\) < 0 \{\s+return (Turn::FirstClick|false);\s+\}/;
const MISTAKES = [
  ["x and y swapped", 5, "draw.rs", ["Some((row, column))", "Some((column, row))"]],
  ["a click on the right edge is past the board", 5, "draw.rs", ["column >= board[0].len()", "column > board[0].len()"]],
  ["a click on the bottom edge is past the board", 5, "draw.rs", ["row >= board.len()", "row > board.len()"]],
  ["a shuffle loses a card", 2, "board.rs", ["= card_a;", "= board[row_a][column_a];"]],
  ["a shuffle never moves the last row", 2, "board.rs", ["let rows = board.len();", "let rows = board.len() - 1;"]],
  ["a shuffle does nothing", 2, "board.rs", ["0..1000", "0..0"]],
  ["two numbers have one colour", 4, "draw.rs", ["0x8447B8", "0x2459C7"]],
  ["a negative number has no colour", 4, "draw.rs", ["number.abs() % 8", "number"]],
  ["a negative number crashes", 4, "draw.rs", ["number.abs() % 8", "[0, 1, 2, 3, 4, 5, 6, 7, 8][number as usize]"]],
  ["a card matches itself", 7, "turn.rs", ["return false;", "return true;"]],
  ["a first click turns a matched card back", 7, "turn.rs", [IGNORE_FACE_UP, ""]],
  ["a mismatch is hidden before it is seen", 7, "turn.rs",
    ["compare(board, first, cell)", "match compare(board, first, cell) { Turn::FirstClick => Turn::FirstClick, _ => turn_back(board, first, cell, cell) }"]],
  ["game_over looks at one row", 6, "board.rs", ["for row in board {", "for row in &board[..1] {"]],
];

for (const [mistake, step, file, ...edits] of MISTAKES) {
  test(`step ${step} alone fails when ${mistake}`, () => {
    assert.deepEqual(failingSteps(solutionWith(file, ...edits)), [step]);
  });
}

test("other colours, another order of dealing and another fair shuffle pass", () => {
  const greens = [/match number\.abs\(\) % 8 \{[^}]+\}/, "Color::new(0.0, number.abs() as f32 / 8.0, 0.0, 1.0)"];
  assert.deepEqual(failingSteps(solutionWith("draw.rs", greens)), []);
  const fisherYates = [
    ["for _ in 0..1000 {", "for a in 1..rows * columns { let b = dice.random_range(0..=a);"],
    [/let row_a = [^]+?\n\n/, "let (row_a, column_a, row_b, column_b) = (a / columns, a % columns, b / columns, b % columns);"],
    ["cards_dealt / 2 + 1", "cards_dealt % (rows * columns / 2) as i32 + 1"],
  ];
  assert.deepEqual(failingSteps(solutionWith("board.rs", ...fisherYates)), []);
});

test("the student-style demo plays to the end", async (t) => {
  const game = await openWindow(t, [], { program: path.join(TARGET, "debug/examples/student"), title: "Memory" });
  const { lines } = game.narration;
  await see(game, "cards", (picture) => picture.find(COLORS.back));
  const cards = lines.slice(0, 4).join(" ").split(" ").map(Number);
  for (const index of [...cards.keys()].sort((a, b) => cards[a] - cards[b])) {
    const printed = lines.length;
    game.click(middleOf(index));
    await until("the next board", () => lines.length === printed + 5);
  }
  assert.deepEqual(lines.slice(-5, -1).join(" ").split(" ").map(Number), cards.map((card) => -card));
  await see(game, "no card face down", (picture) => !picture.find(COLORS.back) && picture.find(COLORS.pink));
});
