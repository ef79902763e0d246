// Notices a game that is stuck, and says in which of the student's functions it stopped.

/** @typedef {{ name: string, file: string, line: number }} Place
 * @typedef {Record<string, Place | undefined>} Functions The student's, by their index in the wasm.
 * @typedef {{ text: string, calls: Place[], isEndless?: boolean }} Trouble `calls` has the innermost first. */

const TICKS_BETWEEN_LOOKS = 256;
/** A frame may be late because the computer is busy, or a large picture is being read. It is stuck
 * only if the student's own functions tick this often more, or it takes this much longer. */
const MOST_LATE_OWN_TICKS = 20_000;
const LATE_MILLISECONDS = 15_000;
/** How long a stuck game runs on, to show which function holds the loop. */
const WATCHING_MILLISECONDS = 200;
/** A function that is on the stack this often is taken to call itself for ever. */
const RECURSION_DEPTH = 30;

// Chromium keeps only ten calls otherwise.
Object.assign(Error, { stackTraceLimit: 128 });

/** The game ticks as it enters a function, and in each round of a loop. See module.rs. */
export class Stopwatch {
  /** @type {"in time" | "late" | "stuck"} */
  #phase = "in time";
  #deadline = Infinity;
  #ticks = 0;
  #lateOwnTicks = 0;
  /** Where each function was when it first ticked in a stuck game.
   * @type {Map<number, Error>} */
  #stacks = new Map();

  /** @param {number} seconds */
  start(seconds) {
    this.#enter("in time", seconds * 1000);
    this.#lateOwnTicks = 0;
    this.#stacks.clear();
  }

  /** Once the game is known to be stuck, returns an error that holds the stack of its loop.
   * @param {number} functionIndex @param {Functions} functions */
  tick(functionIndex, functions) {
    if (this.#phase === "late" && functions[functionIndex]) this.#lateOwnTicks++;
    if (this.#phase === "stuck" && !this.#stacks.has(functionIndex)) this.#stacks.set(functionIndex, new Error());
    if (++this.#ticks % TICKS_BETWEEN_LOOKS !== 0) return undefined;

    const isDue = performance.now() >= this.#deadline;
    if (this.#phase === "in time" && isDue) {
      this.#enter("late", LATE_MILLISECONDS);
    } else if (this.#phase === "late" && (isDue || this.#lateOwnTicks > MOST_LATE_OWN_TICKS)) {
      this.#enter("stuck", WATCHING_MILLISECONDS);
    } else if (this.#phase === "stuck" && isDue) {
      // The functions that the loop calls tick too, but they lie deeper.
      return [...this.#stacks.values()].sort((a, b) => stackOf(a).length - stackOf(b).length)[0];
    }
    return undefined;
  }

  /** @param {"in time" | "late" | "stuck"} phase @param {number} milliseconds */
  #enter(phase, milliseconds) {
    this.#phase = phase;
    this.#deadline = performance.now() + milliseconds;
  }
}

/** The indices of the wasm functions that were running, innermost first.
 * @param {Error} error */
function stackOf(error) {
  return Array.from(error.stack?.matchAll(/wasm-function\[(\d+)\]/g) ?? [], (match) => match[1]);
}

/** @param {Error} error @param {Functions} functions */
function ownCalls(error, functions) {
  return stackOf(error).flatMap((index) => functions[index] ?? []);
}

/** A closure bears the name of its function, and recursion repeats a name.
 * @param {Place[]} calls */
function withoutRepeats(calls) {
  return [...new Map(calls.map((call) => [`${call.file} ${call.name}`, call])).values()];
}

/** @param {Place | undefined} place */
function named(place) {
  return place ? `${place.name} (${place.file}, line ${place.line})` : "The game";
}

/** @param {Error} stuckAt @param {Functions} functions @param {number} seconds @returns {Trouble} */
export function endlessLoop(stuckAt, functions, seconds) {
  const calls = withoutRepeats(ownCalls(stuckAt, functions));
  const text = `${named(calls[0])} has not returned after ${seconds} seconds, so it probably has an endless loop.\n`
    + "Does something in each `while` or `loop` change, so that the loop can end?";
  return { text, calls, isEndless: true };
}

/** `words` are the window's, for a panic. A full stack or memory leaves it no time to say any.
 * @param {Error} error @param {Functions} functions @param {string} [words] @returns {Trouble} */
export function crash(error, functions, words) {
  const all = ownCalls(error, functions);
  const calls = withoutRepeats(all);
  if (words) return { text: words, calls };
  const recursive = all.find((call) => all.filter((other) => other === call).length >= RECURSION_DEPTH);
  if (recursive) return { text: `${named(recursive)} calls itself for ever, so the game has crashed.`, calls };
  const text = `${named(calls[0])} has crashed: ${error.message}\n`
    + "Does a list grow for ever, or does it call `exit`?";
  return { text, calls };
}
