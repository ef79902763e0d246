//! Cuts a file into its functions, constants and imports, even when some of them are broken.

use std::ops::Range;

use super::imports::{Import, imports};
use super::item_end::{KEYWORDS, indent_before, next_item_line, well_formed_length};
use super::tokens::{Token, code, line_breaks};

/// Each broken item is read to the end of the file, so a file of them must not go on for ever.
const MOST_BROKEN: usize = 100;
const MOST_ITEMS: usize = 5000;
const MOST_TOKENS_IN_A_HEAD: usize = 200;

#[derive(Clone)]
pub struct Item {
    /// Such as `fn` or `use`, `#!` for an inner attribute, or nothing.
    pub keyword: &'static str,
    /// What it defines or imports.
    pub name: String,
    /// From its first attribute. An import of several names is one item for each.
    pub text: String,
    /// Where it stands in the file, in bytes.
    pub span: Range<usize>,
    pub line: usize,
    /// Its brackets and quotes pair up and it has an end, so it cannot disturb its neighbours.
    pub is_well_formed: bool,
}

pub fn split(file: &str) -> Vec<Item> {
    let mut items = Vec::new();
    let mut broken = 0;
    let mut end = 0;
    let mut line = 1;
    while let Some(first) = code(&file[end..]).next() {
        let start = end + first.at;
        line += line_breaks(&file[end..start]);
        let takes_the_rest = broken > MOST_BROKEN || items.len() > MOST_ITEMS;
        let item = read_item(file, start, line, takes_the_rest);
        if !item.is_well_formed {
            broken += 1;
        }
        line += line_breaks(&item.text);
        end = item.span.end;
        items.extend(one_for_each_import(item));
    }
    items
}

fn read_item(file: &str, start: usize, line: usize, takes_the_rest: bool) -> Item {
    let rest = &file[start..];
    let indent = indent_before(file, start).unwrap_or(0);
    let (keyword, name) = head(rest);
    let (length, is_well_formed) = if takes_the_rest {
        (rest.len(), false)
    } else if let Some(length) = well_formed_length(rest, keyword, indent) {
        (length, true)
    } else {
        (next_item_line(rest, name.map_or(0, |name| name.end()), indent), false)
    };
    Item {
        keyword,
        name: name.map_or("", |name| name.word()).to_owned(),
        text: rest[..length].to_owned(),
        span: start..start + length,
        line,
        is_well_formed,
    }
}

/// Any other item stays as it is.
fn one_for_each_import(item: Item) -> Vec<Item> {
    if item.keyword != "use" {
        return vec![item];
    }
    let Some(imports) = imports(&item.text) else { return vec![item] };
    let mut items = Vec::new();
    for Import { name, text } in imports {
        items.push(Item { name, text, is_well_formed: true, ..item.clone() });
    }
    items
}

/// The keyword and the name of the item that `text` begins with.
pub fn head(text: &str) -> (&'static str, Option<Token<'_>>) {
    if text.starts_with("#!") {
        return ("#!", None);
    }
    let mut depth = 0;
    let mut tokens = code(text).take(MOST_TOKENS_IN_A_HEAD).peekable();
    while let Some(token) = tokens.next() {
        depth += token.depth_change();
        let is_in_brackets = depth > 0 && token.text != "{";
        if is_in_brackets || comes_before_keyword(&token, tokens.peek()) {
            continue;
        }
        return match KEYWORDS.into_iter().find(|keyword| *keyword == token.text) {
            None => ("", None),
            Some(keyword @ ("impl" | "use")) => (keyword, None),
            Some(keyword) => (keyword, tokens.find(|token| !matches!(token.text, "!" | "mut"))),
        };
    }
    ("", None)
}

/// As in `#[inline] pub(crate) const fn`.
fn comes_before_keyword(token: &Token, next: Option<&Token>) -> bool {
    match token.text {
        "#" | "]" | ")" | "pub" | "async" | "unsafe" => true,
        "const" => next.is_some_and(|next| next.text == "fn"),
        _ => false,
    }
}
