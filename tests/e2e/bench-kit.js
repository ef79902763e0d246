// Times a kit's first build beside that of a bare macroquad program. It asserts nothing.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { BINARY, childrenCpu, emptyFolder } from "./support/tools.js";

const BARE_MANIFEST = '[package]\nname = "bare"\nedition = "2024"\n\n[dependencies]\nmacroquad = "0.4.16"\n';
const BARE_MAIN = `use macroquad::prelude::*;
#[macroquad::main("Bare")]
async fn main() { loop { draw_circle(99.0, 99.0, 50.0, RED); next_frame().await; } }`;

function kit() {
  const folder = emptyFolder();
  execFileSync(BINARY, ["starter", folder]);
  return folder;
}

/** With the kit's versions of the crates. */
function bare() {
  const folder = emptyFolder();
  mkdirSync(path.join(folder, "src"));
  writeFileSync(path.join(folder, "src/main.rs"), BARE_MAIN);
  writeFileSync(path.join(folder, "Cargo.toml"), BARE_MANIFEST);
  writeFileSync(path.join(folder, "Cargo.lock"), readFileSync(path.join(kit(), "Cargo.lock")));
  return folder;
}

function firstBuild(write) {
  const options = { cwd: write(), stdio: "pipe" };
  execFileSync("cargo", ["fetch"], options);
  const cpu = childrenCpu();
  execFileSync("cargo", ["build", "--target-dir=target"], options);
  return childrenCpu() - cpu;
}

// In this order, a machine that grows steadily busier or quieter favours neither.
const [first, second, third, fourth] = [bare, kit, kit, bare].map(firstBuild);
const [plain, ours] = [(first + fourth) / 2, (second + third) / 2];
console.log(`CPU   bare macroquad ${plain.toFixed(1)} s, a kit ${ours.toFixed(1)} s: ${(ours / plain).toFixed(2)} times as long`);
