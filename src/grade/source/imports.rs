//! Turns `use a::{b, c};` into `use a::b;` and `use a::c;`, so that one bad name spoils no other.

use super::item_end::well_formed_length;
use super::tokens::{Token, code, group, split_at_commas};

/// Each pair of braces is one call deeper, and the stack must not run out.
const MOST_TOKENS: usize = 1000;

pub struct Import {
    /// The name that it brings in, or `*`.
    pub name: String,
    /// A `use` of this name alone.
    pub text: String,
}

/// `None` if the `use` cannot be read. Its semicolon may be missing.
pub fn imports(text: &str) -> Option<Vec<Import>> {
    let tokens: Vec<Token> = code(text).collect();
    if tokens.len() >= MOST_TOKENS || tokens.iter().any(Token::is_stray) {
        return None;
    }
    let keyword = tokens.iter().position(|token| token.text == "use")?;
    let (opening, rest) = tokens.split_at(keyword + 1);
    // More than `pub use` has brackets, and every import gets a copy of them.
    if opening.len() > 2 && well_formed_length(text, "use", 0).is_none() {
        return None;
    }
    let opening: String = opening.iter().map(|token| format!("{} ", token.text)).collect();
    let tree = rest.split(|token| token.text == ";").next()?;
    imports_under(opening, tree)
}

/// `path` is what stands before `tree`, such as `use a::`.
fn imports_under(mut path: String, tree: &[Token]) -> Option<Vec<Import>> {
    for (index, token) in tree.iter().enumerate() {
        match token.text {
            "{" => return imports_in_braces(&path, &tree[index..]),
            "self" if path.ends_with("::") => path.truncate(path.len() - 2),
            "as" => path += " as ",
            ":" | "*" => path += token.text,
            _ if !token.word().is_empty() => path += token.text,
            _ => return None,
        }
    }
    let name = path.rsplit([':', ' ']).next()?.to_owned();
    Some(vec![Import { name, text: path + ";" }])
}

fn imports_in_braces(path: &str, braces: &[Token]) -> Option<Vec<Import>> {
    let (list, after) = group(braces, "{");
    if !after.is_empty() || braces.last()?.text != "}" {
        return None;
    }
    let mut found = Vec::new();
    for branch in split_at_commas(list) {
        found.extend(imports_under(path.to_owned(), branch)?);
    }
    Some(found)
}
