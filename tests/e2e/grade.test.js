// The marker's report in a real browser, and its Gradescope autograder. tests/grade/ checks the marks.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { PHONE, startBrowser } from "./support/browser.js";
import { stroke } from "./support/host.js";
import { Rememberer, findBoard } from "./support/memory.js";
import { COLORS, FACES, Picture, partOfPage, see } from "./support/picture.js";
import { BINARY, ROOT, TARGET, emptyFolder, need, needPackage, sleep } from "./support/tools.js";

const ATTACK = "<img src=x onerror=alert(1)></pre></script>";
const PRIZE = 0xfe01fe;
const { PNG } = await needPackage("pngjs");
const folder = emptyFolder();
const env = { ...process.env, PAIRS_AND_PEGS_CACHE: path.join(TARGET, "tmp/grade-cache") };
const run = (program, words, options) => execFileSync(program, words, { cwd: ROOT, env, stdio: "pipe", ...options });
const INDEX = pathToFileURL(path.join(folder, "marks/index.html")).href;

/** A solved kit, with each [file, old, new] replaced. */
function submit(name, ...edits) {
  const project = path.join(folder, "class", name);
  run(BINARY, ["starter", project, "--solution"]);
  for (const [file, old, text] of edits) {
    const source = path.join(project, "src/memory", file);
    assert.ok(readFileSync(source, "utf8").includes(old), old);
    writeFileSync(source, readFileSync(source, "utf8").replace(old, text));
  }
}

before(() => {
  submit(
    "right",
    ["board.rs", "0..1000", "0..500"],
    ["../main.rs", "    while !window::play_again() {", `    let prize = load_texture("assets/prize.png").await.unwrap();
    while !window::play_again() {`],
    ["../main.rs", 'turns!"));', 'turns!"));\n        draw_texture(&prize, 0.0, 0.0, WHITE);'],
  );
  mkdirSync(path.join(folder, "class/right/assets"), { recursive: true });
  const prize = new PNG({ width: 40, height: 40 });
  prize.data.fill(Buffer.from(`${PRIZE.toString(16)}ff`, "hex"));
  writeFileSync(path.join(folder, "class/right/assets/prize.png"), PNG.sync.write(prize));
  submit("swapped", ["draw.rs", "area, (row, column));", "area, (column, row));"], ["board.rs", "dealt += 1;", "dealt += ;"]);
  submit(
    "<b>bold & 'odd'",
    ["board.rs", "// Names:", `// Names: ${ATTACK}`],
    ["board.rs", "if *number > 0 {", `println!("${ATTACK}"); if *number > 1 {`],
    ["../main.rs", "let before = turn;", `let before = turn;\n            assert!(turns > 0 || is_key_down(KeyCode::N), "${ATTACK}");`],
  );
  run("cargo", ["grade", path.join(folder, "class"), "--out", path.join(folder, "marks")]);
});

async function open(t, device) {
  const page = await (await startBrowser(t, device)).newPage();
  const { default: axe } = await needPackage("axe-core");
  const complaints = [];
  page.on("console", (message) => message.text().includes("GPU stall") || complaints.push(message.text()));
  page.on("requestfailed", (request) => complaints.push(request.url()));
  await page.goto(INDEX);
  async function assertSound() {
    await page.waitForLoadState();
    const sizes = await page.locator("img").evaluateAll((images) =>
      Promise.all(images.map((image) => Object.assign(image, { loading: "eager" }).decode().then(() => image.naturalWidth))));
    assert.ok(sizes.length >= 3 && sizes.every((width) => width > 0));
    assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "it fits the window");
    assert.deepEqual(complaints, []);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate("axe.run()");
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  }
  return { page, assertSound };
}

/** Presses Play, and returns the game in its frame. */
async function play(page, { hasTouch = false } = {}) {
  await page.waitForLoadState();
  assert.equal(page.frames().length, 1, "nothing runs yet");
  await page.getByRole("button", { name: "Play" }).click();
  const frame = page.locator("iframe");
  assert.equal(await frame.getAttribute("sandbox"), "allow-scripts");
  const box = await frame.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  return {
    picture: () => partOfPage(devtools, box),
    click: ([x, y]) => (hasTouch ? page.touchscreen.tap(box.x + x, box.y + y) : page.mouse.click(box.x + x, box.y + y)),
  };
}

