//! What your teacher's marker will not compile. It and `cargo test` both use this one list.
//!
//! The marker runs code in a sandbox, but compiles it outside one.
//! `tokens` are a file's names, signs and literals, and `path` is its path in the project.

/// Every name that leads to the marker's own code begins with this.
pub const RESERVED: &str = "__kit";

const READS: &str = "would read the marker's computer while it compiles";
const ESCAPES: &str = "could reach outside the game's own code";
const CRATES: [&str; 2] = ["macroquad", "rand"];
/// The game may have these from `support/`.
const SUPPORT_CRATES: [&str; 2] = ["window", "std"];

#[derive(Clone, Copy, PartialEq)]
enum Within {
    Code,
    Arguments,
    Rules,
}

/// The name or keyword that a token spells, or nothing. `r#env` is `env`.
fn word(token: &str) -> &str {
    let is_sign = |first: char| first.is_ascii() && !first.is_ascii_alphabetic() && first != '_';
    let is_word = !token.starts_with(is_sign) && !token.contains(['"', '\'']);
    if is_word { token.trim_start_matches("r#") } else { "" }
}

fn is_name(token: &str) -> bool {
    !word(token).is_empty() && !matches!(token, "if" | "while" | "return" | "match" | "in")
}

/// Whether each token is part of a macro's rules or of a macro's arguments.
fn in_macros(tokens: &[&str]) -> Vec<Within> {
    let (mut outer, mut within) = (Vec::new(), Within::Code);
    let place = |(index, token): (usize, &&str)| {
        let back = |count| tokens.get(index.wrapping_sub(count)).copied().unwrap_or_default();
        if matches!(*token, "(" | "[" | "{") {
            outer.push(within);
            if word(back(3)) == "macro_rules" {
                within = Within::Rules;
            } else if within == Within::Code && back(1) == "!" && is_name(back(2)) {
                within = Within::Arguments;
            }
        } else if matches!(*token, ")" | "]" | "}") {
            within = outer.pop().unwrap_or(within);
        }
        within
    };
    tokens.iter().enumerate().map(place).collect()
}

/// Whether a macro here could put a call together from pieces, such as `env` and `!`.
/// If one can, the pieces may not be handed to any macro.
pub fn can_assemble(tokens: &[&str]) -> bool {
    tokens.windows(3).zip(in_macros(tokens).into_iter().skip(2)).any(|(row, within)| {
        let is_loose = row[2] == "!" && (!is_name(row[1]) || row[0] == "$");
        within != Within::Code && matches!(word(row[2]), "use" | "macro_rules")
            || within == Within::Rules && (is_loose || word(row[2]) == "tt")
    })
}

/// The first token that must not be compiled, and why.
pub fn refusal(path: &str, tokens: &[&str], can_assemble: bool) -> Option<(usize, String)> {
    let at = |index: usize| tokens.get(index).copied().unwrap_or_default();
    let mut is_import = false;
    // How many brackets are open in the attribute that we are in.
    let mut attribute = 0;
    for (index, (&token, within)) in tokens.iter().zip(in_macros(tokens)).enumerate() {
        let (word, in_macro) = (word(token), within != Within::Code);
        let (next, after_next) = (at(index + 1), at(index + 2));
        let back = |count| at(index.wrapping_sub(count));
        is_import = token == "use" || is_import && token != ";";
        if token == "[" && (attribute > 0 || back(1) == "#" || (back(2), back(1)) == ("#", "!")) {
            attribute += 1;
        } else if token == "]" && attribute > 0 {
            attribute -= 1;
        }
        let is_called = next == "!" && after_next != "=";
        let is_in_pieces = in_macro && can_assemble;
        let why = match word {
            "unsafe" => "`unsafe` could rewrite the checks".into(),
            "include_str" | "include_bytes"
                if within == Within::Rules
                    || is_in_pieces
                    || included(path, &tokens[index..]).is_none() =>
            {
                format!("`{word}!` {READS}, unless it has a plain path into assets/ or src/")
            }
            "option_env" => format!("`{word}!` {READS}"),
            // These two are also honest names for a variable.
            "env" | "include" if is_called || next == "as" && is_import || is_in_pieces => {
                format!("`{word}!` {READS}")
            }
            "path" if attribute > 0 => format!("`#[path]` {READS}"),
            "debugger_visualizer" => format!("`#[{word}]` {READS}"),
            "mod" if token == word && in_macro => format!("`mod` in a macro {READS}"),
            "no_mangle" | "export_name" | "link_section" | "link" if attribute > 0 => {
                format!("`#[{word}]` {ESCAPES}")
            }
            "asm" | "global_asm" | "naked_asm" if is_called || is_import => {
                format!("`{word}!` {ESCAPES}")
            }
            "extern"
                if in_macro
                    || next != "crate"
                    || !CRATES
                        .iter()
                        .chain(&["std", "core", "alloc"])
                        .any(|it| *it == after_next) =>
            {
                format!("`extern` {ESCAPES}")
            }
            _ if word.starts_with(RESERVED) => format!("the name `{word}` {ESCAPES}"),
            _ => continue,
        };
        return Some((index, why));
    }
    None
}

