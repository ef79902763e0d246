// `cargo test` in a student's project, as the student sees it.
import assert from "node:assert/strict";
import { existsSync, readFileSync, utimesSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { Kit, stepsThat } from "./support/answers.js";

const kit = new Kit();
const from = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The solved Memory kit, with edits to one file. */
function solvedWith(name, ...edits) {
  const file = `src/memory/${name}.rs`;
  kit.cut("memory", "--solution");
  for (const [right, wrong] of edits) {
    assert.ok(kit.read(file).includes(right), `${file} no longer holds ${right}`);
    kit.write(file, kit.read(file).replace(right, wrong));
  }
  return kit;
}

for (const [game, steps] of [["memory", 7], ["tictactoe", 6], ["connect-four", 7]]) {
  test(`at every stage of ${game}, exactly the steps that are done pass, and the next is explained`, async () => {
    const stages = from(0, steps).map((done) => kit.cut(game, "--steps-done", String(done)).sources());
    const titles = [...kit.read("README.md").matchAll(/^## Step \d: (.*) \(/gm)].map((match) => match[1]);
    const points = [...kit.read("README.md").matchAll(/^## Step .* \((\d+) points/gm)].map((match) => +match[1]);
    const run = kit.build(stages);
    for (const done of from(0, steps)) {
      const { stdout, status } = await run(done, []);
      assert.deepEqual(stepsThat("FAILED", stdout), from(done + 1, steps), stdout);
      assert.equal(status, done < steps ? 101 : 0);
      assert.deepEqual([...stdout.matchAll(/^---- step_(\d)/gm)].map((match) => +match[1]), done < steps ? [done + 1] : []);
      const list = [...stdout.matchAll(/^ {2}Step \d +(ok|FAILED) +(.*)/gm)].map((match) => match.slice(1));
      assert.deepEqual(list, titles.map((title, index) => [index < done ? "ok" : "FAILED", title]));
      assert.ok(stdout.includes(`Points: ${done < steps ? "at least " : ""}${points.slice(0, done).reduce((sum, more) => sum + more, 0)} of 100.`), stdout);
    }
  });
}

test("a step runs alone however it is spelled, and a name that fits nothing fails", () => {
  kit.cut("memory", "--steps-done", "3");
  for (const name of ["step_3", "step3", "Step-3", "3", "make_move"]) {
    const { stdout, stderr, status } = kit.cargo("test", name);
    assert.doesNotMatch(stderr, /warning/);
    assert.deepEqual([stepsThat("", stdout), status], [[3], 0], name);
  }
  const failing = kit.cargo("test", "--test", "steps", "step4", "--", "--nocapture", "--test-threads", "1");
  assert.deepEqual([stepsThat("FAILED", failing.stdout), failing.status], [[4], 101]);
  for (const name of ["step_8", "setp_3"]) {
    const { stdout, status } = kit.cargo("test", name);
    assert.match(stdout, /nothing was checked/);
    assert.equal(status, 101);
  }
});

test("a wrong picture is saved beside an expected one, until it is mended", () => {
  const { stdout } = solvedWith("draw", ["cell_to_rect(board, area, (row, column))", "cell_to_rect(board, area, (column, row))"]).cargo("test", "step_5");
  const file = stdout.match(/Picture: +(.*)/)[1];
  assert.match(readFileSync(file, "utf8"), /^<svg[^]*Your picture[^]*#F28C1B[^]*Expected[^]*#F28C1B/);
  assert.equal(solvedWith("draw").cargo("test", "step_5").status, 0);
  assert.ok(!existsSync(file));
});

test("a crash says where it was", () => {
  const { stdout } = solvedWith("board", ["= -board[row][column];", "= -board[row][column + 9];"]).cargo("test", "step_3");
  assert.match(stdout, /Got: +a crash: index out of bounds.* \(src\/memory\/board\.rs, line \d+\)/);
});

test("a crash in number_at is placed at the student's call, and explained", () => {
  const { stdout } = solvedWith("turn", ["number_at(board, second)", "number_at(board, (second.0, 4))"]).cargo("test", "step_7");
  assert.match(stdout, /Got: +a crash: .* \(src\/memory\/turn\.rs, line \d+\)[^]*place 4 in a list whose places go from 0 to 3/);
});

test("a wrong turn shows its boards as rows, with the clicks and the differences marked", () => {
  const { stdout } = solvedWith("turn", ["make_move(board, second);", ""]).cargo("test", "step_7");
  assert.match(stdout, /Got: .*\n {12}\[ {2}1\] \[ -4\]\*\[ -8\] {4}3\n( {12}[ \d]+\n){3} +Expected: .*\n {12}\[ {2}1\] \[ {2}4\]\*/);
});

test("each of two runaways is named, and printing is cut short", () => {
  const endless = ["let (row, column) = cell;", 'let (row, column) = cell; while row < 99 { println!("still here"); }'];
  const { stdout } = solvedWith("board", endless, ["return false;", "std::process::exit(0);"]).cargo("test");
  assert.deepEqual(stepsThat("FAILED", stdout), [3, 6, 7]);
  assert.match(stdout, /still here\n +\(The rest is cut\.\)[^]*endless loop[^]*Step 6 +FAILED.*\n.*calls exit/);
  assert.ok(stdout.split("\n").filter((line) => !line.startsWith("test step_")).length < 50, stdout);
});

test("a changed first line gets one sentence, and none of the compiler's errors", () => {
  const right = "pub fn make_move(board: &mut Board, cell: Cell) {";
  const { stderr, status } = solvedWith("board", [right, "pub fn make_move(board: &mut Board, row: usize, column: usize) {"]).cargo("test");
  assert.ok(stderr.includes(`src/memory/board.rs: The first line of make_move has changed, and it must be: ${right}`), stderr);
  const said = stderr.trim().split("\n").filter((line) => !/Compiling |waiting for other jobs/.test(line));
  assert.ok(said.length <= 2, stderr);
  assert.equal(status, 101);
});

test("another spelling of a first line is no change", () => {
  const slice = ["pub fn game_over(board: &Board) -> bool {", "pub fn game_over(\n    board: &[Vec<i32>],\n) -> bool\n{"];
  assert.equal(solvedWith("board", slice).cargo("test", "step_6").status, 0);
});

test("a slip costs the points of one check, in every view", () => {
  solvedWith("draw", ["x < area.x ||", "x <= area.x ||"]);
  const [whole, first, points] = [[], ["--first"], ["--points"]].map((words) => kit.cargo("test", "--test", "steps", "--", ...words));
  for (const { stdout, status } of [whole, first, points]) {
    assert.match(stdout, /Step 5 +FAILED .*\(23 of 25 points\)\n[^]* 0 of 2 {2}The board starts at its left[^]*Points: at least 98 of 100\./);
    assert.equal(status, 101);
  }
  assert.deepEqual([whole, first, points].map(({ stdout }) => [/^test /m, /Hint:/, /Step 1/].map((it) => it.test(stdout))),
    [[true, true, true], [false, true, false], [false, false, true]]);
});

test("a picture that the checks cannot see waits for the teacher, and is no pass", () => {
  const { stdout, status } = solvedWith("draw", ["draw_back(place);", "macroquad::time::get_frame_time();"]).cargo("test");
  assert.match(stdout, /Step 5 {2}waiting[^]*Points: 87 of 100, and 13 more are waiting for your teacher/);
  assert.doesNotMatch(stdout, /Every step passes/);
  assert.equal(status, 0);
});

test("a student's own tests run after the steps, and one that fails makes cargo test fail", () => {
  const own = (name, sum) => `\n#[test]\nfn ${name}() { assert_eq!(1 + 1, ${sum}); }\n`;
  const append = (file, text) => kit.write(file, kit.read(file) + text);
  solvedWith("board");
  append("src/memory/board.rs", `#[cfg(test)]\nmod tests {${own("adds_wrongly", 3)}}`);
  append("src/lib.rs", "mod helpers;\n");
  kit.write("src/helpers.rs", own("adds_privately", 2));
  append("src/main.rs", own("adds_in_main", 2));
  const all = kit.cargo("test");
  assert.deepEqual([stepsThat("ok", all.stdout), all.status], [from(1, 7), 101], all.stderr);
  assert.deepEqual(all.stdout.match(/adds_\w+ \.\.\. \w+/g).sort(), ["adds_in_main ... ok", "adds_privately ... ok", "adds_wrongly ... FAILED"]);
  const step = kit.cargo("test", "step_1");
  assert.deepEqual([step.stdout.match(/^running/gim).length, step.status], [1, 0]);
  assert.deepEqual(["adds_privately", "adds_wrongly", "adds_nothing"].map((name) => kit.cargo("test", name).status), [0, 101, 101]);
});

test("the points are those of the handout's headings, less the steps that came done or are worth nothing", () => {
  const heading = (right, wrong) => kit.write("README.md", kit.read("README.md").replace(right, wrong));
  solvedWith("draw", ["x < area.x ||", "x <= area.x ||"]);
  heading("(10 points)", "(10 points, done for you)");
  heading("(15 points)", "(0 points)");
  heading("(25 points)", "(12.5 PTS)");
  const { stdout } = kit.cargo("test");
  assert.match(stdout, /Step 1 .*\(came done, not counted\)\n.*Step 2 .*\(not counted\)\n[^]*\(11\.5 of 12\.5 points\)\n[^]* 0 of 1 {2}The board starts/);
  assert.match(stdout, /Points: at least 61\.5 of 62\.5\./);

  heading("(12.5 PTS)", "(twelve points)");
  const line = kit.read("README.md").split("(twelve")[0].split("\n").length;
  const unreadable = kit.cargo("test", "step_1");
  assert.ok(unreadable.stdout.includes(`README.md, line ${line}: the points of step 5 cannot be read`), unreadable.stdout);
  assert.deepEqual([stepsThat("ok", unreadable.stdout), unreadable.status], [[1], 101]);
});

test("a written step's checks wait for the earlier step that fails, as text and as data", () => {
  const { stdout } = solvedWith("board", ["= -board[row][column];", "= -board[row][column].abs();"]).cargo("test");
  assert.match(stdout, /Step 7 +FAILED.*\n +\(\d+ checks wait for make_move, of step 3\)\n\nPoints: at least \d+ of 100\./);
  const { steps, failure, summary } = JSON.parse(kit.cargo("test", "--test", "steps", "--", "--json").stdout);
  assert.deepEqual([failure.step, failure.function, stdout.includes(summary), stdout.includes(failure.hint)], [3, "make_move", true, true]);
  const verdicts = (step) => [...new Set(steps[step - 1].checks.map((check) => `${check.verdict} ${check.waits_for}`))].sort();
  assert.deepEqual([verdicts(3), verdicts(7)], [["failed null", "passed null"], ["passed null", "waits 3"]]);
  assert.doesNotMatch(kit.cut("memory", "--steps-done", "2").cargo("test").stdout, /waits? for/);
});

test("an older file that is copied back with its date is never judged by the last build", () => {
  assert.equal(solvedWith("board").cargo("test", "step_3").status, 0);
  kit.write("src/memory/board.rs", kit.read("src/memory/board.rs").replace("= -board[row][column];", "= 0;"));
  utimesSync(path.join(kit.folder, "src/memory/board.rs"), 1e9, 1e9);
  const missed = kit.cargo("test", "step_3");
  assert.deepEqual([/Cargo missed a change/.test(missed.stdout), missed.status], [true, 101]);
  assert.deepEqual(stepsThat("FAILED", kit.cargo("test", "step_3").stdout), [3]);
});
