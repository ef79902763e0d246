// Runs one build of the game, once, beside miniquad's loader. The other half is window/live.rs.
/* global FS, UTF8ToString */
import { crash, endlessLoop, Stopwatch } from "./trouble.js";

/** A click, in the game's own pixels, or a key. `time` is what the game's clock said.
 * `mouse` is where the mouse was, in parts of the canvas.
 * @typedef {{ time: number, x: number, y: number, mouse: number[] }} Click
 * @typedef {{ time: number, key: number, modifiers: number, letter?: number }} Key
 * @typedef {Click | Key} Move */

/** @typedef {object} Run
 * @property {import("./player.js").Game} game
 * @property {number} seed
 * @property {number} startTime
 * @property {Move[]} moves The moves to play again.
 * @property {number} patience The seconds that one frame may take.
 * @property {(text: string, move: number) => void} onPrint
 * @property {(move: Move) => void} onMove
 * @property {() => void} onPlayAgain
 * @property {(trouble: import("./trouble.js").Trouble, move: number) => void} onTrouble */

/** miniquad's codes for Shift, Ctrl and the like begin here. */
const FIRST_MODIFIER_KEY = 340;
const LEFT_BUTTON = 0;
/** They would only draw pictures that nobody sees, during a replay. */
const DRAWING_IMPORTS = ["glClear", "glDrawElements", "glDrawElementsInstanced"];

const loader = /** @type {Record<string, (...numbers: number[]) => unknown>} */ ({ ...importObject.env });
const stopwatch = new Stopwatch();
/** @type {Run} */
let run;
let movesPlayed = 0;
let isReplaying = true;
let hasStopped = false;
/** @type {Click | undefined} */
let waitingClick;
/** The click that the window has just taken.
 * @type {Click | undefined} */
let takenClick;
let lastMouse = [0, 0];
/** @type {Key | undefined} */
let lastKey;
/** @type {Set<Promise<void>>} */
const loadingFiles = new Set();

/** The game's clock goes on from the time of the last move that was played again. */
const clock = { time: 0, setAt: 0, readings: 0 };

/** @param {number} time */
function setClock(time) {
  Object.assign(clock, { time, setAt: performance.now(), readings: 0 });
}

/** In a replay it moves only by being read. So a seed from the clock repeats, and a wait ends. */
function now() {
  if (isReplaying) return clock.time + clock.readings++ / 1e6;
  return clock.time + (performance.now() - clock.setAt) / 1000;
}

/** @param {number} address @param {number} length */
function textAt(address, length) {
  return new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, address, length));
}

/** @param {Move} move */
function record(move) {
  movesPlayed++;
  run.onMove(move);
}

/** Ends this run. Thrown from an import, it also ends the call that the game is in.
 * @param {import("./trouble.js").Trouble} trouble */
function stop(trouble) {
  if (!hasStopped) run.onTrouble(trouble, movesPlayed);
  hasStopped = true;
  return new Error(trouble.text);
}

/** As on the page that `cargo web` writes, capitals make no difference to a file's name.
 * @param {string} path */
function plainPath(path) {
  return path.replaceAll("\\", "/").replace(/(^|\/)(\.\/)+/g, "$1").normalize().toLowerCase();
}

/** @param {string} path */
async function readAsset(path) {
  const { assets, id } = run.game;
  const index = assets.includes(path) ? assets.indexOf(path) : assets.map(plainPath).indexOf(plainPath(path));
  const response = index < 0 ? null : await fetch(`asset/${id}/${index}`).catch(() => null);
  if (response?.ok) return new Uint8Array(await response.arrayBuffer());
  run.onPrint(`(${path} could not be loaded. A page has only what is in the assets folder.)\n`, movesPlayed);
  return null;
}

/** @type {typeof loader} */
const imports = {
  now,
  live_seed: () => run.seed,
  live_is_replaying: () => isReplaying,
  live_take_click() {
    takenClick = waitingClick;
    waitingClick = undefined;
    if (takenClick) movesPlayed++;
    return takenClick !== undefined;
  },
  live_click_x: () => takenClick?.x,
  live_click_y: () => takenClick?.y,
  live_note_click: (x, y) => record({ time: now(), x, y, mouse: lastMouse }),
  live_play_again: () => isReplaying || run.onPlayAgain(),
  live_print: (address, length) => run.onPrint(textAt(address, length), movesPlayed),
  live_crash(address, length) {
    throw stop(crash(new Error(), run.game.functions, textAt(address, length)));
  },
  live_tick(functionIndex) {
    const stuckAt = stopwatch.tick(functionIndex, run.game.functions);
    if (stuckAt) throw stop(endlessLoop(stuckAt, run.game.functions, run.patience));
  },
  // macroquad's `info!` and its like, and the panic of a game that does without the window.
  console_log: printLog,
  console_debug: printLog,
  console_info: printLog,
  console_warn: printLog,
  console_error: printLog,
  fs_load_file(address, length) {
    const id = FS.unique_id++;
    const loading = readAsset(textAt(address, length)).then((bytes) => {
      FS.loaded_files[id] = bytes;
      loadingFiles.delete(loading);
      wasm_exports.file_loaded(id);
      importObject.env.sapp_schedule_update();
    });
    loadingFiles.add(loading);
    return id;
  },
  // The loader would release the pointer lock on every frame, and some browsers have none.
  sapp_set_cursor_grab() {},
};
for (const name of DRAWING_IMPORTS) {
  imports[name] = (...numbers) => isReplaying || loader[name](...numbers);
}

