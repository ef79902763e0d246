//! The student's files, with colours, line numbers, and what was said about a line.

use rustc_lexer::TokenKind;

use super::html::{each, sentence, text};
use crate::grade::source::given::{given_lines, own_sources};
use crate::grade::source::tokens::all;
use crate::grade::work::{Place, Remark, Work};
use crate::kit::cut::cut;

const KEYWORDS: &str = "as async await break const continue else enum false fn for if impl in let \
                        loop match mod mut pub return self static struct super true type use while";
const MOST_LINES: usize = 5000;

/// A link to a line of the listings. `html` stays plain if that line is not shown.
pub fn link(work: &Work, place: Option<Place>, html: &str) -> String {
    let is_shown = |&(file, line): &Place| {
        let has_line = |text: &str| line <= text.lines().count().min(MOST_LINES);
        own_sources(work).any(|(own, _, text)| own == file && has_line(text))
    };
    match place.filter(is_shown) {
        Some((file, line)) => format!(r##"<a href="#line-{file}-{line}">{html}</a>"##),
        None => html.into(),
    }
}

/// `faults` are marked at their lines.
pub fn listings(work: &Work, steps_done: usize, faults: &[Remark]) -> String {
    let solution = work.solution;
    let file = |(file, path, source): (usize, &str, &str)| {
        let given = cut(solution.kit, solution.text_of(path), steps_done);
        let given = given_lines(&given, source);
        let coloured = coloured(source);
        let line = |((html, &is_given), line): ((&str, &bool), usize)| {
            let fault = faults.iter().find(|fault| fault.place == Some((file, line)));
            let (class, why) = match fault {
                Some(fault) => (" class=faulty", format!("<em>{}</em>", sentence(&fault.text))),
                None => (if is_given { " class=given" } else { "" }, String::new()),
            };
            format!("<code id=line-{file}-{line}{class}>{html}\n{why}</code>")
        };
        let lines = each(coloured.split('\n').zip(&given).zip(1..=MOST_LINES), line);
        let cut = each(given.len().checked_sub(MOST_LINES + 1), |more| {
            format!("<p class=soft>The file has {} more, which are not shown.</p>", more + 1)
        });
        format!(
            r#"<section class="panel file"><h3>{}</h3>
<pre class=listing tabindex=0><span>{lines}</span></pre>{cut}</section>"#,
            text(path.trim_start_matches("src/"))
        )
    };
    each(own_sources(work), file)
}

fn coloured(source: &str) -> String {
    each(all(source), |token| {
        let class = match token.kind {
            _ if token.is_comment() => "comment",
            TokenKind::Literal { .. } => "literal",
            _ if KEYWORDS.split(' ').any(|keyword| keyword == token.text) => "keyword",
            _ => return text(token.text).into_owned(),
        };
        // No tag may span two lines, since each line is wrapped by itself.
        let line = |line| format!("<span class={class}>{}</span>", text(line));
        token.text.split('\n').map(line).collect::<Vec<_>>().join("\n")
    })
}
