// What a student's page has beside page.js: their pictures, the lesson, and the cause of a crash.
/* global FS, UTF8ToString, element, focusCanvas, giveUp, redraw, textAt */
// It stands before page.js, so that it hears of a crash first.
"use strict";

/** As on Windows and macOS, capitals make no difference to a file's name.
 * @param {string} path */
const plainPath = (path) => path.replaceAll("\\", "/").replace(/(^|\/)(\.\/)+/g, "$1").normalize().toLowerCase();
/** @type {Record<string, string>} */
const assets = JSON.parse(document.getElementById("assets")?.textContent ?? "");
const loader = { ...importObject.env };
const KEY_F1 = 290;
/** What the program said of its panic. */
let cause = "";

document.head.appendChild(document.createElement("style")).textContent = `
  main { display: flex; flex-direction: column; }
  canvas { flex: 1; min-height: 0; object-fit: contain; }
  #problem:not(:empty), .missing { box-sizing: border-box; width: min(100%, 44em); max-width: none; max-height: 60%; overflow: auto;
    padding: .6em 1em; background: #FBE0E0; font-size: 17px; white-space: pre-line; overflow-wrap: anywhere; }
  button { display: block; min-height: 44px; margin-top: .5em; padding: 0 1em; border: 0; border-radius: 7px;
    background: #2F5BD3; color: #FFF; font: inherit; }`;

/** The game may go on without it, so this leaves the game where it is.
 * @param {string} path */
function noteMissing(path) {
  const note = document.querySelector(".missing") ?? document.createElement("p");
  Object.assign(note, { className: "missing", role: "alert" });
  note.textContent = `${path} is not in this page. It holds only what was in the project's assets folder when it was made.`;
  canvas.before(note);
  resize(canvas, wasm_exports.resize);
}

Object.assign(importObject.env, {
  /** @param {number} address @param {number} length */
  fs_load_file(address, length) {
    const [path, id] = [textAt(address, length), FS.unique_id++];
    const name = Object.hasOwn(assets, path) ? path : Object.keys(assets).find((name) => plainPath(name) === plainPath(path));
    FS.loaded_files[id] = name ? Uint8Array.from(atob(assets[name]), (letter) => letter.charCodeAt(0)) : null;
    setTimeout(() => {
      if (!name) noteMissing(path);
      wasm_exports.file_loaded(id);
      redraw();
    });
    return id;
  },
  /** support/window logs a panic in these words.
   * @param {number} address */
  console_error(address) {
    if (UTF8ToString(address).startsWith("The game has crashed")) cause ||= UTF8ToString(address);
    else loader.console_error(address);
  },
  /** A game that does without support/window logs only the place of a panic.
   * @param {number} address */
  console_log(address) {
    const place = UTF8ToString(address).match(/^PanicHookInfo .*file: "(.*?)", line: (\d+)/);
    if (place) cause ||= `The game has crashed.\n${place[1]}, line ${place[2]}`;
    else loader.console_log(address);
  },
  /** @param {number} isBlocking */
  run_animation_loop(isBlocking) {
    loader.run_animation_loop(isBlocking);
    // The window hears of keys from its first frame on.
    if (new URLSearchParams(location.search).has("lesson")) requestAnimationFrame(() => wasm_exports.key_down(KEY_F1, 0, false));
  },
});

// page.js would leave F1 to the browser.
addEventListener("keydown", (event) => {
  if (event.key !== "F1" || canvas.hidden) return;
  event.preventDefault();
  wasm_exports.key_down(KEY_F1, 0, event.repeat);
  wasm_exports.key_up(KEY_F1, 0);
  redraw();
}, true);

// A page that frames the game can hand it the keys.
addEventListener("focus", () => focusCanvas());

// The program cannot go on, so its last picture is copied before the browser wipes it.
addEventListener("error", ({ error }) => {
  const still = Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height });
  still.getContext("2d")?.drawImage(canvas, 0, 0);
  canvas.after(still);
  wasm_exports = new Proxy({ ...wasm_exports }, { get: () => () => {} });
  giveUp(cause || `The game has crashed: ${error?.message}\nDoes a function call itself, or a list grow, for ever?`);
  const again = element("problem").appendChild(document.createElement("button"));
  Object.assign(again, { textContent: "Start again", onclick: () => location.reload() });
}, { once: true });
