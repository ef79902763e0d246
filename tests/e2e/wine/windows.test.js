// The Windows program, run under Wine.
//
// `npm run windows` starts this with addresses that are not random. Otherwise Linux now and then
// puts a heap where Debian's Wine needs "the shared user data", and that process does not start.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { clicker, findBoard, hearCard } from "../support/memory.js";
import { COLORS, see } from "../support/picture.js";
import { BINARY, ROOT, TARGET, emptyFolder, need, sleep } from "../support/tools.js";
import { cpuShare, openWindow } from "../support/window.js";

const WINDOWS = "x86_64-pc-windows-gnu";
const PROGRAM = path.join(TARGET, WINDOWS, "debug/pairs-and-pegs.exe");
const [wine, gcc] = [need("wine", "wine wine64"), need("x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32")];
const prefix = emptyFolder();
const DROP = path.join(prefix, "drop.exe");
// The overrides keep Wine from offering to download its browser and .NET.
const env = { WINEPREFIX: prefix, WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=", XDG_DATA_HOME: "", LANG: "C.UTF-8" };
const withWine = (more) => ({ env: { ...process.env, ...env, DISPLAY: "" }, encoding: "utf8", ...more });
/** Wine's own processes hold on to the display that they first saw. */
const stopWine = () => ["-k", "-w"].forEach((flag) => spawnSync(need("wineserver", "wine"), [flag], withWine()));
after(stopWine);

execFileSync("cargo", ["build", "--locked", "--target", WINDOWS], { cwd: ROOT, stdio: "ignore" });
execFileSync(wine, ["wineboot", "--init"], withWine({ stdio: "ignore" }));
const source = (name) => path.join(import.meta.dirname, name);
execFileSync(gcc, ["-shared", source("bcryptprimitives.c"), "-o", path.join(prefix, "drive_c/windows/system32/bcryptprimitives.dll")]);
execFileSync(gcc, [source("drop.c"), "-o", DROP]);

async function open(t, args, settings) {
  stopWine();
  const game = await openWindow(t, [PROGRAM, ...args, "--narrate"], { program: wine, env, ...settings });
  await game.narration.next(/^(Memory|Mastermind),/);
  return game;
}

test("it resumes after a kill, survives a dropped folder, idles, and is won by clicks", async (t) => {
  let game = await open(t, ["--seed", "7"]);
  let board = await findBoard(game);
  game.click(board.centre([0, 0]));
  assert.equal(await hearCard(game, [0, 0]), "sky star");
  game.child.kill("SIGKILL");

  game = await open(t, []);
  await see(game, "the card that was turned", (picture) => board.color(picture, [0, 0]) === COLORS.sky);
  const users = path.join(prefix, "drive_c/users");
  assert.ok(readdirSync(users).some((user) => existsSync(path.join(users, user, "AppData/Roaming/pairs-and-pegs/memory.json"))));
  execFileSync(wine, [DROP], withWine());
  game.click(board.centre([3, 3]));
  await game.narration.next(/^Match\.$/);

  await sleep(1500);
  // Sixteen frames a second, drawn in software, would take most of a core.
  assert.ok((await cpuShare(game, () => sleep(2000))) < 0.05);

  const player = clicker(game, board);
  for (const cell of [[0, 0], [3, 3]]) player.saw(cell, "sky star");
  player.take("sky star");
  await player.win();
  await game.narration.next(new RegExp(`^You won in ${player.turns + 1} turns\\.$`));
});

test("letters arrive, and a drag that is released outside the window ends", async (t) => {
  const game = await open(t, ["mastermind", "--colors", "12", "--trials", "99"], { screen: "1600x1000" });
  game.click([520, 400]);
  game.press("a", "b", "c", "1", "Enter");
  await game.narration.next(/^Guess 1: ABC1\./);
  game.xdotool("mousedown", 1, "sleep", 0.3, ...game.moveTo([1200, 400]), "sleep", 0.3, "mouseup", 1, "sleep", 0.3);
  const before = (await game.picture()).find(COLORS.selected).y;
  game.xdotool(...game.moveTo([520, 400]), "sleep", 0.3, ...game.moveTo([520, 200]), "sleep", 0.3);
  game.press("2");
  await game.narration.next(/^Pegs: 2\.$/);
  const picture = await see(game, "the peg", (picture) => picture.find(COLORS.orange, { below: 160, above: 500 }) && picture);
  assert.equal(picture.find(COLORS.selected).y, before);
});

test("at 150% scaling it opens in the desktop layout", async (t) => {
  const setDpi = (dpi) =>
    execFileSync(wine, ["reg", "add", "HKCU\\Control Panel\\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", dpi, "/f"], withWine({ stdio: "ignore" }));
  setDpi("144");
  t.after(() => setDpi("96"));
  const game = await open(t, ["--size", "2x4", "--lesson"], { screen: "1920x1200", data: emptyFolder() });
  await see(game, "a larger window", (picture) => picture.width === 1560 && picture.height === 1080);
});

test("Concentration prints what it does on Linux", () => {
  const input = "go\r\n1\r\n7\r\n\r\n2\r\n3\r\n0\r\n";
  const printed = execFileSync(wine, [PROGRAM, "concentration", "--classic"], withWine({ input }));
  assert.match(printed, /Match! :\)[^]*No match\.[^]*Thanks for playing!/);
  assert.equal(printed, execFileSync(BINARY, ["concentration", "--classic"], { input, encoding: "utf8" }));
});

test("it writes a kit, whose checks pass when it is solved and stop a runaway step", () => {
  const folder = path.join(emptyFolder(), "mi memoria é");
  execFileSync(wine, [PROGRAM, "starter", `Z:${folder.replaceAll("/", "\\")}`, "--solution"], withWine({ stdio: "ignore" }));
  const options = withWine({ cwd: folder });
  Object.assign(options.env, { CARGO_TARGET_DIR: path.join(TARGET, "kit"), CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER: wine });
  const check = () => spawnSync("cargo", ["test", "--locked", "--target", WINDOWS], options);
  const steps = ({ stdout }, verdict) => [...new Set([...stdout.matchAll(new RegExp(`^test step_(\\d)\\w* \\.\\.\\. ${verdict}`, "gm"))].map((match) => +match[1]))].sort();

  const solved = check();
  assert.deepEqual([solved.status, steps(solved, "ok")], [0, [1, 2, 3, 4, 5, 6, 7]], solved.stdout + solved.stderr);

  const board = path.join(folder, "src/memory/board.rs");
  writeFileSync(board, readFileSync(board, "utf8").replace("for _ in 0..1000 {", "while seed != u64::MAX - 1 {"));
  const runaway = check();
  assert.deepEqual([steps(runaway, "FAILED"), steps(runaway, "ok")], [[2], [1, 3, 4, 5, 6, 7]], runaway.stdout + runaway.stderr);
});
