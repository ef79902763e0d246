// The page's half of src/platform/web.rs. It runs after miniquad's loader, and uses its globals.
"use strict";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const focusCanvas = () => HTMLElement.prototype.focus.call(canvas, { preventScroll: true });
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The bytes that Rust is about to fetch. */
let held = new Uint8Array();
let leftToBrowser = false;
/** Who has the fingers that are down. It is settled by their first move.
 * @type {"game" | "browser" | undefined} */
let gesture;
/** The last touch only stopped a page that was coasting. The browser lets nobody cancel that one. */
let isBraking = false;
const isFramed = window !== top;

/** Replaces the game with a sentence. The first problem is the one worth reading.
 * @param {string} sentence */
function giveUp(sentence) {
  if (canvas.hidden) return;
  canvas.hidden = true;
  element("problem").textContent = sentence;
}

/** @param {string} text */
function hold(text) {
  held = new TextEncoder().encode(text);
  return held.length;
}

/** @param {number} address @param {number} length */
function textAt(address, length) {
  return new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, address, length));
}

/** @param {string} text */
function say(text) {
  const narration = element("narration");
  narration.appendChild(document.createElement("p")).textContent = text;
  if (narration.children.length > 200) narration.children[0].remove();
}

/** @param {number} address @param {number} length */
const keyAt = (address, length) => `pairs-and-pegs/${textAt(address, length)}`;

const [MISSING, FULL, BLOCKED] = [-1, -2, -3];

/** Storage throws when it is blocked or full.
 * @param {() => number | void} use */
function stored(use) {
  try {
    return use() ?? 0;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : BLOCKED;
  }
}

/** Each browser tab has its own session storage, which its frames share. */
const NOTE = `pairs-and-pegs/${isFramed ? "frame" : "page"}${location.search}`;
/** A frame cannot tell, so it takes every visit after its first for a reload. */
const isReload = () => isFramed || performance.getEntriesByType("navigation").some((entry) => entry.toJSON().type !== "navigate");

/** @type {Record<string, (...numbers: number[]) => unknown>} */
const imports = {
  page_query: () => hold(location.search),
  page_take: (address) => new Uint8Array(wasm_memory.buffer).set(held, address),
  page_say: (address, length) => say(textAt(address, length)),
  page_leave_to_browser: () => (leftToBrowser = true),
  page_load: (name, length) =>
    stored(() => {
      const text = localStorage.getItem(keyAt(name, length));
      return text === null ? MISSING : hold(text);
    }),
  page_store: (name, length, text, textLength) =>
    stored(() => localStorage.setItem(keyAt(name, length), textAt(text, textLength))),
  page_rename: (name, length, to, toLength) =>
    stored(() => {
      localStorage.setItem(keyAt(to, toLength), localStorage.getItem(keyAt(name, length)) ?? "");
      localStorage.removeItem(keyAt(name, length));
    }),
  page_note() {
    hold("");
    if (isReload()) stored(() => hold(sessionStorage.getItem(NOTE) ?? ""));
    return held.length;
  },
  page_leave_note: (text, length) => stored(() => sessionStorage.setItem(NOTE, textAt(text, length))),
  page_is_framed: () => isFramed,
  page_seconds: () => performance.now() / 1000,
  page_pixel_ratio: () => devicePixelRatio,
  page_reduced_motion: () => reducedMotion.matches,
  // The loader would release the pointer lock on every frame, and some browsers have none.
  sapp_set_cursor_grab: () => {},
};

/** miniquad's codes for the keys that type nothing.
 * @type {Record<string, number | undefined>} */
const KEY_CODES = {
  " ": 32, Escape: 256, Enter: 257, Tab: 258, Backspace: 259, Delete: 261,
  ArrowRight: 262, ArrowLeft: 263, ArrowDown: 264, ArrowUp: 265,
};
const SHIFT = 1;
/** miniquad's codes for what a finger does.
 * @type {Record<string, number>} */
const TOUCH_PHASES = { touchstart: 10, touchmove: 11, touchend: 12, touchcancel: 13 };

/** @param {KeyboardEvent} event */
const isShortcut = (event) => event.metaKey || event.ctrlKey !== event.altKey;

/** Takes only the keys that the game uses. The loader would take Tab, F5 and Alt+Left too.
 * @param {KeyboardEvent} event */
function onKey(event) {
  const types = KEY_CODES[event.key] === undefined;
  if (isShortcut(event) || (types && event.key.length !== 1)) return;
  // The code of a letter's or a digit's key is what an American keyboard has there.
  const code = KEY_CODES[event.key] ?? event.code.match(/^(?:Key|Digit)(.)$/)?.[1].charCodeAt(0) ?? 0;
  wasm_exports.key_down(code, event.shiftKey ? SHIFT : 0, event.repeat);
  if (types && !event.repeat) wasm_exports.key_press(event.key.charCodeAt(0));
  wasm_exports.key_up(code, 0);
  if (event.key !== "Tab" || gameUsedIt()) event.preventDefault();
  redraw();
}

/** The loader would take every turn of the wheel, from zooming and from the page around a frame.
 * @param {WheelEvent} event */
function onWheel(event) {
  event.stopPropagation();
  if (event.ctrlKey || canvas.hidden) return;
  wasm_exports.mouse_wheel(0, -event.deltaY * 100);
  if (isFramed && gameUsedIt()) event.preventDefault();
}