/// The file of the project that the `include_bytes!` or `include_str!` at the start names.
pub fn included(path: &str, tokens: &[&str]) -> Option<String> {
    let ["include_bytes" | "include_str", "!", "(", literal, ")" | ",", ..] = tokens else {
        return None;
    };
    let named = literal.strip_prefix('"')?.strip_suffix('"')?;
    let mut parts: Vec<&str> = path.split('/').collect();
    parts.pop();
    for part in named.split('/').filter(|part| *part != ".") {
        match part {
            ".." => drop(parts.pop()?),
            _ if part.is_empty() || part.ends_with(['.', ' ']) || part.contains(['\\', ':']) => {
                return None;
            }
            _ => parts.push(part),
        }
    }
    matches!(parts[..], ["assets" | "src", _, ..]).then(|| parts.join("/"))
}

/// The two paths at which the file of each `mod name;` may lie.
pub fn modules(path: &str, tokens: &[&str]) -> Vec<[String; 2]> {
    let folder = match path {
        "src/lib.rs" | "src/main.rs" => "src",
        _ => path.strip_suffix("/mod.rs").or(path.strip_suffix(".rs")).unwrap_or(path),
    };
    let (mut found, mut open) = (Vec::new(), Vec::new());
    for (index, token) in tokens.iter().enumerate() {
        let name = match tokens[..index] {
            [.., "mod", name] => format!("/{}", word(name)),
            _ => String::new(),
        };
        match *token {
            "{" => open.push(name),
            "}" => drop(open.pop()),
            ";" if !name.is_empty() => {
                found.push(
                    [".rs", "/mod.rs"].map(|end| [folder, &open.concat(), &name, end].concat()),
                );
            }
            _ => {}
        }
    }
    found
}

/// Why a Cargo.toml asks for what the marker has not built.
pub fn added_crate(manifest: &str) -> Option<String> {
    let mut section = "";
    for line in manifest.lines() {
        let line = line.split('#').next().unwrap_or_default().trim();
        if line.starts_with('[') {
            section = line;
        }
        let Some(name) = dependency(section, line) else { continue };
        let has_features = line.contains("features") || name == "rand";
        let is_as_given = line.ends_with(r#"default-features = false, features = ["alloc"] }"#);
        let is_in_the_kit = SUPPORT_CRATES.contains(&name) && line.contains(r#"path = "support/"#);
        let is_allowed = is_in_the_kit || CRATES.contains(&name);
        if !is_allowed || has_features && !is_as_given {
            return Some(format!(
                "`{name}` was added or changed, and the marker has only the kit's own crates"
            ));
        }
    }
    None
}

/// The crate that a line of this section is about, if the game is compiled with it.
fn dependency<'a>(section: &'a str, line: &'a str) -> Option<&'a str> {
    let (before, after) = section.split_once("dependencies")?;
    let is_for_a_target = before.starts_with("[target.") && before.ends_with('.');
    if before != "[" && !is_for_a_target {
        return None;
    }
    match after {
        "]" => Some(line.split_once('=').filter(|_| line != section)?.0.trim()),
        table => Some(table.trim_matches(['.', ']'])),
    }
}
