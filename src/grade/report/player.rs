//! The Play button with its game, or else why there is none. assets/grade/page.js runs it.

use serde_json::json;

use super::html::sentence;
use super::remarks;
use crate::grade::build::game::Game;
use crate::grade::work::{Remark, Work};

/// The game may run, and reach nothing.
const POLICY: &str = "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; \
    script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:\">";

pub fn html(work: &Work, game: &Game) -> String {
    match game {
        Game::Playable { page, remarks } => {
            playable(page, &Vec::from_iter(remarks.iter().map(|remark| work.placed(remark))))
        }
        Game::Unplayable { remarks } => unplayable(work, remarks),
    }
}

/// `page` is kept as text, so that nothing of it runs until Play is pressed. `said` stands beside it.
fn playable(page: &str, said: &[String]) -> String {
    let caption =
        if said.is_empty() { "Your own program, as it came.".into() } else { said.join(" ") };
    let page = json!(page.replacen("<head>", &format!("<head>{POLICY}"), 1)).to_string();
    format!(
        "<div class=\"panel player\"><div><button id=play>Play</button>
<p>{}<noscript> It needs JavaScript.</noscript>
<span>If it freezes, press Stop, or in Firefox wait for its own Stop bar.</span></p></div></div>
<script type=application/json id=game>{}</script>",
        sentence(&caption),
        page.replace('<', "\\u003c"),
    )
}

fn unplayable(work: &Work, why: &[Remark]) -> String {
    let why = remarks::errors(work, why);
    format!("<div class=\"panel unplayable\"><p><b>The game cannot be played.</b></p>{why}</div>")
}
