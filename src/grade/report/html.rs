//! What both kinds of page are made of.

use std::borrow::Cow;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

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
    with_scripts("'none'", title, body)
}

/// `allowed` is the policy's list of what may run.
pub fn with_scripts(allowed: &str, title: &str, body: &str) -> String {
    let frame = FRAME.replace("{{style}}", STYLE).replace("{{scripts}}", allowed);
    let (head, tail) = frame.split_once("{{body}}").unwrap_or_default();
    [&head.replace("{{title}}", &text(title)), body, tail].concat()
}

/// As an image, SVG can run no script and fetch nothing.
pub fn image(svg: &str, description: &str) -> String {
    format!(r#"<img src="data:image/svg+xml;base64,{}" alt="{description}">"#, STANDARD.encode(svg))
}

pub fn each<T>(items: impl IntoIterator<Item = T>, html: impl FnMut(T) -> String) -> String {
    items.into_iter().map(html).collect()
}

/// Such as "1 step" or "2 steps".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
