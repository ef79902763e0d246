//! What is left of code once its layout, its comments and the names that its writer chose are
//! set aside.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::tokens::{Token, code};

/// Nobody chose these, though they are spelled like a variable.
static RESERVED: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
    let words = "_ as async await break const continue crate dyn else enum false fn for if impl in \
        let loop match mod move mut pub ref return self static struct super trait true type unsafe \
        use where while bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize \
        None";
    words.split(' ').collect()
});

pub struct Shape {
    /// The teacher's comments are filed under it, so it must be the same in every release.
    pub hash: u64,
    /// Those that were set aside, once each, in the order in which they came.
    pub names: Vec<String>,
}

/// Looser than a shape: a function's first line and the order of its statements are set aside too.
#[derive(Clone, Copy)]
pub struct Outline {
    pub hash: u64,
    pub tokens: usize,
}

#[derive(Clone, Copy)]
enum Word<'a> {
    Fixed(&'a str),
    /// A chosen name where `let` or `for` gives it a new meaning.
    Declared(&'a str),
    Chosen(&'a str),
}

/// The shape of several items together. `own_items` are the names of the writer's own functions,
/// constants and types.
pub fn shape(items: &[&str], own_items: &BTreeSet<&str>) -> Shape {
    let mut hash = StableHash::new();
    let mut names: Vec<&str> = Vec::new();
    let mut numbers: BTreeMap<&str, usize> = BTreeMap::new();
    for item in items {
        numbers.retain(|name, _| own_items.contains(name));
        for word in words(item, own_items) {
            let name = match word {
                Word::Fixed(text) => {
                    hash.add(text);
                    continue;
                }
                Word::Declared(name) | Word::Chosen(name) => name,
            };
            // Two loops are alike whether or not they call their counters the same.
            if matches!(word, Word::Declared(_)) || !numbers.contains_key(name) {
                numbers.insert(name, names.len());
                names.push(name);
            }
            hash.add(&format!("${}", numbers[name]));
        }
    }
    let mut seen = BTreeSet::new();
    names.retain(|name| seen.insert(*name));
    Shape { hash: hash.0, names: names.into_iter().map(String::from).collect() }
}

pub fn outline(item: &str, own_items: &BTreeSet<&str>) -> Outline {
    let words = words(item, own_items);
    let body = words.iter().position(|word| matches!(word, Word::Fixed("{"))).unwrap_or(0);
    let mut outline = Outline { hash: 0, tokens: words.len() - body };
    let mut statement = StableHash::new();
    let mut open = Vec::new();
    for word in &words[body..] {
        let text = if let Word::Fixed(text) = word { *text } else { "$" };
        match text {
            "(" | "[" | "{" => open.push(text),
            ")" | "]" | "}" => _ = open.pop(),
            _ => {}
        }
        let ends_an_arm = text == "," && open.last() == Some(&"{");
        if ends_an_arm || matches!(text, ";" | "{" | "}") {
            // A sum is the same in any order.
            outline.hash = outline.hash.wrapping_add(statement.0.rotate_left(statement.0 as u32));
            statement = StableHash::new();
        } else {
            statement.add(text);
        }
    }
    outline
}

/// Changes with any letter of the text, but not with the way that its lines end.
pub fn wording(items: &[&str]) -> u64 {
    let mut hash = StableHash::new();
    for line in items.iter().flat_map(|item| item.trim().lines()) {
        hash.add(line.trim_end());
    }
    hash.0
}

fn words<'a>(item: &'a str, own_items: &BTreeSet<&str>) -> Vec<Word<'a>> {
    let tokens: Vec<Token> = code(item).collect();
    let mut words = Vec::new();
    let mut declared = BTreeSet::new();
    let mut is_in_pattern = false;
    // For each open bracket, whether it holds the fields of a struct.
    let mut open = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let around = Around::of(&tokens, index);
        match token.text {
            "let" | "for" | "const" => is_in_pattern = true,
            "=" | "in" | ";" | "fn" => is_in_pattern = false,
            ":" if open.last() != Some(&true) && !around.is_in_path() => is_in_pattern = false,
            "(" | "[" | "{" => open.push(token.text == "{" && is_type_name(around.before[0])),
            ")" | "]" | "}" => _ = open.pop(),
            "," if around.is_spare_comma() => continue,
            _ => {}
        }
        let name = token.word();
        if name.is_empty() || RESERVED.contains(name) {
            words.push(Word::Fixed(token.text));
            continue;
        }
        if open.last() == Some(&true) && around.may_be_field() {
            words.push(Word::Fixed(name));
            if around.after[0] == ":" {
                continue;
            }
            // `{ first }` is short for `{ first: first }`.
            words.push(Word::Fixed(":"));
        }
        let is_variable = !name.starts_with(char::is_uppercase) && around.after[0] != "(";
        words.push(if around.is_member() || around.is_macro() {
            Word::Fixed(name)
        } else if own_items.contains(name) {
            Word::Chosen(name)
        } else if around.is_in_path() {
            Word::Fixed(name)
        } else if is_in_pattern && !matches!(around.after[0], "(" | "{") {
            declared.insert(name);
            Word::Declared(name)
        } else if is_variable || declared.contains(name) {
            Word::Chosen(name)
        } else {
            Word::Fixed(name)
        });
    }
    words
}

fn is_type_name(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase)
}

/// The tokens on each side of one, nearest first. The lexer gives `::` and `..` as two.
struct Around<'a> {
    before: [&'a str; 2],
    after: [&'a str; 2],
    own: &'a str,
}

impl<'a> Around<'a> {
    fn of(tokens: &[Token<'a>], index: usize) -> Self {
        let at = |offset: isize| {
            let token = index.checked_add_signed(offset).and_then(|index| tokens.get(index));
            token.map_or("", |token| token.text)
        };
        Self { before: [at(-1), at(-2)], after: [at(1), at(2)], own: at(0) }
    }

    fn is_member(&self) -> bool {
        self.before[0] == "." && self.before[1] != "."
    }

    fn is_macro(&self) -> bool {
        self.after[0] == "!" && self.after[1] != "="
    }

    fn is_in_path(&self) -> bool {
        if self.own == ":" {
            return self.before[0] == ":" || self.after[0] == ":";
        }
        self.before == [":", ":"] || self.after == [":", ":"]
    }

    fn may_be_field(&self) -> bool {
        matches!(self.before[0], "{" | ",")
            && matches!(self.after[0], ":" | "," | "}")
            && !self.is_in_path()
    }

    /// rustfmt adds one to the end of a long list, and takes one from the end of a block.
    fn is_spare_comma(&self) -> bool {
        matches!(self.after[0], ")" | "]" | "}") || self.before[0] == "}"
    }
}

/// FNV-1a. The standard library's hash may change from one Rust to the next.
struct StableHash(u64);

impl StableHash {
    fn new() -> Self {
        Self(0xCBF2_9CE4_8422_2325)
    }

    fn add(&mut self, word: &str) {
        // No text holds the byte 0xFF, so it keeps two words apart.
        for byte in word.bytes().chain([0xFF]) {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        }
    }
}
