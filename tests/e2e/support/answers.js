// Reads files of answers, and builds many answers to a kit into one program.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";

import { BINARY, TARGET, emptyFolder } from "./tools.js";

export const KIT_TARGET = path.join(TARGET, "kit");
const HANDED_IN = ["board", "draw", "turn"];

/** A helper that keeps the answers' drawings short. */
const EACH_CELL = `
fn each_cell(board: &Board, area: Rect, mut draw: impl FnMut(i32, Rect)) {
    for (row, numbers) in board.iter().enumerate() {
        for (column, number) in numbers.iter().enumerate() {
            draw(*number, cell_to_rect(board, area, (row, column)));
        }
    }
}`;

/**
 * @typedef {{ kind: string, steps: number[], title: string, says?: RegExp, edits: string[][], code: string, additions: string[][] }} Answer
 * @typedef {Record<string, string>} Sources The text of board, draw, turn and main.
 */

/** @returns {Answer[]} */
export function readAnswers(/** @type {string} */ file) {
  return readFileSync(file, "utf8").replaceAll("\r", "").split(/^=== /m).slice(1).map((whole) => {
    const [text, ...additions] = whole.split(/^--- /m);
    const [heading, kind, steps] = text.match(/^(\w+) ?([\d ]*): .*/);
    const says = text.match(/^says: (.*)/m)?.[1];
    return {
      kind,
      steps: steps.split(" ").map(Number),
      title: heading,
      says: says ? new RegExp(says) : undefined,
      edits: [...text.matchAll(/^replace: (.*)\nwith: (.*)/gm)].map((match) => match.slice(1)),
      code: text.slice(heading.length).replace(/^(says|replace|with): .*/gm, ""),
      additions: additions.map((addition) => addition.match(/(.*)\n([^]*)/).slice(1)),
    };
  });
}

/** A student's project, which can be cut again and again without building the checks again. */
export class Kit {
  folder = path.join(emptyFolder(), "mi memoria é");
  game = "";
  module = "";
  /** The checks, as `build` last built them. */
  program = "";

  /** Cuts a kit, and writes only the files that differ from those that are there. */
  cut(/** @type {string} */ game, /** @type {string[]} */ ...flags) {
    const fresh = path.join(emptyFolder(), "kit");
    execFileSync(BINARY, ["starter", fresh, "--game", game, ...flags]);
    for (const entry of readdirSync(fresh, { recursive: true, withFileTypes: true }).filter((it) => it.isFile())) {
      const file = path.join(entry.parentPath, entry.name);
      this.write(path.relative(fresh, file), readFileSync(file, "utf8"));
    }
    this.game = game;
    this.module = game.replace("-", "_");
    return this;
  }

  read(/** @type {string} */ file) {
    return readFileSync(path.join(this.folder, file), "utf8");
  }

  write(/** @type {string} */ file, /** @type {string} */ text) {
    const name = path.join(this.folder, file);
    if (existsSync(name) && this.read(file) === text) return;
    mkdirSync(path.dirname(name), { recursive: true });
    writeFileSync(name, text);
  }

  /** @returns {Sources} */
  sources() {
    return Object.fromEntries([...HANDED_IN, "main"].map((name) => [name, this.read(this.pathOf(name))]));
  }

  pathOf(/** @type {string} */ name) {
    return name === "main" ? "src/main.rs" : `src/${this.module}/${name}.rs`;
  }

  /** Cuts the solved kit, and makes the answer's changes in it. */
  answer(/** @type {string} */ game, /** @type {Answer} */ answer) {
    const sources = answered(this.cut(game, "--solution").sources(), answer);
    for (const [name, text] of Object.entries(sources)) this.write(this.pathOf(name), text);
    for (const [file, text] of answer.additions) this.write(file, (existsSync(path.join(this.folder, file)) ? this.read(file) : "") + text);
    return this;
  }

