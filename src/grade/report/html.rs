//! What both kinds of page are made of.

use std::borrow::Cow;

use crate::grade::note::Note;

const FRAME: &str = include_str!("../../../assets/grade/frame.html");
const STYLE: &str = concat!(
    include_str!("../../../assets/grade/report.css"),
    include_str!("../../../assets/grade/class.css"),
    include_str!("../../../assets/grade/page.css"),
);

/// Everything that a student wrote or named goes through this.
pub fn text(plain: &str) -> Cow<'_, str> {
    html_escape::encode_quoted_attribute(plain)
}

/// A sentence in which `this` is code, as the compiler writes them.
pub fn sentence(plain: &str) -> String {
    if plain.matches('`').count() % 2 == 1 {
        return text(plain).into_owned();
    }
    each(plain.split('`').enumerate(), |(index, part)| match index % 2 {
        0 => text(part).into_owned(),
        _ => format!("<code>{}</code>", text(part)),
    })
}

pub fn document(title: &str, body: &str) -> String {
    let frame = FRAME.replace("{{style}}", STYLE);
    let (head, tail) = frame.split_once("{{body}}").unwrap_or_default();
    [&head.replace("{{title}}", &text(title)), body, tail].concat()
}

pub fn each<T>(items: impl IntoIterator<Item = T>, html: impl FnMut(T) -> String) -> String {
    items.into_iter().map(html).collect()
}

pub fn notes(notes: &[Note]) -> String {
    let item = |note: &Note| {
        let class = if note.needs_look() { "look" } else { "plain" };
        format!("<li class={class}>{}</li>", sentence(&note.to_string()))
    };
    if notes.is_empty() {
        String::new()
    } else {
        format!("<ul class=notes>{}</ul>", each(notes, item))
    }
}

/// Such as "1 step" or "2 steps".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