/** @param {number} address */
function printLog(address) {
  run.onPrint(`${UTF8ToString(address)}\n`, movesPlayed);
}

/** The game's exports, but each call is timed, and none follows a crash.
 * @param {WebAssembly.Exports} exports */
function guarded(exports) {
  /** @type {Record<string, unknown>} */
  const copy = { ...exports };
  for (const [name, call] of Object.entries(exports)) {
    if (typeof call !== "function") continue;
    copy[name] = (/** @type {number[]} */ ...numbers) => {
      if (hasStopped) return;
      noteInput(name, numbers);
      stopwatch.start(run.patience);
      try {
        return call(...numbers);
      } catch (error) {
        stop(crash(/** @type {Error} */ (error), run.game.functions));
      }
    };
  }
  return /** @type {typeof wasm_exports} */ (copy);
}

/** The window tells of the clicks that reach the game. This adds what it does not know.
 * @param {string} exportName @param {number[]} numbers */
function noteInput(exportName, numbers) {
  if (isReplaying) return;
  if (exportName === "mouse_down") {
    lastMouse = [numbers[0] / canvas.width, numbers[1] / canvas.height];
  } else if (exportName === "touch") {
    lastMouse = [numbers[2] / canvas.width, numbers[3] / canvas.height];
  } else if (exportName === "key_press" && lastKey) {
    lastKey.letter ??= numbers[0];
  } else if (exportName === "key_down" && run.game.readsKeys) {
    const [key, modifiers, isRepeat] = numbers;
    if (isRepeat || key >= FIRST_MODIFIER_KEY) return;
    lastKey = { time: now(), key, modifiers };
    record(lastKey);
  }
}

/** Runs a frame, and more for as long as the game waits for a file. */
async function runFrame() {
  wasm_exports.frame();
  while (loadingFiles.size > 0) {
    await Promise.all(loadingFiles);
    wasm_exports.frame();
  }
}

/** A game may ask macroquad for the mouse, and not the window, so both hear of it.
 * @param {Click} click */
async function replayClick(click) {
  const [x, y] = [click.mouse[0] * canvas.width, click.mouse[1] * canvas.height];
  waitingClick = click;
  wasm_exports.mouse_move(x, y);
  wasm_exports.mouse_down(x, y, LEFT_BUTTON);
  await runFrame();
  wasm_exports.mouse_up(x, y, LEFT_BUTTON);
}

/** @param {Key} key */
async function replayKey({ key, modifiers, letter }) {
  movesPlayed++;
  wasm_exports.key_down(key, modifiers, false);
  if (letter) wasm_exports.key_press(letter);
  await runFrame();
  wasm_exports.key_up(key, modifiers);
}

/** Starts the game, plays its moves again, and hands it to the student.
 * @param {Run} newRun */
async function play(newRun) {
  run = newRun;
  if (!graphics) {
    stop({ text: "This page needs WebGL. Turn on graphics acceleration in the browser's settings.", calls: [] });
    return;
  }
  const env = { ...loader, ...imports };
  const instance = await WebAssembly.instantiate(run.game.module, { env });
  wasm_exports = guarded(instance.exports);
  wasm_memory = wasm_exports.memory;
  setClock(run.startTime);
  wasm_exports.main();
  await runFrame();
  for (const move of run.moves) {
    // The game's timers get a frame to run out in.
    setClock(move.time);
    await runFrame();
    await ("key" in move ? replayKey(move) : replayClick(move));
  }
  await runFrame();
  isReplaying = false;
  setClock(clock.time);
  wasm_exports.frame();
}

function close() {
  hasStopped = true;
  // A browser allows only a few of these at once, and frees them late.
  graphics?.getExtension("WEBGL_lose_context")?.loseContext();
}

// The loader reuses this context. With alpha, the page would shine through the edges of text.
const graphics = canvas.getContext("webgl", { alpha: false });
canvas.addEventListener("webglcontextlost", () => {
  if (run) stop({ text: "The browser took the graphics away.", calls: [] });
});

// The loader would take Tab, F5, the browser's shortcuts and the wheel.
addEventListener("keydown", (event) => {
  const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
  if (isShortcut || /^(Tab|F\d+)$/.test(event.key)) event.stopPropagation();
}, true);
addEventListener("wheel", (event) => event.stopPropagation(), true);

export const controls = { play, close, focus: () => HTMLElement.prototype.focus.call(canvas, { preventScroll: true }) };
Object.assign(window, { controls });
