// The page of `cargo live`: it follows the state that the command serves.
import { byId } from "./elements.js";
import { showNews } from "./news.js";
import { takeUp } from "./player.js";

/** See state.rs.
 * @typedef {import("./news.js").News & {
 *   title: string, version: number, isBuilding: boolean, game: import("./player.js").Build | null }} State */

const RETRY_MILLISECONDS = 1000;

/** @param {string} text @param {boolean} isBad */
function showStatus(text, isBad = false) {
  const status = byId("status");
  if (status.textContent !== text) status.textContent = text;
  status.classList.toggle("bad", isBad);
}

/** @param {State} state */
function showState(state) {
  if (state.isBuilding) {
    showStatus(state.game ? "Building…" : "Building. The first time takes a minute or two.");
  } else if (state.errors.length > 0) {
    showStatus(`Your code does not compile.${state.game ? " This game is from the last save that did." : ""}`, true);
  } else {
    showStatus("This is your newest code. Save a file, and the page follows.");
  }
  showNews(state);
}

/** A browser opens only six connections to one server, so tabs that are hidden leave theirs free. */
async function untilVisible() {
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

async function follow() {
  let seen = 0;
  for (;;) {
    await untilVisible();
    try {
      // The answer comes when something has changed.
      const response = await fetch(`state/${seen}`);
      /** @type {State} */
      const state = await response.json();
      if (state.title !== document.title) {
        // Another project has taken this port.
        location.reload();
        return;
      }
      if (state.version === seen) continue;
      seen = state.version;
      showState(state);
      if (state.game) await takeUp(state.game);
    } catch {
      seen = 0;
      showStatus("cargo live has stopped. Start it again, and this page goes on.", true);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    }
  }
}

showStatus("Connecting…");
follow();
