// What a student's page does. It can be read without this.
"use strict";

/** The game may run, and reach nothing. */
const GAME_POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:";

// The class's table adds this to its links. A page that is sent back loads nothing.
if (location.search === "?class") {
  document.head.append(Object.assign(document.createElement("script"), { src: "../class.js" }));
}

addEventListener("beforeprint", () => {
  for (const details of document.querySelectorAll("details:not(.fold)")) details.setAttribute("open", "");
});

// Not every browser opens a fold for a link that leads into it.
addEventListener("hashchange", showTarget);
showTarget();

function showTarget() {
  const target = document.getElementById(location.hash.slice(1));
  target?.closest(".fold")?.setAttribute("open", "");
  target?.scrollIntoView();
}

/** Runs inside the game's frame, which would otherwise keep every key and swipe from this page.
 * @param {string[]} ownInput What the game reads itself: any of N, P and swipes. */
function shareInput(ownInput) {
  addEventListener("keydown", (event) => {
    const key = event.key.toUpperCase();
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.shiftKey);
    if (isPlain && ["N", "P"].includes(key) && !ownInput.includes(key)) parent.postMessage(key, "*");
  }, true);
  if (ownInput.includes("swipes")) return;
  // The browser then scrolls for a swipe, and gives the game a click for a tap.
  document.head.appendChild(document.createElement("style")).textContent = "canvas { touch-action: manipulation !important; }";
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  }
}

/** @param {HTMLElement} player */
function gameFrame(player) {
  const ownInput = JSON.stringify(player.dataset.ownInput?.split(" "));
  const head = `<head><meta http-equiv=Content-Security-Policy content="${GAME_POLICY}">
    \x3Cscript>(${shareInput})(${ownInput})\x3C/script>`;
  const frame = document.createElement("iframe");
  frame.title = "The game";
  frame.setAttribute("sandbox", "allow-scripts");
  frame.srcdoc = JSON.parse(document.getElementById("game")?.textContent ?? "").replace("<head>", head);
  frame.onload = () => frame.focus();
  return frame;
}

/** @param {HTMLElement} player @param {HTMLElement} button */
function playOrStop(player, button) {
  const running = player.querySelector("iframe");
  button.textContent = running ? "Play" : "Stop";
  if (running) {
    running.remove();
    return;
  }
  player.append(gameFrame(player));
  player.scrollIntoView();
}

const playButton = document.getElementById("play");
playButton?.addEventListener("click", () => playOrStop(/** @type {HTMLElement} */ (playButton.closest(".player")), playButton));