/** The loader would take every touch, so that nothing could scroll or zoom.
 * @param {TouchEvent} event */
function onTouch(event) {
  if (event.target !== canvas) return;
  event.stopPropagation();
  if (isBraking && event.type === "touchmove") return;
  if (event.type === "touchstart") gesture = undefined;
  if (event.type === "touchmove" && gesture === "browser") return;
  for (const touch of event.changedTouches) {
    const { x, y } = mouse_relative_position(touch.clientX, touch.clientY);
    wasm_exports.touch(TOUCH_PHASES[event.type], touch.identifier, x, y);
  }
  if (event.type === "touchmove") gesture ??= gameUsedIt() ? "game" : "browser";
  // After a tap, the browser would send a click as well.
  if (event.cancelable && (event.type === "touchend" || gesture === "game")) event.preventDefault();
}

/** Runs a frame now, because the browser wants its answer before the handler returns. */
function gameUsedIt() {
  leftToBrowser = false;
  wasm_exports.frame();
  return !leftToBrowser;
}

function redraw() {
  importObject.env.sapp_schedule_update();
}

/** Zooming, or a move to another screen, changes the ratio and may not resize the window. */
function followPixelRatio() {
  resize(canvas, wasm_exports.resize);
  redraw();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followPixelRatio, { once: true });
}

/** Pairs & Pegs says which keys, swipes and turns of the wheel it has a use for. */
function shareInput() {
  canvas.setAttribute("aria-label", "Pairs and Pegs. Press question mark for help.");
  canvas.style.touchAction = "manipulation";
  canvas.onkeydown = onKey;
  canvas.onkeyup = canvas.onkeypress = null;
  const first = { capture: true, passive: false };
  addEventListener("wheel", onWheel, first);
  for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend", "touchcancel"])) {
    addEventListener(type, onTouch, first);
  }
  // A frame scrolls along with the finger, so its touches alone would look like a tap.
  canvas.addEventListener("pointercancel", () => wasm_exports.touch(TOUCH_PHASES.touchcancel, 0, 0, 0));
  canvas.addEventListener("mouseleave", (event) => event.buttons || wasm_exports.mouse_move(-1, -1));
  // Another window has saved, or may have while this page was away.
  addEventListener("storage", redraw);
  addEventListener("pageshow", redraw);
}

/** Any other macroquad program gets the loader's input, less what the browser needs. */
function spareBrowserInput() {
  addEventListener("keydown", (event) => {
    if (isShortcut(event) || /^(Tab|F\d+)$/.test(event.key)) event.stopPropagation();
  }, true);
  addEventListener("wheel", (event) => (isFramed || event.ctrlKey) && event.stopPropagation(), true);
}

function listen() {
  // A finger may only be scrolling the page around a frame. Then it is cancelled, and never goes up.
  canvas.addEventListener("pointerdown", (event) => event.pointerType === "mouse" && focusCanvas());
  canvas.addEventListener("pointerup", (event) => event.pointerType !== "mouse" && !isBraking && focusCanvas());
  addEventListener("touchstart", (event) => {
    isBraking = !event.cancelable;
    if (isBraking) event.stopImmediatePropagation();
  }, { capture: true, passive: false });
  canvas.addEventListener("blur", () => {
    wasm_exports.focus(false);
    redraw();
  });
  addEventListener("mouseup", (event) => event.target !== canvas && wasm_exports.mouse_up(-1, -1, 0));
  followPixelRatio();
  // In a frame the game waits for the focus, and shows when Tab has brought it.
  if (isFramed) canvas.classList.add("framed");
  else focusCanvas();
}

/** A Content-Security-Policy can let the scripts run, and still forbid these. */
function forbidden() {
  const needs = [];
  try {
    // The smallest module that there is.
    if (window.WebAssembly) new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  } catch {
    needs.push("'wasm-unsafe-eval' in script-src");
  }
  if (getComputedStyle(document.body).overflowX === "visible") needs.push("'unsafe-inline' in style-src");
  return needs.join(" and ");
}

async function start() {
  const needs = forbidden();
  if (needs) {
    giveUp(`This site's Content-Security-Policy stops the game. Its host must allow ${needs}.`);
    return;
  }
  // The loader reuses this context. With alpha, the page would shine through the edges of text.
  if (!canvas.getContext("webgl", { alpha: false })) {
    giveUp("This game needs WebGL. Turn on graphics acceleration in the browser's settings, or try another browser.");
    return;
  }
  canvas.addEventListener("webglcontextlost", () => giveUp("The browser took the graphics away. Reload the page to go on."));
  // A panic reaches the page as a trap in the wasm.
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) giveUp("The game has crashed. Reload the page to go on.");
  });
  const packed = Uint8Array.from(atob(element("wasm").textContent ?? ""), (letter) => letter.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  Object.assign(importObject.env, imports);
  const { instance, module } = await WebAssembly.instantiate(await new Response(unpacked).arrayBuffer(), importObject);
  wasm_exports = /** @type {typeof wasm_exports} */ (instance.exports);
  wasm_memory = wasm_exports.memory;
  wasm_exports.main();
  listen();
  if (WebAssembly.Module.imports(module).some(({ name }) => name === "page_query")) shareInput();
  else spareBrowserInput();
}

start().catch((error) => giveUp(`The game could not start (${error}). Try a newer browser.`));
