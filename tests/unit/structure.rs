//! Imports run one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crate::app::games::GAMES;

type Module = Vec<String>;

/// Each may import only from those after it. The rest of `src/` is the library, below them all.
const LAYERS: [&str; 6] = ["cli", "grade", "kit", "app", "ui", "platform"];

fn sources(folder: &Path, module: &[String], found: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let inner = if name == "mod" { module.to_vec() } else { [module, &[name.into()]].concat() };
        if path.is_dir() {
            sources(&path, &inner, found);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            found.insert(inner, fs::read_to_string(path).unwrap());
        }
    }
}

fn all_sources() -> BTreeMap<Module, String> {
    let mut found = BTreeMap::new();
    let top = Path::new(env!("CARGO_MANIFEST_DIR"));
    sources(&top.join("src"), &[], &mut found);
    sources(&top.join("assets"), &["assets".into()], &mut found);
    found
}

/// What `crate` means in a module: the nearest folder with a `lib.rs` or a `main.rs`.
fn root<'a>(module: &'a [String], sources: &BTreeMap<Module, String>) -> &'a [String] {
    let is_root = |folder: &&[String]| {
        let holds = |name: &str| sources.contains_key(&[folder, &[name.into()][..]].concat());
        holds("lib") || holds("main") || *folder == ["assets"]
    };
    (0..module.len()).rev().map(|depth| &module[..depth]).find(is_root).unwrap()
}

/// Every `a::b` in the code, with `a::{b, c}` spelled out.
fn paths(source: &str) -> Vec<Module> {
    let code: Vec<&str> = source.lines().map(|line| line.split("//").next().unwrap()).collect();
    let code = code.join(" ").replace("::{", "«").replace("::", "·");
    let (mut found, mut groups) = (Vec::new(), vec![String::new()]);
    for piece in code.split_inclusive(|c: char| !(c.is_alphanumeric() || "_·".contains(c))) {
        let (last, end) = piece.char_indices().last().unwrap();
        let path = format!("{}{}", groups.last().unwrap(), &piece[..last]);
        if end == '«' {
            groups.push(path + "·");
        } else if last > 0 && path.contains('·') {
            found.push(path.split('·').map(String::from).collect());
        }
        if end == '}' && groups.len() > 1 {
            groups.pop();
        }
    }
    found
}

/// Who imports whom. An import between two folders counts for the folders as wholes.
fn imports(sources: &BTreeMap<Module, String>) -> BTreeSet<(Module, Module)> {
    let mut edges = BTreeSet::new();
    for (module, source) in sources {
        for path in paths(source) {
            let ups = path.iter().take_while(|part| *part == "super").count();
            let mut target = match path[0].as_str() {
                "pairs_and_pegs" => path[1..].to_vec(),
                "crate" => [root(module, sources), &path[1..]].concat(),
                "self" => [module, &path[1..]].concat(),
                _ => [&module[..module.len().saturating_sub(ups)], &path[ups..]].concat(),
            };
            while !sources.contains_key(&target) && target.pop().is_some() {}
            let shared = module.iter().zip(&target).take_while(|(a, b)| a == b).count();
            let cut = |path: &Module| path.iter().take(shared + 1).cloned().collect::<Module>();
            if target != *module && !target.is_empty() {
                edges.insert((cut(module), cut(&target)));
            }
        }
    }
    edges
}

/// The imports that are left when those that cannot be in a cycle are taken away.
fn cycles(mut edges: BTreeSet<(Module, Module)>) -> BTreeSet<(Module, Module)> {
    loop {
        let before = edges.clone();
        edges.retain(|(from, to)| {
            before.iter().any(|edge| edge.0 == *to) && before.iter().any(|edge| edge.1 == *from)
        });
        if edges == before {
            return edges;
        }
    }
}

#[test]
fn no_module_is_in_a_cycle() {
    assert_eq!(cycles(imports(&all_sources())), BTreeSet::new());
}

#[test]
fn a_cycle_would_be_found() {
    for (module, line) in [
        ("ui/text", "use crate::{platform, app::{games::GAMES}};"),
        ("app/memory/game", "fn f() { super::words::name(); }"),
        ("mastermind/solver/symmetry", "use super::Thinking;"),
        ("app/shell", "use self::pointer::Tap;"),
        ("picture/pixels", "use super::Frame;"),
        ("checks/outcome", "use crate::check::Verdict;"),
    ] {
        let mut sources = all_sources();
        let module: Module = module.split('/').map(String::from).collect();
        *sources.iter_mut().find(|(path, _)| path.ends_with(&module)).unwrap().1 += line;
        assert!(!cycles(imports(&sources)).is_empty(), "{line}");
    }
}

#[test]
fn each_layer_imports_only_from_those_below_it() {
    let depth = |module: &Module| LAYERS.iter().position(|layer| *layer == module[0]).unwrap_or(9);
    for (from, to) in imports(&all_sources()).iter().filter(|(from, _)| from[0] != "main") {
        assert!(depth(from) <= depth(to), "{from:?} imports {to:?}");
    }
}

#[test]
fn ui_platform_and_the_shell_name_no_game() {
    for (module, source) in all_sources() {
        if ["ui", "platform", "app/shell"].iter().any(|part| module.join("/").starts_with(part)) {
            for game in GAMES {
                let names_it = source.contains(game.title)
                    || paths(&source).concat().contains(&game.name.to_owned());
                assert!(!names_it, "{module:?} names {}", game.title);
            }
        }
    }
}
