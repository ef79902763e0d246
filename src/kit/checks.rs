//! Packs the checks that all games share into one file of the kit, which no student need read.

use std::collections::BTreeMap;

type Files = BTreeMap<&'static str, String>;

const FOLDER: &str = "tests/checks/";
const ROOT: &str = "tests/checks/lib.rs";

pub fn pack(files: &mut Files) {
    while let Some(module) = unused(files) {
        files.remove(format!("{FOLDER}{module}.rs").as_str());
        files.entry(ROOT).and_modify(|root| *root = root.replace(&format!("\nmod {module};"), ""));
    }
    let root = files.remove(ROOT).unwrap_or_default();
    let packed = with_modules(&root, FOLDER, files);
    files.insert(ROOT, packed);
}

/// A module that nothing calls, such as `shuffles` in a game with no cards.
fn unused(files: &Files) -> Option<String> {
    let is_said = |words: String| files.values().any(|text| text.contains(&words));
    let lines = files.get(ROOT)?.lines();
    let mut modules = lines.filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    let is_used = |it: &str| is_said(format!("crate::{it}")) || is_said(format!("use {it}::"));
    modules.find(|module| !is_used(module)).map(String::from)
}

/// Moves each module's file to where it is declared. The game's own checks stay as they are.
fn with_modules(source: &str, folder: &str, files: &mut Files) -> String {
    let mut inlined = |line: &str| {
        let start = line.strip_suffix(';')?;
        let name = start.split_once("mod ").filter(|(_, name)| *name != "game")?.1;
        let paths = [format!("{folder}{name}.rs"), format!("{folder}{name}/mod.rs")];
        let text = paths.iter().find_map(|path| files.remove(path.as_str()))?;
        let text = with_modules(&text, &format!("{folder}{name}/"), files);
        Some(format!(
            "#[rustfmt::skip]\n#[allow(clippy::mixed_attributes_style)]\n{start} {{\n{text}}}\n"
        ))
    };
    source.lines().map(|line| inlined(line).unwrap_or(format!("{line}\n"))).collect()
}
