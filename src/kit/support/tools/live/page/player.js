// Keeps the student's deal and moves, and plays them again in each new build.
import { byId, element, withCode } from "./elements.js";

/** @typedef {import("./trouble.js").Trouble} Trouble
 * @typedef {{ id: number, assets: string[], readsKeys: boolean, functions: import("./trouble.js").Functions }} Build
 * @typedef {Build & { module: WebAssembly.Module }} Game
 * @typedef {typeof import("./frame.js").controls & { iframe: HTMLIFrameElement }} Frame */

/** `wanted` is the number of moves to play again. It is fewer than all after Back.
 * @typedef {{ seed: number, startTime: number, moves: import("./frame.js").Move[], wanted: number }} Recording */

const PATIENCE_SECONDS = 2;
const MORE_PATIENCE_SECONDS = 20;
/** For each move. A game may print in every frame, or in an endless loop. */
const MOST_PRINTED_LETTERS = 3000;
const STORAGE_KEY = `pairs-and-pegs/live/${document.title}`;

const slider = /** @type {HTMLInputElement} */ (byId("slider"));
let recording = storedRecording() ?? newRecording();
let patience = PATIENCE_SECONDS;
/** @type {Game | undefined} */
let game;
/** @type {Frame | undefined} */
let shownFrame;
/** It is made ahead of time, as graphics are slow to start.
 * @type {Promise<Frame> | undefined} */
let spareFrame;
/** Only the newest run may change the page. */
let newestRun = 0;
let movesShown = 0;
/** What the game printed before the first move, and after each.
 * @type {string[]} */
let printed = [];
let isPrintingDue = false;

/** @returns {Recording} */
function newRecording() {
  const startTime = Math.floor(Date.now() / 1000) + Math.floor(Math.random() * 1000) / 1000;
  return { seed: Math.floor(Math.random() * 1_000_000), startTime, moves: [], wanted: 0 };
}

/** A reload keeps the student's place too, unless the browser blocks storage.
 * @returns {Recording | null} */
function storedRecording() {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
  } catch {
    return null;
  }
}

function storeRecording() {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(recording));
  } catch {
    // The page still has it.
  }
}

/** @returns {Promise<Frame>} */
function newFrame() {
  const iframe = element("iframe", "spare");
  Object.assign(iframe, { src: "frame.html", title: "Your game", inert: true });
  byId("game").append(iframe);
  return new Promise((resolve) => {
    iframe.onload = () => resolve({ ...Reflect.get(iframe.contentWindow ?? {}, "controls"), iframe });
  });
}

/** A frame that was loaded while `cargo live` was stopped has no script. */
async function takeFrame() {
  const loading = spareFrame ?? newFrame();
  spareFrame = undefined;
  const frame = await loading;
  if (frame.play !== undefined) return frame;
  frame.iframe.remove();
  return newFrame();
}

/** @param {Frame | undefined} frame */
function discard(frame) {
  frame?.close?.();
  frame?.iframe.remove();
}

/** @param {Frame | undefined} frame */
function show(frame) {
  const hadFocus = document.activeElement === shownFrame?.iframe;
  discard(shownFrame);
  shownFrame = frame;
  if (frame) Object.assign(frame.iframe, { className: "", inert: false });
  if (hadFocus) frame?.focus();
  // A little later, so that it does not hold up this picture.
  setTimeout(() => (spareFrame ??= newFrame()), 300);
}

/** Starts the game afresh, and plays `count` moves. `trouble` is why it stops short of the others.
 * @param {number} count @param {Trouble} [trouble] */
async function start(count, trouble) {
  if (!game) return;
  const thisRun = ++newestRun;
  const frame = await takeFrame();
  if (thisRun !== newestRun || frame.play === undefined) {
    discard(frame);
    return;
  }
  /** @type {string[]} */
  const ownPrinted = [];
  /** @param {Trouble} found @param {number} move */
  function onTrouble(found, move) {
    if (thisRun !== newestRun) return;
    newestRun++;
    showPrinted(ownPrinted);
    stopBefore(move, found, trouble !== undefined);
  }
  await frame.play({
    game, patience, onTrouble,
    seed: recording.seed,
    startTime: recording.startTime,
    moves: recording.moves.slice(0, count),
    onPlayAgain: newDeal,
    onPrint(text, move) {
      ownPrinted[move] = ((ownPrinted[move] ?? "") + text).slice(-MOST_PRINTED_LETTERS);
      if (printed === ownPrinted) showPrinted(ownPrinted);
    },
    onMove(move) {
      if (thisRun !== newestRun) return;
      trouble = undefined;
      addMove(move);
      showPrinted(ownPrinted);
    },
  }).catch((error) => onTrouble({ text: `The game could not start: ${error.message}`, calls: [] }, 0));

  if (thisRun !== newestRun) {
    discard(frame);
    return;
  }
  show(frame);
  showMoves(count);
  if (!trouble) {
    byId("trouble").replaceChildren();
    showPrinted(ownPrinted);
  }
  byId("game").dataset.build = String(game.id);
}

