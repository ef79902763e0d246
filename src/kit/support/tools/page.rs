//! Puts a game's page together. `cargo web` and the marker both do it with this file.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value;

pub struct Page<'a> {
    pub title: &'a str,
    /// `js/gl.js`, from the miniquad crate that the game was built with.
    pub loader: &'a str,
    pub gzipped_wasm: &'a [u8],
    /// What the game may load, each under a path such as `assets/1.png`.
    pub assets: &'a [(String, Vec<u8>)],
}

impl Page<'_> {
    /// `part` gives the text of a file of the page builder's folder, or nothing if there is none.
    pub fn html(&self, part: impl Fn(&str) -> String) -> String {
        let assets = self.assets.iter().map(|(path, bytes)| (path, STANDARD.encode(bytes)));
        part("index.html")
            .replace("{{title}}", &escaped(self.title))
            .replace("{{licenses}}", &part("notices.txt"))
            .replace("{{loader}}", &slimmed(self.loader))
            .replace("{{page}}", &slimmed(&(part("student.js") + &part("page.js"))))
            .replace("{{wasm}}", &STANDARD.encode(self.gzipped_wasm))
            .replace("{{assets}}", &Value::from_iter(assets).to_string().replace('<', "\\u003c"))
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// A script without its indentation, and without the comments that have lines to themselves.
fn slimmed(script: &str) -> String {
    let mut kept = String::new();
    let mut in_comment = false;
    for mut line in script.lines().map(str::trim) {
        if in_comment || line.starts_with("/*") {
            in_comment = !line.contains("*/");
            line = line.split_once("*/").map_or("", |(_, code)| code);
        }
        if !line.is_empty() && !line.starts_with("//") {
            kept = kept + line + "\n";
        }
    }
    kept
}
