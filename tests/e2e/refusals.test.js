// Whatever the marker must refuse, a kit's `cargo test` refuses first.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Kit } from "./support/answers.js";

test("a module and a picture of their own pass, and unsafe code in that module is refused", () => {
  const kit = new Kit().cut("memory", "--solution");
  kit.write("assets/1.png", "PNG");
  kit.write("src/memory/board.rs", `${kit.read("src/memory/board.rs")}pub mod helpers;\n`);
  kit.write("src/memory/board/helpers.rs", 'pub const ONE: &[u8] = include_bytes!("../../../assets/1.png");\n');
  assert.equal(kit.cargo("test", "step_3").status, 0);

  kit.write("src/memory/board/helpers.rs", "\npub unsafe fn one() {}\n");
  const { stdout, status } = kit.cargo("test", "step_3");
  assert.match(stdout, /src\/memory\/board\/helpers\.rs, line 2: `unsafe` could rewrite the checks/);
  assert.equal(status, 101);
});

test("code that passes here, and that the marker cannot run, is pointed out", () => {
  const kit = new Kit().cut("memory", "--solution");
  assert.doesNotMatch(kit.cargo("test", "step_2").stdout, /wait for your teacher/);
  kit.write("src/memory/board.rs", kit.read("src/memory/board.rs").replace("let rows =", "std::time::SystemTime::now();\n    let rows ="));
  assert.match(kit.cargo("test", "step_2").stdout, /board\.rs uses `SystemTime`.* wait for your teacher/);
});
