//! Finds the student's functions in their files, so that the page can say where a game stopped.

use std::fs::read_to_string;

use serde_json::{Value, json};

/// The name, file and line of the function at `path`, such as `memory::play::{{closure}}`.
/// `root` is the first file of its crate. A function that is not in `src/` has no place.
pub fn place(path: &str, root: &str) -> Option<Value> {
    let path = plain(path);
    let names: Vec<&str> = path.split("::").skip(1).filter(|name| is_name(name)).collect();
    let (name, modules) = names.split_last()?;
    let (file, text) = deepest_file(modules, root)?;
    let heads = [format!("fn {name}("), format!("fn {name}<")];
    let line = text.lines().position(|line| heads.iter().any(|head| line.contains(head)))?;
    Some(json!({ "name": name, "file": file, "line": line + 1 }))
}

/// `<game::Card as Display>::fmt` becomes `game::Card::fmt`, and `game::pick::<u8>` `game::pick`.
fn plain(path: &str) -> String {
    let path = path.split("::<").next().unwrap_or(path);
    let Some((owner, function)) = path.strip_prefix('<').and_then(|it| it.rsplit_once(">::"))
    else {
        return path.to_owned();
    };
    format!("{}::{function}", owner.split([' ', '<']).next().unwrap_or(owner))
}

/// A closure has none.
fn is_name(name: &str) -> bool {
    !name.starts_with('{')
}

/// The last names may be those of a type, or of a module that has no file.
fn deepest_file(modules: &[&str], root: &str) -> Option<(String, String)> {
    let mut files = Vec::new();
    for count in (1..=modules.len()).rev() {
        let start = format!("src/{}", modules[..count].join("/"));
        files.extend([format!("{start}.rs"), format!("{start}/mod.rs")]);
    }
    files.push(root.to_owned());
    files.into_iter().find_map(|file| read_to_string(&file).ok().map(|text| (file, text)))
}
