// Shows what the compiler and the checks say.
import { byId, element, withCode } from "./elements.js";

/** @typedef {{ file: string, line: number, words: string | null, mended: string | null, rustc: string }} Problem
 * @typedef {{ number: number, title: string, points: number, earned: number, verdict: string,
 *   reason: string | null, remark: string | null }} Step
 * @typedef {{ step: number, check: string, tried: string, got: string, expected: string, hint: string,
 *   printed: string, picture: string | null }} Failure
 * @typedef {{ summary: string, steps: Step[], failure: Failure | null, notes: string[], warnings: Problem[] }} Report
 * @typedef {{ errors: Problem[], warnings: Problem[], hasSteps: boolean, areChecksNew: boolean,
 *   checks: Report | { trouble: string } | null }} News */

/** One mistake often causes the errors after it. */
const MOST_PROBLEMS = 3;
/** @type {Record<string, string>} */
const VERDICTS = { ok: "✓ ok", failed: "✗ not yet", waiting: "? waiting" };

/** What each part of the page was last made from.
 * @type {Map<string, string>} */
const shown = new Map();

/** Leaves a part alone if it would be the same, so that a selection in it stays.
 * @param {string} id @param {unknown} facts @param {() => Node[]} make */
function fill(id, facts, make) {
  if (shown.get(id) === JSON.stringify(facts)) return;
  shown.set(id, JSON.stringify(facts));
  byId(id).replaceChildren(...make());
}

/** @param {Problem} problem @param {"Error" | "Warning"} kind */
function problemCard({ file, line, words, mended, rustc }, kind) {
  const heading = file ? `${kind} in ${file}, line ${line}` : kind;
  const card = element("div", kind === "Error" ? "card alarm" : "card warning", element("h2", "", heading));
  const original = element("pre", file ? "" : "lines", rustc.trimEnd());
  if (words) card.append(element("p", "", ...withCode(words)));
  if (mended) card.append(element("h3", "", "For example"), element("pre", "mended", mended));
  if (words) card.append(element("h3", "", "In the compiler's own words"));
  card.append(original);
  return card;
}

/** @param {Problem[]} problems @param {"Error" | "Warning"} kind */
function problemCards(problems, kind) {
  const cards = problems.map((problem) => problemCard(problem, kind));
  if (cards.length <= MOST_PROBLEMS) return cards;
  const rest = cards.splice(MOST_PROBLEMS);
  return [...cards, element("details", "", element("summary", "", `${rest.length} more`), ...rest)];
}

/** @param {Failure} failure @param {Step[]} steps */
function failureCard({ step, tried, got, expected, hint, printed, picture }, steps) {
  const title = steps.find(({ number }) => number === step)?.title;
  const list = element("dl", "");
  for (const [name, text] of Object.entries({ Tried: tried, Got: got, Expected: expected, Hint: hint })) {
    if (text) list.append(element("dt", "", name), element("dd", "", ...explanation(text)));
  }
  if (printed) list.append(element("dt", "", "Printed"), element("dd", "", element("pre", "", printed.replace(/^ {4}/gm, ""))));
  const card = element("div", "card", element("h2", "", `Next is step ${step}: ${title}`), list);
  if (picture) {
    // As an image, an SVG can run nothing.
    const src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
    card.append(Object.assign(element("img", ""), { src, alt: "Your picture, beside an expected one" }));
  }
  return card;
}

/** The lines after the first are indented for a terminal. They may be a board, whose columns line up.
 * @param {string} text */
function explanation(text) {
  const [first, ...rest] = text.split("\n");
  if (rest.length === 0) return withCode(first);
  return [...withCode(first), element("pre", "lines", rest.join("\n").replace(/^ {12}/gm, ""))];
}

/** @param {Report} report */
function stepsCard({ summary, steps, failure }) {
  const table = element("table", "");
  for (const { number, title, points, earned, verdict, reason, remark } of steps) {
    const name = element("td", "", `Step ${number}: ${title}`);
    for (const note of [reason, remark]) {
      if (note) name.append(element("div", "soft", ...withCode(note)));
    }
    const cells = [name, element("td", `verdict ${verdict}`, VERDICTS[verdict]), element("td", "", `${earned} of ${points}`)];
    table.append(element("tr", number === failure?.step ? "next" : "", ...cells));
  }
  return element("div", "card", element("h2", "", ...withCode(summary)), table);
}

/** @param {News} news */
function checkCards({ hasSteps, checks, warnings }) {
  if (!hasSteps) return problemCards(warnings, "Warning");
  if (!checks) return [element("p", "card soft", "The steps are checked once the game is built. The first time takes a minute.")];
  if ("trouble" in checks) {
    return [element("div", "card alarm", element("h2", "", "The steps could not be checked"), element("pre", "", checks.trouble))];
  }
  return [
    ...checks.notes.map((note) => element("p", "card warning", ...withCode(note))),
    ...(checks.failure ? [failureCard(checks.failure, checks.steps)] : []),
    ...problemCards(checks.warnings, "Warning"),
    ...(checks.steps.length > 0 ? [stepsCard(checks)] : []),
  ];
}

/** @param {News} news */
export function showNews(news) {
  fill("errors", news.errors, () => problemCards(news.errors, "Error"));
  fill("checks", [news.checks, news.warnings], () => checkCards(news));
  byId("checks").ariaBusy = String(news.checks !== null && !news.areChecksNew);
}
