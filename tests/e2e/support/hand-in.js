// Hands in many answers to one kit, and marks them as a class.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";

import { KIT_TARGET } from "./answers.js";
import { ROOT, TARGET, emptyFolder } from "./tools.js";

/** Takes Cargo's place, since every answer is compiled already. */
const CARGO = '#!/bin/sh\n[ "$1" = build ] || exec "$CHECKS" --json\n';

/** A class that hands in work on one game. Each method that hands in returns the points that it was promised. */
export class Class {
  folder = emptyFolder();

  constructor(/** @type {import("./answers.js").Kit} */ kit, /** @type {string} */ game) {
    this.kit = kit;
    this.game = game;
    mkdirSync(path.join(this.folder, "class"));
    writeFileSync(path.join(this.folder, "cargo"), CARGO, { mode: 0o755 });
    const { status, stderr } = kit.cut(game, "--solution").cargo("build", "--package", "ship", "--bin", "hand-in");
    assert.equal(status, 0, stderr);
  }

  /** Runs `cargo hand-in` on the answer, which may change any file. */
  handIn(/** @type {string} */ name, /** @type {import("./answers.js").Answer} */ answer) {
    const clear = () => rmSync(path.join(this.kit.folder, "src"), { recursive: true, force: true });
    clear();
    const { stdout, stderr } = this.kit.answer(this.game, answer).cargo("hand-in");
    clear();
    return this.#collect(name, this.kit.folder, stdout + stderr);
  }

  /** Runs the program behind `cargo hand-in` on one of the versions that `kit.build` has compiled. */
  async handInBuilt(/** @type {string} */ name, /** @type {import("./answers.js").Sources} */ sources, /** @type {number} */ version) {
    const project = emptyFolder();
    const tools = path.join(project, "support/tools");
    mkdirSync(tools, { recursive: true });
    for (const file of ["src", "Cargo.toml", "README.md", "support/steps.rs"]) {
      cpSync(path.join(this.kit.folder, file), path.join(project, file), { recursive: true });
    }
    for (const [file, text] of Object.entries(sources)) writeFileSync(path.join(project, this.kit.pathOf(file)), text);
    const env = { ...process.env, CARGO_MANIFEST_DIR: tools, CARGO: path.join(this.folder, "cargo"), CHECKS: this.kit.program, VERSION: String(version) };
    const { stdout } = await promisify(execFile)(path.join(KIT_TARGET, "debug/hand-in"), [this.game], { env });
    return this.#collect(name, project, stdout);
  }

  #collect(/** @type {string} */ name, /** @type {string} */ project, /** @type {string} */ said) {
    const promise = said.match(/^Points: (?:at least )?([\d.]+) of 100/m);
    assert.ok(promise, said);
    cpSync(path.join(project, "dist/hand-in.zip"), path.join(this.folder, "class", `${name}.zip`));
    return Number(promise[1]);
  }

  /** @returns {Map<string, Record<string, string>>} The rows of marks.csv, by name and then by column. */
  mark() {
    const marks = path.join(this.folder, "marks");
    const env = { ...process.env, PAIRS_AND_PEGS_CACHE: path.join(TARGET, "tmp/grade-cache") };
    const words = [path.join(this.folder, "class"), "--game", this.game, "--out", marks, "--no-play"];
    execFileSync("cargo", ["grade", ...words], { cwd: ROOT, env, stdio: "pipe", maxBuffer: 1 << 28 });
    const [columns, ...rows] = readCsv(readFileSync(path.join(marks, "marks.csv"), "utf8"));
    return new Map(rows.map((row) => [row[0], Object.fromEntries(columns.map((column, index) => [column, row[index]]))]));
  }
}

function readCsv(/** @type {string} */ text) {
  const rows = [[]];
  for (const [, quoted, plain, end] of `${text.trim()}\n`.matchAll(/(?:"((?:[^"]|"")*)"|([^,\r\n]*))(,|\r?\n)/g)) {
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? plain);
    if (end !== ",") rows.push([]);
  }
  return rows.slice(0, -1);
}
