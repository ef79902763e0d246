// What a student's desktop window says in the terminal when their code does not return, or crashes in a library.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import path from "node:path";
import { test } from "node:test";

import { KIT_TARGET, cargo, edit, folder, writeKit } from "./support/kit.js";
import { until } from "./support/tools.js";
import { startDisplay } from "./support/window.js";

test("the terminal names an endless loop, and whose call crashed a library", async (t) => {
  writeKit("memory", "--solution");
  const crash = "std::hint::black_box(std::time::Duration::ZERO - std::time::Duration::MAX);";
  const lines = {
    loop: edit("src/memory/board.rs", "let mut dice", `while seed == 1 && board.len() == 4 { std::thread::yield_now(); } let mut dice`),
    step: edit("src/memory/board.rs", "let mut dice", `if seed == 2 { ${crash} } let mut dice`),
    main: edit("src/main.rs", "lesson::watch(", `${crash} lesson::watch(`),
  };
  // The lines come from debug information, which a student's build has and CI turns off.
  cargo(["build", "--locked", "--config", "profile.dev.package.memory.debug=true"]);
  const env = { ...process.env, DISPLAY: (await startDisplay(t)).name };
  async function said(seed, lastWords) {
    const game = spawn(path.join(KIT_TARGET, "debug/memory"), [seed], { cwd: folder, env, stdio: ["ignore", "ignore", "pipe"] });
    t.after(() => game.kill());
    let text = "";
    game.stderr.on("data", (more) => (text += more));
    await until(() => `${lastWords} after ${text}`, () => text.includes(lastWords), 120);
    game.kill();
    return text;
  }
  assert.match(await said("1", "Ctrl+C"), new RegExp(`shuffle has not returned.*\n.*loop in shuffle, of step 2: src/memory/board.rs, line ${lines.loop}\n`));
  assert.match(await said("2", "called from"), new RegExp(`called from shuffle, of step 2: src/memory/board.rs, line ${lines.step}\\b`));
  const fromMain = await said("3", "called from");
  assert.match(fromMain, new RegExp(`called from src/main.rs, line ${lines.main}\\b`));
  assert.doesNotMatch(fromMain, /step \d/);
});
