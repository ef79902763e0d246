// What a student's page does. It can be read without this.
"use strict";

// The class's table adds this to its links. A page that is sent back loads nothing.
if (location.search === "?class") {
  document.head.append(Object.assign(document.createElement("script"), { src: "../class.js" }));
}

addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((one) => (one.open = true)));

const button = document.getElementById("play");
button?.addEventListener("click", () => {
  const running = document.querySelector("iframe");
  button.textContent = running ? "Play" : "Stop";
  if (running) return running.remove();
  const frame = document.createElement("iframe");
  frame.title = "The game";
  frame.setAttribute("sandbox", "allow-scripts");
  frame.srcdoc = JSON.parse(document.getElementById("game")?.textContent ?? "");
  frame.onload = () => frame.focus();
  button.parentElement?.after(frame);
  button.parentElement?.scrollIntoView();
});
