// A student's project, played in a window or on its page.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { BINARY, TARGET, emptyFolder, until } from "./tools.js";

export const KIT_TARGET = path.join(TARGET, "kit");
export const KIT_ENV = { ...process.env, CARGO_TARGET_DIR: KIT_TARGET };
export const folder = path.join(emptyFolder(), "mi juego é");
export const pageUrl = pathToFileURL(path.join(folder, "dist/index.html")).href;

const filesOf = (top) => readdirSync(top, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  .map((entry) => path.relative(top, path.join(entry.parentPath, entry.name)));

/** Every kit goes into one folder, where files that are the same stay, and are not compiled again. */
export function writeKit(name, ...flags) {
  const fresh = emptyFolder();
  execFileSync(BINARY, ["starter", fresh, "--game", name, ...flags]);
  for (const file of filesOf(fresh)) {
    const [from, to] = [path.join(fresh, file), path.join(folder, file)];
    if (!existsSync(to) || !readFileSync(to).equals(readFileSync(from))) cpSync(from, to);
  }
  for (const file of filesOf(folder)) if (!existsSync(path.join(fresh, file))) rmSync(path.join(folder, file));
}

export function addFile(file, contents) {
  mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
  writeFileSync(path.join(folder, file), contents);
}

/** Returns the number of the line that it changed. */
export function edit(file, right, wrong) {
  const text = readFileSync(path.join(folder, file), "utf8");
  assert.ok(text.includes(right), `${file} no longer holds ${right}`);
  addFile(file, text.replace(right, wrong));
  return text.split(right)[0].split("\n").length;
}

/** It must succeed with no warning. Returns what it printed. */
export function cargo(words, cwd = folder) {
  const result = spawnSync("cargo", words, { cwd, env: KIT_ENV, encoding: "utf8" });
  assert.equal(result.status, 0, result.stdout + result.stderr);
  assert.doesNotMatch(result.stderr, /warning/);
  return result.stdout;
}

/** Waits until `count` boards have been printed, and returns the last. */
export async function board(window, count) {
  const boards = () => window.narration.lines.map((line) => line || "|").join(" ").split("|").slice(0, -1);
  await until(() => `board ${count} after ${boards()}`, () => boards().length >= count);
  return boards()[count - 1].trim().split(" ").map(Number);
}
