// Adds the teacher's bar to a student's page: the previous student, this one, and the next.
"use strict";

/** @param {{slug: string, name: string, look: boolean}[]} stops */
// eslint-disable-next-line no-unused-vars -- The marker adds the call.
function tour(stops) {
  const at = stops.findIndex(({ slug }) => decodeURIComponent(location.pathname).endsWith(`/${slug}.html`));
  if (at < 0) return;
  const bar = Object.assign(document.createElement("nav"), { className: "tour", ariaLabel: "The class" });

  /** @param {string} label @param {string} detail @param {string} [href] */
  function add(label, detail, href) {
    const link = bar.appendChild(Object.assign(document.createElement("a"), href && { href }));
    link.appendChild(document.createElement("b")).textContent = label;
    link.appendChild(document.createElement("bdi")).textContent = detail;
    return link;
  }
  /** @param {string} label @param {number} step @param {string} key */
  function neighbour(label, step, key) {
    const stop = stops[at + step];
    if (!stop) return add("", "");
    const link = add(label, stop.name, `${encodeURIComponent(stop.slug)}.html?class`);
    link.firstElementChild?.setAttribute("data-key", key);
    return link;
  }

  const previous = neighbour("← Previous", -1, "P");
  const place = `The class: ${at + 1} of ${stops.length}${stops[at].look ? ", needs a look" : ""}`;
  add(stops[at].name, place, `../index.html#${encodeURIComponent(stops[at].slug)}`);
  const next = neighbour("Next →", 1, "N");
  bar.classList.toggle("look", stops[at].look);
  document.body.prepend(bar);

  /** @param {string} key */
  function go(key) {
    if (key === "P") previous.click();
    if (key === "N") next.click();
  }
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey || event.altKey || event.shiftKey)) go(event.key.toUpperCase());
  });
  // A running game has the keys, and its frame passes these two on.
  addEventListener("message", (event) => {
    if (event.source === document.querySelector("iframe")?.contentWindow) go(event.data);
  });
}