  cargo(/** @type {string} */ command, /** @type {string[]} */ ...words) {
    const env = { ...process.env, CARGO_TARGET_DIR: KIT_TARGET };
    return spawnSync("cargo", ["--locked", command, ...words], { cwd: this.folder, env, encoding: "utf8", maxBuffer: 1 << 28 });
  }

  /** Rewrites support/steps.rs to hold every version. The variable VERSION picks the one that is checked. */
  writeVersions(/** @type {Sources[]} */ versions) {
    const [start, table] = this.read("support/steps.rs").replace(/^.*\nfn main[^]*/m, "").split(/(?=^use checks::)/m);
    const ownTable = table.replace(`game::${this.module}`, "self::files").replace("use game::*;", "").replace("const GAME", "pub const GAME");
    const modules = versions.map((sources, index) => {
      for (const name of HANDED_IN) this.write(`support/version_${index}/files/${name}.rs`, sources[name]);
      const files = HANDED_IN.map((name) => `pub mod ${name};`).join(" ");
      return `mod version_${index} { mod files { pub use crate::game::${this.module}::shapes; ${files} }\n${ownTable} }`;
    });
    this.write("support/steps.rs", `#![allow(warnings)]\n${start}use game::*;\n${modules.join("\n")}
      fn main() -> std::process::ExitCode {
          let versions = [${versions.map((_, index) => `version_${index}::GAME`).join(", ")}];
          let version: usize = std::env::var("VERSION").unwrap().parse().unwrap();
          checks::run(versions[version], &marking::freshness::checksum())
      }`);
    this.write("Cargo.toml", this.read("Cargo.toml").replace("[dev-dependencies]", '$&\nmarking = { path = "support/marking" }'));
  }

  /** Builds the versions, and returns a function that runs the checks on one of them. */
  build(/** @type {Sources[]} */ versions) {
    this.writeVersions(versions);
    const { stderr, status } = this.cargo("test", "--no-run");
    assert.equal(status, 0, stderr);
    this.program = path.resolve(this.folder, stderr.match(/Executable .* \((.*)\)/)[1]);
    /** @type {(index: number, words: string[]) => Promise<{ stdout: string, status: unknown }>} */
    const run = (index, words) => new Promise((resolve) => {
      const options = { cwd: this.folder, env: { ...process.env, VERSION: String(index) } };
      execFile(this.program, words, options, (error, stdout) => resolve({ stdout, status: error?.code ?? 0 }));
    });
    return run;
  }
}

/** The solution, with an answer's edits made and its functions in place of those of the same name. */
export function answered(/** @type {Sources} */ solution, /** @type {Answer} */ { title, edits, code }) {
  const sources = { ...solution };
  const replace = (/** @type {string} */ old, /** @type {string} */ text) => {
    const file = [...HANDED_IN, "main"].find((name) => sources[name].includes(old));
    const count = (file === "main" ? [file] : HANDED_IN).map((name) => sources[name]).join("").split(old).length - 1;
    assert.equal(count, 1, `"${title}" changes something that the solution holds ${count} times: ${old}`);
    sources[file] = sources[file].replace(old, () => text);
    return file;
  };
  for (const [old, text] of edits) replace(old, text);
  // What follows a function goes into its file, and so does what comes before the first.
  const [before, ...functions] = code.split(/^(?=pub fn )/m);
  const files = functions.map((text) => {
    const name = text.match(/^pub fn (\w+)/)[1];
    return replace(Object.values(sources).join("").match(new RegExp(`^pub fn ${name}\\([^]*?^}`, "m"))?.[0], "");
  });
  functions.forEach((text, index) => (sources[files[index]] += `\n${text}`));
  if (files.length) sources[files[0]] += before + (code.includes("each_cell(") ? EACH_CELL : "");
  return sources;
}

/** The steps that have a line with this verdict: "ok", "FAILED", or "" for either. */
export function stepsThat(/** @type {string} */ verdict, /** @type {string} */ stdout) {
  const lines = stdout.matchAll(new RegExp(`^test step_(\\d)\\w+ \\.\\.\\. ${verdict}`, "gm"));
  return [...new Set([...lines].map((match) => Number(match[1])))];
}
