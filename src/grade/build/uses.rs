//! Finds which of a student's items use which, by the names in them.
//!
//! Two files may each have a helper of one name, so a name is looked up much as Rust does it.
//! Where that cannot be told, it is taken to mean them all.

use std::collections::BTreeMap;

use super::student_items::StudentItem;
use crate::grade::source::tokens::texts;

/// The helpers, constants, types and imports of one name, by their module.
type Namesakes<'a> = BTreeMap<&'a str, Vec<usize>>;

/// For each item, whether it is a root, or a root uses it, directly or not.
/// A step's function is only ever a root, since the reference's can stand in for it.
pub fn reached(items: &[StudentItem], is_root: impl Fn(&StudentItem) -> bool) -> Vec<bool> {
    let mut by_name = BTreeMap::<&str, Namesakes>::new();
    for (index, own) in items.iter().enumerate() {
        if own.function.is_none() {
            let namesakes = by_name.entry(&own.item.name).or_default();
            namesakes.entry(&own.module).or_default().push(index);
        }
    }
    let mut reached: Vec<bool> = items.iter().map(is_root).collect();
    let mut unread: Vec<usize> = (0..items.len()).filter(|&index| reached[index]).collect();
    let opened = modules_opened_by_star(items);
    while let Some(index) = unread.pop() {
        let user = &items[index];
        let opened = opened.get(user.module.as_str()).map_or(&[][..], Vec::as_slice);
        for name in &user.words {
            let Some(namesakes) = by_name.get_mut(name.as_str()) else { continue };
            let meant = modules_meant(user, name, opened, namesakes);
            for (module, helpers) in namesakes {
                if meant.contains(module) {
                    for helper in helpers.drain(..) {
                        reached[helper] = true;
                        unread.push(helper);
                    }
                }
            }
        }
    }
    reached
}

/// For each module, the `board` of every `use super::board::*` in it.
fn modules_opened_by_star(items: &[StudentItem]) -> BTreeMap<&str, Vec<&str>> {
    let mut opened = BTreeMap::<&str, Vec<&str>>::new();
    for own in items.iter().filter(|own| own.item.name == "*") {
        // A prelude is a library's, and holds nothing of the student's.
        if let [.., module, ":", ":", "*", ";"] = texts(&own.item.text)[..]
            && module != "prelude"
        {
            opened.entry(&own.module).or_default().push(module);
        }
    }
    opened
}

/// The modules among `namesakes` whose item `user` may mean by `name`.
fn modules_meant<'a>(
    user: &'a StudentItem,
    name: &str,
    opened: &[&str],
    namesakes: &Namesakes<'a>,
) -> Vec<&'a str> {
    let mut meant = Vec::new();
    let tokens = texts(&user.item.text);
    let has_star_inside = tokens.windows(3).any(|row| row == [":", ":", "*"]);
    for (index, token) in tokens.iter().enumerate() {
        let is_in_a_format = token.contains('"') && token.contains(name);
        if token.trim_start_matches("r#") != name && !is_in_a_format {
            continue;
        }
        match (&tokens[..index], &tokens[index + 1..]) {
            // A macro is known in other files with no import.
            (_, ["!", "(" | "[" | "{", ..]) => meant.extend(namesakes.keys()),
            ([.., module, ":", ":"], _) => meant.extend(among(namesakes, &[module])),
            // A method or a field, and not the end of a range.
            ([.., before, "."], _) if *before != "." => {}
            _ if has_star_inside => meant.extend(namesakes.keys()),
            _ if namesakes.contains_key(user.module.as_str()) => meant.push(user.module.as_str()),
            _ if !opened.is_empty() => meant.extend(among(namesakes, opened)),
            _ => {}
        }
    }
    meant
}

/// If none of `modules` has the name, it may come by way of an import, and so from any.
fn among<'a>(namesakes: &Namesakes<'a>, modules: &[&str]) -> Vec<&'a str> {
    let all: Vec<&str> = namesakes.keys().copied().collect();
    let named: Vec<&str> = all.iter().copied().filter(|module| modules.contains(module)).collect();
    if named.is_empty() { all } else { named }
}