test("the class's page shows who needs a look, and leads to each student's", async (t) => {
  const { page, assertSound } = await open(t, { viewport: { width: 1280, height: 800 } });
  await assertSound();
  assert.deepEqual(await page.locator("tbody.look a").allInnerTexts(), ["swapped"]);
  assert.deepEqual(await page.locator(".hardest b").allInnerTexts(), ["1", "5", "6"]);
  assert.match(await page.locator("tr", { hasText: "right" }).innerText(), /beyond.*main\.rs, 1 picture/);
  assert.equal(await page.locator("tr", { hasText: "right" }).locator(".total").innerText(), "100");

  await page.getByRole("link", { name: "swapped" }).click();
  await assertSound();
  const said = await page.locator("main").innerText();
  for (const part of ["The whole program did not compile", "cannot be played", "Hint", "pub fn draw_board"]) assert.ok(said.includes(part), part);
  assert.equal(await page.getByAltText("beside an expected one").count(), 1);
  await page.getByRole("link", { name: "draw_board" }).first().click();
  assert.match(await page.locator(":target").innerText(), /pub fn draw_board/);

  // The kit's lines are folded away, until they are asked for.
  const given = page.getByText("pub fn print_board");
  assert.ok(await page.getByText("pub fn shuffle").isVisible() && !(await given.isVisible()));
  await page.locator(".fold", { has: given }).locator("summary").click();
  assert.ok(await given.isVisible());

  const visited = [];
  await page.keyboard.press("ArrowRight");
  for (const key of ["n", "n", "p"]) {
    await Promise.all([page.waitForEvent("load"), page.keyboard.press(key)]);
    visited.push(await page.locator("h1").innerText());
  }
  assert.deepEqual(visited, ["<b>bold & 'odd'", "right", "<b>bold & 'odd'"]);
});

test("a marked game is won inside its page, from disk", async (t) => {
  const { page, assertSound } = await open(t, { viewport: { width: 1280, height: 800 } });
  await page.getByRole("link", { name: "right" }).click();
  const game = await play(page);
  const board = await findBoard(game);
  const player = new Rememberer(board.cells, async (cell) => {
    await game.click(board.centre(cell));
    // The last card is not there at once: the window is black while their prize loads.
    return see(game, `the card at ${cell}`, (picture) => FACES.find((color) => color === board.color(picture, cell)));
  });
  await player.win();
  await see(game, "the picture that their main.rs shows a winner", (picture) => picture.find(PRIZE) && !picture.find(COLORS.back));
  await page.getByRole("button", { name: "Stop" }).click();
  assert.equal(await page.locator("iframe").count(), 0);
  await assertSound();

  const again = await play(page);
  const { side } = await findBoard(again);
  await page.keyboard.press("l");
  await see(again, "the lesson beside a smaller board", (picture) => picture.find(COLORS.back)?.width < 3.7 * side);

  // The game has the keys, and the teacher can still see whose it is, and go on.
  const name = await page.locator(".tour b", { hasText: "right" }).boundingBox();
  assert.ok(await page.evaluate("scrollY > 0 && document.activeElement.tagName === 'IFRAME'") && name.y >= 0);
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("p")]);
  assert.equal(await page.locator("h1").innerText(), "<b>bold & 'odd'");
});

test("on a phone, a swipe over the game scrolls the page and turns no card", async (t) => {
  const { page } = await open(t, PHONE);
  assert.equal(await page.locator("td.step").nth(2).evaluate((cell) => getComputedStyle(cell, "::before").content), '"step 3 "');
  await page.getByRole("link", { name: "right" }).click();
  const game = await play(page, PHONE);
  const board = await findBoard(game);
  const [{ x, y }, [across, down]] = [await page.locator("iframe").boundingBox(), board.centre([3, 0])];
  const before = await page.evaluate("scrollY");
  await stroke({ page, context: page.context() }, [[x + across, y + down], [x + across, y + down - 150]]);
  await page.waitForFunction((before) => scrollY > before + 50, before);
  await page.evaluate((before) => scrollTo(0, before), before);
  // A tap goes by where the frame was last drawn, so wait until it is drawn in its old place.
  await see(game, "the board where it was", (picture) => board.color(picture, [3, 0]) === COLORS.back);
  await sleep(500);
  await game.click(board.centre([0, 0]));
  const picture = await see(game, "the card that was tapped", (picture) => board.color(picture, [0, 0]) !== COLORS.back && picture);
  assert.equal(board.color(picture, [3, 0]), COLORS.back);
});

