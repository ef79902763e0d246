// Serves the page as a course's site would, and touches it as a finger does.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

import { PAGE, sleep } from "./tools.js";

/** Serves `body` at the root and the game at /game. Returns the root's URL. */
export async function serve(t, body, headers = {}) {
  const game = readFileSync(PAGE);
  const host = `<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="data:,">${body}`;
  const server = createServer((request, response) => {
    response.writeHead(200, { "content-type": "text/html", ...headers });
    response.end(request.url.startsWith("/game") ? game : host);
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Serves a course's page whose frame comes from a second server, on another site. */
export async function serveAcrossOrigins(t, query, attributes = "") {
  const games = await serve(t, "");
  const course = await serve(t, `<body style="margin:0">
    <iframe src="${games}game?${query}" ${attributes} style="width:100%;height:720px;border:0"></iframe>
    <button id="after" style="margin-bottom:2000px">after</button>`);
  return course.replace("127.0.0.1", "localhost");
}

/** Each stroke is one finger's `[from, to]`. The fingers rest before they lift, so nothing coasts. */
export async function stroke(game, ...strokes) {
  const STEPS = 6;
  const devtools = await game.context.newCDPSession(game.page);
  const send = (type, share) => devtools.send("Input.dispatchTouchEvent", {
    type,
    touchPoints: strokes.map(([[x, y], [toX, toY]], id) => ({ id, x: x + (toX - x) * share, y: y + (toY - y) * share })),
  });
  await send("touchStart", 0);
  for (let step = 1; step <= STEPS; step++) await send("touchMove", step / STEPS);
  await sleep(200);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
