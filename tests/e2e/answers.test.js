// The checks, from both sides: wrong answers that they must fail, and unusual right ones that they must pass.
// Each is handed in too, and marked: no final mark is below its promise, and near misses get about their fair marks.
// ANSWERS=pattern tries only the answers whose titles match.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { Kit, answered, readAnswers, stepsThat } from "./support/answers.js";
import { Class } from "./support/hand-in.js";
import { ROOT } from "./support/tools.js";

const OUTSIDE = path.join(ROOT, "../shared/answers.txt");
const NEAR_MISSES = ["near-misses", "more-near-misses"];
const kit = new Kit();
/** For each folder of near misses, how far each mark is from the fair one. */
const errors = new Map(NEAR_MISSES.map((folder) => [folder, []]));

function judge({ kind, steps, says }, { stdout, status }) {
  const mustFail = kind === "wrong" || kind === "runaway";
  assert.deepEqual(stepsThat("FAILED", stdout).filter((step) => !mustFail || steps.includes(step)), mustFail ? steps : [], stdout);
  assert.equal(status, mustFail ? 101 : 0, stdout);
  assert.equal(/cannot see/.test(stdout), kind === "unseen", stdout);
  assert.equal(/^ {2}Step \d {2}waiting/m.test(stdout), kind === "unseen", stdout);
  assert.equal(stdout.match(/Tried: .+\n( {12}.*\n)* +Got: .+\n( {12}.*\n)* +Expected: .+\n( {12}.*\n)* +Hint: .+/g)?.length ?? 0, mustFail ? 1 : 0, stdout);
  assert.equal(/Got: .* probably/.test(stdout), kind === "runaway", stdout);
  assert.ok(stdout.length < 6000, stdout);
  if (says) assert.match(stdout, says);
}

/** Builds all the answers at once, and makes a test of each. */
async function testEach(t, game, answers, check) {
  const solution = kit.cut(game, "--solution").sources();
  const versions = answers.map((answer) => answered(solution, answer));
  const run = kit.build(versions);
  await Promise.all(answers.map((answer, index) =>
    t.test(answer.title, () => check(answer, (words) => run(index, words), versions[index], index))));
}

/** Each knows its folder, and has a name to be handed in under. */
function answersTo(game) {
  const all = ["", ...NEAR_MISSES, "idle", "extras"].flatMap((folder) => {
    const file = path.join(ROOT, "tests/answers", folder, `${game}.txt`);
    return folder === "extras" && !existsSync(file) ? [] : readAnswers(file).map((answer) => ({ ...answer, folder }));
  });
  const wanted = all.filter((answer) => new RegExp(process.env.ANSWERS ?? "").test(answer.title));
  return wanted.map((answer, index) => ({ ...answer, name: `student ${index}` }));
}

function judgeMark({ folder, title, steps: [fair] }, promise, row) {
  const about = `${title}: promised ${promise}, and marked ${JSON.stringify(row)}`;
  if (row.final !== "") assert.ok(Number(row.final) >= promise, about);
  if (folder === "") return;
  assert.ok(row.final !== "" && !row.notes.includes("compile"), about);
  if (folder === "extras") assert.deepEqual([promise, row.final], [100, "100"], about);
  else if (folder === "idle") assert.equal(row.final, "0", about);
  else {
    assert.ok(Number(row.final) < 100, about);
    errors.get(folder).push(Math.abs(Number(row.final) - fair));
  }
}

for (const game of ["memory", "tictactoe", "connect-four"]) {
  test(`answers to ${game}`, { concurrency: 2 }, async (t) => {
    const answers = answersTo(game);
    const students = new Class(kit, game);
    const promises = new Map();
    for (const answer of answers.filter((it) => it.folder === "extras")) promises.set(answer, students.handIn(answer.name, answer));
    await testEach(t, game, answers.filter((it) => it.folder !== "extras"), async (answer, run, sources, version) => {
      promises.set(answer, await students.handInBuilt(answer.name, sources, version));
      if (answer.folder === "") judge(answer, await run(answer.steps.map((step) => `step_${step}`)));
    });

    const rows = students.mark();
    for (const answer of answers) await t.test(`the mark of ${answer.title}`, () => judgeMark(answer, promises.get(answer), rows.get(answer.name)));
    // A marker that let every mark wait would keep every promise.
    const waiting = answers.filter((answer) => answer.kind !== "unseen" && rows.get(answer.name).final === "").map((answer) => answer.title);
    for (const title of waiting) t.diagnostic(`It waits: ${title}`);
    assert.ok(waiting.length <= answers.length / 10, waiting.join("\n"));
  });
}

for (const [folder, all] of errors) {
  test(`the marks of ${folder} are 4 points from the fair ones on average, and 12 at worst`, { skip: Boolean(process.env.ANSWERS) && "only some answers were tried" }, (t) => {
    const [average, worst] = [all.reduce((sum, error) => sum + error, 0) / all.length, Math.max(...all)];
    t.diagnostic(`${all.length} answers: ${average.toFixed(1)} points off on average, and ${worst} at worst`);
    assert.ok(average <= 4 && worst <= 12);
  });
}

test("the answers that are kept beside the project", { concurrency: 2, skip: !existsSync(OUTSIDE) && "there is no ../shared/answers.txt" }, (t) =>
  testEach(t, "memory", readAnswers(OUTSIDE), async (answer, run) => {
    const result = await run([]);
    judge(answer, result);
    assert.equal(stepsThat("", result.stdout).length, 7);
    if (answer.kind === "runaway") assert.deepEqual(stepsThat("FAILED", result.stdout), answer.steps);
  }));