test("a crash is explained on a phone, and the game can start again", async (t) => {
  const { page } = await open(t, PHONE);
  await page.getByRole("link", { name: "<b>bold & 'odd'" }).click();
  const game = await play(page, PHONE);
  const board = await findBoard(game);
  // This game reads N itself, so that key does not lead to the next student.
  await page.keyboard.press("n");
  await game.click(board.centre([0, 0]));
  const frame = page.frameLocator("iframe");
  await frame.getByText(`The game has crashed: ${ATTACK}`).waitFor();
  assert.match(await frame.locator("#problem").innerText(), /src\/main\.rs, line \d+/);
  await frame.getByRole("button", { name: "Start again" }).tap();
  await frame.locator("#glcanvas:not([hidden])").waitFor();
  await findBoard(game);
});

test("a student's page has three different boards, and what they wrote stays text", async (t) => {
  const { page, assertSound } = await open(t, PHONE);
  await assertSound();
  assert.equal(await page.getByText(ATTACK).count(), 1);
  await page.getByRole("link", { name: "<b>bold & 'odd'" }).click();
  await assertSound();
  assert.equal(await page.locator("img").count(), 3);
  assert.ok((await page.locator(".why details pre").first().textContent()).startsWith(ATTACK));
  // As it is sent back, without the teacher's bar.
  await page.goto(page.url().replace("?class", ""));
  assert.equal(await page.locator("a:not([href^='#']), script[src]").count(), 0);
  assert.doesNotMatch(await page.content(), /swapped/);

  const backs = [];
  for (const image of await page.locator(".pictures img").all()) {
    const [{ width }, picture] = [await image.boundingBox(), new Picture(await image.screenshot(), 2)];
    const middles = [1, 3, 5, 7].map((eighth) => (eighth * width) / 8);
    backs.push(middles.flatMap((x) => middles.filter((y) => picture.at(x, y) === 0x27324d)).length);
  }
  assert.deepEqual(backs, [16, 14, 0]);
});

test("the autograder's two scripts give the same marks, in Gradescope's format", () => {
  const root = emptyFolder();
  const inRoot = (...parts) => path.join(root, ...parts);
  run("cargo", ["grade", "--gradescope", inRoot("autograder.zip"), "--game", "memory"]);
  run(need("unzip"), ["-q", "autograder.zip", "-d", "source"], { cwd: root });
  assert.ok(statSync(inRoot("source/run_autograder")).mode & 0o100);
  // It borrows the dependencies that are built already, and builds the marker from the zip.
  const borrowed = inRoot("source/marker/target/debug");
  mkdirSync(borrowed, { recursive: true });
  const filter = (file) => !/pairs.and.pegs|grade-|incremental|examples|\.dwo$|\.o$/.test(path.relative(TARGET, file));
  cpSync(path.join(TARGET, "debug"), borrowed, { recursive: true, preserveTimestamps: true, filter });
  const options = { cwd: root, env: { ...env, AUTOGRADER: root } };
  run("bash", ["source/setup.sh"], options);
  cpSync(inRoot("source/run_autograder"), inRoot("run_autograder"));
  const results = () => {
    run("./run_autograder", [], options);
    return JSON.parse(readFileSync(inRoot("results/results.json"), "utf8"));
  };

  mkdirSync(inRoot("submission"));
  const empty = results();
  assert.deepEqual([empty.score, empty.tests], [undefined, undefined]);
  assert.match(empty.output, /None of the assignment's files/);

  cpSync(path.join(folder, "class/swapped"), inRoot("submission"), { recursive: true });
  const { score, output, tests } = results();
  const row = readFileSync(path.join(folder, "marks/marks.csv"), "utf8").split("\r\n").find((line) => line.startsWith("swapped"));
  assert.deepEqual([score, ...tests.map((step) => step.score)], row.split(",").slice(2, 10).map(Number));
  assert.match(output, /did not compile/);
  assert.equal(tests.reduce((sum, step) => sum + step.max_score, 0), 100);
  for (const [index, step] of tests.entries()) {
    const { name, score, max_score, output: explained, ...rest } = step;
    const status = [0, 4].includes(index) ? "failed" : "passed";
    assert.equal(score === max_score, status === "passed");
    assert.deepEqual(rest, { number: `${index + 1}`, status, output_format: "text", visibility: "visible" });
    assert.ok(name.startsWith(`Step ${index + 1}: `) && (explained === "") === (status === "passed"));
  }
});