/** Says what went wrong, and goes back to before that move. If that fails too, there is no game.
 * @param {number} move @param {Trouble} trouble @param {boolean} isSecond */
function stopBefore(move, trouble, isSecond) {
  const canGoBack = move > 0 && !isSecond;
  showTrouble(trouble, move, canGoBack);
  if (canGoBack) {
    start(move - 1, trouble);
  } else {
    show(undefined);
    showMoves(move);
  }
}

/** A move made after Back takes the place of those that followed.
 * @param {import("./frame.js").Move} move */
function addMove(move) {
  recording.moves.splice(movesShown, Infinity, move);
  recording.wanted = recording.moves.length;
  byId("trouble").replaceChildren();
  showMoves(recording.wanted);
}

/** @param {number} count */
function goTo(count) {
  recording.wanted = Math.max(0, Math.min(count, recording.moves.length));
  showMoves(recording.wanted);
  start(recording.wanted);
}

function newDeal() {
  recording = newRecording();
  goTo(0);
}

/** @param {number} count */
function showMoves(count) {
  movesShown = count;
  const all = recording.moves.length;
  byId("move").textContent = `Move ${count} of ${all}`;
  Object.assign(slider, { max: all, value: count });
  byId("back").ariaDisabled = String(count === 0);
  byId("forward").ariaDisabled = String(count === all);
}

/** @param {Trouble} trouble @param {number} move @param {boolean} goesBack */
function showTrouble({ text, calls, isEndless }, move, goesBack) {
  const when = move === 0 ? "before the first move" : `at move ${move}`;
  const card = element("div", "card alarm", element("h2", "", `The game stopped ${when}`), element("p", "lines", ...withCode(text)));
  if (calls.length > 1) {
    card.append(element("p", "", `The calls were: ${calls.map((call) => call.name).reverse().join(" → ")}`));
  }
  const shown = goesBack ? "The game is shown as it was before that move. " : "";
  card.append(element("p", "soft", `${shown}Mend your code and save, and it is tried again.`));
  if (isEndless && patience < MORE_PATIENCE_SECONDS) {
    const button = element("button", "", `It is only slow: give it ${MORE_PATIENCE_SECONDS} seconds`);
    button.onclick = () => {
      patience = MORE_PATIENCE_SECONDS;
      start(recording.wanted);
    };
    card.append(button);
  }
  byId("trouble").replaceChildren(card);
}

/** @param {string[]} texts */
function showPrinted(texts) {
  printed = texts;
  if (isPrintingDue) return;
  isPrintingDue = true;
  setTimeout(() => {
    isPrintingDue = false;
    const parts = printed.flatMap((text, move) => [
      element("h3", "", move === 0 ? "At the start" : `Move ${move}`),
      element("pre", "", (text.length < MOST_PRINTED_LETTERS ? "" : "(The start is cut.)\n") + text.trimEnd()),
    ]);
    byId("printed").replaceChildren(...parts);
    byId("printed").scrollTop = byId("printed").scrollHeight;
  }, 50);
}

/** @param {Build} build */
export async function takeUp(build) {
  if (build.id === game?.id) return;
  spareFrame ??= newFrame();
  const response = await fetch(`game/${build.id}`);
  // A newer build has taken its place, and the next state will name that.
  if (!response.ok) return;
  game = { ...build, module: await WebAssembly.compile(await response.arrayBuffer()) };
  await start(recording.wanted);
}

byId("back").onclick = () => movesShown > 0 && goTo(movesShown - 1);
byId("forward").onclick = () => movesShown < recording.moves.length && goTo(movesShown + 1);
byId("new-deal").onclick = newDeal;
slider.onchange = () => goTo(slider.valueAsNumber);
addEventListener("pagehide", storeRecording);
showMoves(recording.wanted);
