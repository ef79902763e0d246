// The checks, from both sides: wrong answers that they must fail, and unusual right ones that they must pass.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { Kit, answered, readAnswers, stepsThat } from "./support/answers.js";
import { ROOT } from "./support/tools.js";

const OUTSIDE = path.join(ROOT, "../shared/answers.txt");
const kit = new Kit();

function judge({ kind, steps, says }, { stdout, status }) {
  const mustFail = kind === "wrong" || kind === "runaway";
  assert.deepEqual(stepsThat("FAILED", stdout).filter((step) => !mustFail || steps.includes(step)), mustFail ? steps : [], stdout);
  assert.equal(status, mustFail ? 101 : 0, stdout);
  assert.equal(/cannot see/.test(stdout), kind === "unseen", stdout);
  assert.equal(/^ {2}Step \d {2}waiting/m.test(stdout), kind === "unseen", stdout);
  assert.equal(stdout.match(/Tried: .+\n +Got: .+\n +Expected: .+\n +Hint: .+/g)?.length ?? 0, mustFail ? 1 : 0, stdout);
  assert.equal(/Got: .* probably/.test(stdout), kind === "runaway", stdout);
  assert.ok(stdout.length < 6000, stdout);
  if (says) assert.match(stdout, says);
}

/** Builds all the answers at once, and makes a test of each. */
async function testEach(t, game, answers, check) {
  const solution = kit.cut(game, "--solution").sources();
  const run = kit.build(answers.map((answer) => answered(solution, answer)));
  await Promise.all(answers.map((answer, index) => t.test(answer.title, () => check(answer, (words) => run(index, words)))));
}

for (const game of ["memory", "tictactoe", "connect-four"]) {
  test(`answers to ${game}`, { concurrency: 2 }, (t) =>
    testEach(t, game, readAnswers(path.join(ROOT, `tests/answers/${game}.txt`)), async (answer, run) =>
      judge(answer, await run(answer.steps.map((step) => `step_${step}`)))));
}

test("the answers that are kept beside the project", { concurrency: 2, skip: !existsSync(OUTSIDE) && "there is no ../shared/answers.txt" }, (t) =>
  testEach(t, "memory", readAnswers(OUTSIDE), async (answer, run) => {
    const result = await run([]);
    judge(answer, result);
    assert.equal(stepsThat("", result.stdout).length, 7);
    if (answer.kind === "runaway") assert.deepEqual(stepsThat("FAILED", result.stdout), answer.steps);
  }));
